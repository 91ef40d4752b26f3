//! Guesses that were made before. A search meets most positions many times.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Guess, Knowledge};
use crate::root::Searchable;

/// A hash's top bits choose its slot, which keeps the other bits and has these left for the guess.
const INDEX_BITS: u32 = 17;
const CALM_BITS: u32 = 5;
const SCORE_BITS: u32 = INDEX_BITS - CALM_BITS;
const MOST_CALM: i32 = (1 << CALM_BITS) - 1;
const MOST_SCORE: i32 = (1 << (SCORE_BITS - 1)) - 1;

/// A megabyte of guesses under one set of rules, shared between threads without locks.
pub(crate) struct GuessCache(Box<[AtomicU64]>);

impl GuessCache {
    pub fn new() -> GuessCache {
        GuessCache((0..1 << INDEX_BITS).map(|_| AtomicU64::new(0)).collect())
    }

    pub fn clear(&mut self) {
        self.0.fill_with(AtomicU64::default);
    }
}

/// `knowledge`, asked only for what `cache` lacks. What the cache holds changes no answer.
pub(crate) struct Cached<'a, K> {
    pub knowledge: K,
    pub cache: &'a GuessCache,
}

impl<P: Searchable, K: Knowledge<P>> Knowledge<P> for Cached<'_, K> {
    #[inline]
    fn guides(&self) -> bool {
        self.knowledge.guides()
    }

    #[inline]
    fn guess(&self, position: &P) -> Guess {
        let key = position.key() ^ u64::from(position.quiet()) << 56;
        // An odd factor gives no two keys the same hash.
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = &self.cache.0[(hash >> (64 - INDEX_BITS)) as usize];
        let mut bits = slot.load(Relaxed) ^ hash << INDEX_BITS;
        // No guess is stored as 0, which is what an empty slot can read as.
        if !(1..1 << INDEX_BITS).contains(&bits) {
            let Guess { score, calm } = self.knowledge.guess(position);
            let score = score.clamp(1 - MOST_SCORE, MOST_SCORE - 1) + MOST_SCORE;
            bits = (score << CALM_BITS | calm.clamp(0, MOST_CALM)) as u64;
            slot.store(hash << INDEX_BITS | bits, Relaxed);
        }
        Guess {
            score: (bits >> CALM_BITS) as i32 - MOST_SCORE,
            calm: bits as i32 & MOST_CALM,
        }
    }

    #[inline]
    fn plies_to_end(&self, position: &P) -> Option<u8> {
        self.knowledge.plies_to_end(position)
    }
}

#[cfg(test)]
mod tests {
    use merels_rules::Position;

    use super::*;
    use crate::MasterData;
    use crate::knowledge::Learned;
    use crate::root::Root;

    #[test]
    fn an_empty_cache_and_a_full_one_give_the_same_guesses() {
        let (data, cache) = (MasterData::built_in(), &GuessCache::new());
        let knowledge = Learned::new(&data, &Root::from(&Position::START));
        let cached = Cached { knowledge, cache };
        // The keys of these positions end in the most zeros.
        for mv in Position::START.legal_moves().repeat(2) {
            let position = Position::START.play_unchecked(mv);
            let (got, own) = (cached.guess(&position), cached.knowledge.guess(&position));
            assert_eq!(
                (got.score, got.calm),
                (own.score, own.calm.min(MOST_CALM)),
                "{mv}"
            );
        }
    }
}
