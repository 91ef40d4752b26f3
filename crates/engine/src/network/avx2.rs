//! The network on x86-64 processors with AVX2.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::NARROW;
use super::layer::{Kernel, PairWeights, for_nonzero_pairs};

/// Proof that this processor has AVX2, and the bit instructions that came with it.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Avx2(()))
    }

    /// Runs `work`, and whatever is inlined into it, compiled for these instructions.
    #[inline]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` exists only where `detect` found these features.
        unsafe { enabled(work) }
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn multiply(self, activations: &[i16], pairs: &[PairWeights]) -> [i32; NARROW] {
        // SAFETY: `self` exists only where `detect` found these features.
        unsafe { multiply(activations, pairs) }
    }
}

#[inline]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn multiply(activations: &[i16], pairs: &[PairWeights]) -> [i32; NARROW] {
    let mut sums = [_mm256_setzero_si256(); NARROW / 8];
    for (activations, pairs) in activations.chunks(128).zip(pairs.chunks(64)) {
        let mut nonzero = 0;
        for (index, &eight_pairs) in activations.as_chunks::<16>().0.iter().enumerate() {
            let positive = _mm256_cmpgt_epi32(cast(eight_pairs), _mm256_setzero_si256());
            nonzero |= (_mm256_movemask_ps(_mm256_castsi256_ps(positive)) as u64) << (8 * index);
        }
        for_nonzero_pairs(nonzero, activations, pairs, |pair, weights| {
            let weights: [__m256i; NARROW / 8] = cast(weights.0);
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(_mm256_set1_epi32(pair), weights));
            }
        });
    }
    cast(sums)
}
