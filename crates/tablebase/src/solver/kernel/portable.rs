//! The loops in plain Rust.

use std::array::from_fn;

use super::{ChangeBuffer, Changes, Extraction, Kernel, Lanes, Pass, Region, Size, Vector, loops};
use crate::index::transposed;

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Lanes for Portable {
    type Register = Vector;
    type BitPermutation = u64;

    #[inline(always)]
    fn load(self, vector: &Vector) -> Vector {
        *vector
    }

    #[inline(always)]
    fn store(self, register: Vector) -> Vector {
        register
    }

    #[inline(always)]
    fn or(self, a: Vector, b: Vector) -> Vector {
        from_fn(|lane| a[lane] | b[lane])
    }

    #[inline(always)]
    fn without(self, a: Vector, b: Vector) -> Vector {
        from_fn(|lane| a[lane] & !b[lane])
    }

    #[inline(always)]
    fn shuffle(self, words: Vector, order: u64) -> Vector {
        let mut out = [0; 8];
        for (to, from) in order.to_le_bytes().into_iter().enumerate() {
            if from < 8 {
                out = self.or(
                    out,
                    words.map(|word| (word >> (8 * from) & 0xff) << (8 * to)),
                );
            }
        }
        out
    }

    #[inline(always)]
    fn bit_permutation(self, order: u64) -> u64 {
        order
    }

    #[inline(always)]
    fn permute_bits(self, words: Vector, order: u64) -> Vector {
        const LOW_BITS: u64 = 0x0101_0101_0101_0101;
        if order == 0x0706_0504_0302_0100 {
            return words;
        }
        let mut out = [0; 8];
        for (to, from) in order.to_le_bytes().into_iter().enumerate() {
            out = self.or(out, words.map(|word| (word >> (from & 7) & LOW_BITS) << to));
        }
        out
    }

    #[inline(always)]
    fn transpose(self, tile: [Vector; 8]) -> [Vector; 8] {
        from_fn(|row| from_fn(|column| transposed(tile[column][row])))
    }
}

impl Kernel for Portable {
    fn gather(&self, into: &mut [Vector], from: &[Vector], pass: &Pass) {
        loops::gather(*self, into, from, pass);
    }

    fn transpose(&self, into: &mut [Vector], from: &[Vector], size: Size, region: Region) {
        loops::transpose(*self, into, from, size, region);
    }

    fn extract(
        &self,
        open: &mut [Vector],
        reached: &[Vector],
        what: Extraction,
        pending: &mut ChangeBuffer,
    ) -> Region {
        loops::extract(*self, open, reached, what, pending)
    }

    fn write_distances(
        &self,
        out: &mut [u8],
        page: (&[u64], &[u32], Size),
        changes: Changes,
        plies: u8,
    ) {
        loops::write_distances(*self, out, page, changes, plies);
    }
}
