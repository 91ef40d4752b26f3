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
        if bits >> INDEX_BITS != 0 {
            let Guess { score, calm } = self.knowledge.guess(position);
            let score = score.clamp(-MOST_SCORE, MOST_SCORE) + MOST_SCORE;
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
