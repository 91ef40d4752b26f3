//! The loops in plain Rust.

use std::array::from_fn;

use super::{Changes, Draft, Focus, Harvest, Kernel, Lanes, Pass, Size, Vector, loops};
use crate::index::transposed;

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Lanes for Portable {
    type Register = Vector;
    type Turner = u64;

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
    fn turner(self, order: u64) -> u64 {
        order
    }

    #[inline(always)]
    fn turn(self, words: Vector, order: u64) -> Vector {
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
    fn carry(&self, into: &mut [Vector], from: &[Vector], pass: &Pass) {
        loops::carry(*self, into, from, pass);
    }

    fn transpose(&self, into: &mut [Vector], from: &[Vector], size: Size, focus: Focus) {
        loops::transpose(*self, into, from, size, focus);
    }

    fn harvest(
        &self,
        open: &mut [Vector],
        reached: &[Vector],
        what: Harvest,
        draft: &mut Draft,
    ) -> Focus {
        loops::harvest(*self, open, reached, what, draft)
    }

    fn stamp(&self, out: &mut [u8], page: (&[u64], &[u32], Size), changes: Changes, plies: u8) {
        loops::stamp(*self, out, page, changes, plies);
    }
}
