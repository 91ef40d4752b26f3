//! Random numbers that are the same everywhere. The ranked levels rest on them: never change one.

use merels_rules::Morris;

use crate::Seed;

/// A SplitMix64 generator.
pub(crate) struct Random(u64);

impl Random {
    /// The numbers for the move to make in `position`, which no earlier move has used up.
    pub fn for_position(seed: Seed, position: &impl Morris) -> Random {
        Random(Random(seed.bits()).next() ^ Random(fingerprint(position)).next())
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A number from 0 to `bound - 1`.
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.next() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// True in so many of a hundred cases.
    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// The whole position as the side to move sees it, without loss up to 255 quiet moves.
#[inline]
pub(crate) fn fingerprint(position: &impl Morris) -> u64 {
    let turn = position.turn();
    u64::from(position.ours().bits())
        | u64::from(position.theirs().bits()) << 24
        | u64::from(position.hand(turn)) << 48
        | u64::from(position.hand(!turn)) << 52
        | u64::from(position.quiet()) << 56
}
