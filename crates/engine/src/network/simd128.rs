//! The network in WebAssembly with vector instructions.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::NARROW;
use super::layer::{Kernel, PairWeights, for_nonzero_pairs};

/// Proof that the build asks for vector instructions. A module cannot test for them as it runs.
#[derive(Clone, Copy)]
pub(super) struct Simd128(());

impl Simd128 {
    pub const IF_ENABLED: Option<Simd128> =
        match cfg!(any(target_feature = "simd128", feature = "simd128")) {
            true => Some(Simd128(())),
            false => None,
        };

    /// Runs `work`, and whatever is inlined into it, compiled for these instructions.
    #[inline]
    #[target_feature(enable = "simd128")]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

impl Kernel for Simd128 {
    #[inline(always)]
    fn multiply(self, activations: &[i16], pairs: &[PairWeights]) -> [i32; NARROW] {
        let mut sums = [i32x4_splat(0); NARROW / 4];
        for (activations, pairs) in activations.chunks(128).zip(pairs.chunks(64)) {
            let mut nonzero = 0;
            for (index, &sixteen_pairs) in activations.as_chunks::<32>().0.iter().enumerate() {
                // Narrowing saturates, so a pair that is not zero stays so.
                let [a, b, c, d]: [v128; 4] = cast(sixteen_pairs);
                let bytes = i8x16_narrow_i16x8(i16x8_narrow_i32x4(a, b), i16x8_narrow_i32x4(c, d));
                nonzero |=
                    u64::from(i8x16_bitmask(i8x16_gt(bytes, i8x16_splat(0)))) << (16 * index);
            }
            for_nonzero_pairs(nonzero, activations, pairs, |pair, weights| {
                let weights: &[v128; NARROW / 4] = bytemuck::cast_ref(&weights.0);
                for (sum, &weights) in sums.iter_mut().zip(weights) {
                    *sum = i32x4_add(*sum, i32x4_dot_i16x8(i32x4_splat(pair), weights));
                }
            });
        }
        cast(sums)
    }
}
