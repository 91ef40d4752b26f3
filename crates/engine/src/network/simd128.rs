//! The network in WebAssembly with vector instructions.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::NARROW;
use super::layer::{Kernel, PairWeights, for_busy_pairs};

#[derive(Clone, Copy)]
pub(super) struct Simd128;

impl Kernel for Simd128 {
    #[inline(always)]
    fn multiply(self, activations: &[i16], pairs: &[PairWeights]) -> [i32; NARROW] {
        let mut sums = [i32x4_splat(0); NARROW / 4];
        for (activations, pairs) in activations.chunks(128).zip(pairs.chunks(64)) {
            let mut busy = 0;
            for (index, &sixteen_pairs) in activations.as_chunks::<32>().0.iter().enumerate() {
                // Narrowing saturates, so a pair that is not zero stays so.
                let [a, b, c, d]: [v128; 4] = cast(sixteen_pairs);
                let bytes = i8x16_narrow_i16x8(i16x8_narrow_i32x4(a, b), i16x8_narrow_i32x4(c, d));
                busy |= u64::from(i8x16_bitmask(i8x16_gt(bytes, i8x16_splat(0)))) << (16 * index);
            }
            for_busy_pairs(busy, activations, pairs, |pair, weights| {
                let weights: &[v128; NARROW / 4] = bytemuck::cast_ref(&weights.0);
                for (sum, &weights) in sums.iter_mut().zip(weights) {
                    *sum = i32x4_add(*sum, i32x4_dot_i16x8(i32x4_splat(pair), weights));
                }
            });
        }
        cast(sums)
    }
}
