//! The loops with AVX2: half a vector an instruction.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::portable::Portable;
use super::{
    ChangeBuffer, Changes, Extraction, Kernel, Lanes, Pass, Region, SECOND_WORD, Size, Vector,
    kernel, loops,
};

type Halves = [__m256i; 2];

#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<&'static dyn Kernel> {
        let present = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        present.then_some(&Avx2(()))
    }

    #[inline(always)]
    fn look_up(self, words: __m256i, [low, high]: Halves) -> __m256i {
        // SAFETY: `self` proves the instructions present.
        unsafe {
            let nibble = _mm256_set1_epi8(0x0f);
            let upper = _mm256_and_si256(_mm256_srli_epi16::<4>(words), nibble);
            let low = _mm256_shuffle_epi8(low, _mm256_and_si256(words, nibble));
            _mm256_or_si256(low, _mm256_shuffle_epi8(high, upper))
        }
    }
}

kernel!(Avx2, "avx2,popcnt");

impl Lanes for Avx2 {
    type Register = Halves;
    /// The images of every low nibble and of every high one.
    type BitPermutation = Halves;

    #[inline(always)]
    fn load(self, vector: &Vector) -> Halves {
        cast(*vector)
    }

    #[inline(always)]
    fn store(self, register: Halves) -> Vector {
        cast(register)
    }

    #[inline(always)]
    fn or(self, a: Halves, b: Halves) -> Halves {
        // SAFETY: `self` proves the instructions present.
        unsafe { [_mm256_or_si256(a[0], b[0]), _mm256_or_si256(a[1], b[1])] }
    }

    #[inline(always)]
    fn without(self, a: Halves, b: Halves) -> Halves {
        // SAFETY: `self` proves the instructions present.
        unsafe {
            [
                _mm256_andnot_si256(b[0], a[0]),
                _mm256_andnot_si256(b[1], a[1]),
            ]
        }
    }

    #[inline(always)]
    fn shuffle(self, [a, b]: Halves, order: u64) -> Halves {
        let second = order | SECOND_WORD;
        let order = cast([order, second, order, second]);
        // SAFETY: `self` proves the instructions present.
        unsafe { [_mm256_shuffle_epi8(a, order), _mm256_shuffle_epi8(b, order)] }
    }

    #[inline(always)]
    fn bit_permutation(self, order: u64) -> Halves {
        const NIBBLES: u128 = 0x0f0e_0d0c_0b0a_0908_0706_0504_0302_0100;
        const LOW_BITS: u128 = u128::MAX / 0xff;
        let mut images = [0; 2];
        for (to, from) in order.to_le_bytes().into_iter().enumerate() {
            images[usize::from(from >> 2 & 1)] |= (NIBBLES >> (from & 3) & LOW_BITS) << to;
        }
        cast([images[0], images[0], images[1], images[1]])
    }

    #[inline(always)]
    fn permute_bits(self, [a, b]: Halves, bit_permutation: Halves) -> Halves {
        [
            self.look_up(a, bit_permutation),
            self.look_up(b, bit_permutation),
        ]
    }

    #[inline(always)]
    fn transpose(self, tile: [Halves; 8]) -> [Halves; 8] {
        cast(Lanes::transpose(Portable, cast(tile)))
    }
}
