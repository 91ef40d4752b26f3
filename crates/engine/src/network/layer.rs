//! A fully connected layer, and the plain way to compute it.

use super::NARROW;
use crate::data::Reader;

/// The weights of two neighbouring inputs, side by side for each output, as the instructions that
/// multiply and add pairs want them.
#[repr(align(64))]
pub(super) struct PairWeights(pub [[i16; 2]; NARROW]);

/// From `N` activations to [`NARROW`] sums.
pub(super) struct Layer<const N: usize> {
    pub pairs: Vec<PairWeights>,
    pub biases: [i8; NARROW],
}

impl<const N: usize> Layer<N> {
    pub fn read(reader: &mut Reader) -> Option<Self> {
        let pair = |_| {
            let rows: [[i8; NARROW]; 2] = [reader.signed()?, reader.signed()?];
            Some(PairWeights(std::array::from_fn(|output| {
                rows.map(|row| row[output].into())
            })))
        };
        let pairs = (0..N / 2).map(pair).collect::<Option<_>>()?;
        Some(Layer {
            pairs,
            biases: reader.signed()?,
        })
    }
}

/// A way to multiply activations by a layer's weights. All give the same sums.
pub(super) trait Kernel: Copy {
    /// `activations` come in a multiple of 32, with a `PairWeights` for every two.
    fn multiply(self, activations: &[i16], pairs: &[PairWeights]) -> [i32; NARROW];
}

/// For any processor, and the reference for the others.
#[derive(Clone, Copy)]
pub(super) struct Scalar;

impl Kernel for Scalar {
    #[inline(always)]
    fn multiply(self, activations: &[i16], pairs: &[PairWeights]) -> [i32; NARROW] {
        let mut sums = [0; NARROW];
        for (&[a, b], weights) in activations.as_chunks().0.iter().zip(pairs) {
            // Most activations are zero.
            if a | b != 0 {
                for (sum, [x, y]) in sums.iter_mut().zip(weights.0) {
                    *sum += i32::from(a) * i32::from(x) + i32::from(b) * i32::from(y);
                }
            }
        }
        sums
    }
}

/// Calls `visit` with each pair of activations whose bit is set in `nonzero`, as one number.
#[cfg(any(target_arch = "x86_64", target_arch = "wasm32"))]
#[inline(always)]
pub(super) fn for_nonzero_pairs(
    mut nonzero: u64,
    activations: &[i16],
    pairs: &[PairWeights],
    mut visit: impl FnMut(i32, &PairWeights),
) {
    let activations: &[[i16; 2]] = activations.as_chunks().0;
    while nonzero != 0 {
        let index = nonzero.trailing_zeros() as usize;
        nonzero &= nonzero - 1;
        visit(bytemuck::cast(activations[index]), &pairs[index]);
    }
}
