//! The transposition table, shared between threads without locks.

use std::collections::TryReserveError;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use merels_rules::{Move, Point, VariantMove};

const MIN_BUCKETS: usize = 256;
const NO_POINT: u64 = 31;

/// How an entry's score relates to the position's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

/// What a search found out about some men and hands, at one quiet count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub best: Option<VariantMove>,
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    pub quiet: u8,
}

impl Entry {
    fn pack(self, generation: u8) -> u64 {
        let point = |point: Option<Point>| point.map_or(NO_POINT, |point| point.index() as u64);
        let [first, second] = self.best.map_or([None; 2], VariantMove::removals);
        point(self.best.and_then(VariantMove::origin))
            | point(self.best.map(VariantMove::to)) << 5
            | point(first) << 10
            | point(second) << 34
            | u64::from(self.score as u16) << 16
            | (self.bound as u64) << 32
            | u64::from(self.depth as u8) << 40
            | u64::from(self.quiet) << 48
            | u64::from(generation) << 56
    }

    fn unpack(bits: u64) -> Entry {
        let point = |shift: u32| Point::from_index((bits >> shift & NO_POINT) as usize);
        Entry {
            best: point(5).and_then(|to| {
                let (from, removed) = (point(0), point(10));
                let mv = VariantMove::from(Move { from, to, removed });
                point(34).map_or(Some(mv), |second| mv.taking(second))
            }),
            score: i32::from((bits >> 16) as i16),
            bound: match bits >> 32 & 3 {
                0 => Bound::Exact,
                1 => Bound::AtLeast,
                _ => Bound::AtMost,
            },
            depth: i32::from((bits >> 40) as u8),
            quiet: (bits >> 48) as u8,
        }
    }
}

/// The whole key is kept, mixed with the data so that a write torn by another thread matches nothing.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    fn read(&self) -> (u64, u64) {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data, data)
    }
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

fn buckets_in(megabytes: usize) -> usize {
    (megabytes.saturating_mul(1 << 20) / size_of::<Bucket>()).max(MIN_BUCKETS)
}

pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    generation: u8,
}

impl TranspositionTable {
    pub fn new(megabytes: usize) -> TranspositionTable {
        TranspositionTable::filling(Vec::new(), megabytes)
    }

    pub fn try_new(megabytes: usize) -> Result<TranspositionTable, TryReserveError> {
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(buckets_in(megabytes))?;
        Ok(TranspositionTable::filling(buckets, megabytes))
    }

    fn filling(mut buckets: Vec<Bucket>, megabytes: usize) -> TranspositionTable {
        buckets.resize_with(buckets_in(megabytes), Bucket::default);
        TranspositionTable {
            buckets,
            generation: 0,
        }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.generation = 0;
    }

    /// Marks all entries as belonging to an earlier search, and so as the first to be replaced.
    pub fn age(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let mut slots = self.bucket(key).iter().map(Slot::read);
        slots
            .find(|slot| slot.0 == key)
            .map(|slot| Entry::unpack(slot.1))
    }

    #[inline]
    pub fn put(&self, key: u64, entry: Entry) {
        let worth = |slot: &&Slot| match slot.read() {
            (held, _) if held == key => 0,
            (_, data) if (data >> 56) as u8 != self.generation => 1,
            (_, data) => 2 + i32::from((data >> 40) as u8),
        };
        if let Some(slot) = self.bucket(key).iter().min_by_key(worth) {
            let data = entry.pack(self.generation);
            slot.data.store(data, Relaxed);
            slot.check.store(key ^ data, Relaxed);
        }
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[Slot; 4] {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        &self.buckets[((hash * self.buckets.len() as u64) >> 32) as usize].0
    }
}
