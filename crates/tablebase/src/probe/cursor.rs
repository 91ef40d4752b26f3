//! Reading one table's bit and distance through the cache.

use std::sync::Arc;

use merels_rules::Position;
use quick_cache::Weighter;
use quick_cache::sync::Cache;

use crate::file::FileId;
use crate::file::distances::{BLOCK_WORDS, BLOCKS_IN_PAGE, Distances};
use crate::index::{Claim, Spot, Table};
use crate::{Error, Tablebase, Value, Verdict};

/// Whether the caller wants distances even where the value does not depend on them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    Value,
    Plies,
}

/// What the tables read so far say of a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Answer {
    /// None of them claims it.
    Unclaimed,
    /// One of them lacks a file.
    Unknown,
    Settled(Verdict),
}

impl Answer {
    pub fn by_the_rules(position: &Position) -> Answer {
        match position.outcome().map(|outcome| outcome.winner()) {
            None => Answer::Unclaimed,
            Some(None) => Answer::Settled(Verdict::DRAW),
            Some(Some(_)) => Answer::Settled(Verdict::new(Value::Loss, 0)),
        }
    }

    pub fn is_open(self) -> bool {
        !matches!(self, Answer::Settled(_))
    }

    pub fn and(self, next: Answer) -> Answer {
        if next == Answer::Unclaimed {
            self
        } else {
            next
        }
    }

    pub fn verdict(self) -> Option<Verdict> {
        match self {
            Answer::Unclaimed => Some(Verdict::DRAW),
            Answer::Unknown => None,
            Answer::Settled(verdict) => Some(verdict),
        }
    }
}

type Key = (FileId, usize);

#[derive(Clone)]
enum Block {
    Values(Arc<[u64]>),
    Distances(Arc<Distances>),
}

#[derive(Clone)]
struct Bytes;

impl Weighter<Key, Block> for Bytes {
    fn weight(&self, _: &Key, block: &Block) -> u64 {
        const BOOKKEEPING: u64 = 128;
        let bytes = match block {
            Block::Values(words) => size_of_val(&**words),
            Block::Distances(distances) => distances.bytes(),
        };
        bytes as u64 + BOOKKEEPING
    }
}

/// Unpacked blocks, up to a number of bytes.
pub(super) struct BlockCache(Cache<Key, Block, Bytes>);

impl BlockCache {
    pub fn new(bytes: usize) -> BlockCache {
        const TYPICAL_BLOCK: usize = 32 << 10;
        let blocks = (bytes / TYPICAL_BLOCK).clamp(1, 1 << 20);
        BlockCache(Cache::with_weighter(blocks, bytes as u64, Bytes))
    }
}

/// Holds on to its last blocks, so that sorted reads unpack each once however small the cache.
pub(super) struct Cursor<'a> {
    tables: &'a Tablebase,
    values: Option<(Key, Arc<[u64]>)>,
    distances: Option<(Key, Arc<Distances>)>,
}

impl Cursor<'_> {
    pub fn new(tables: &Tablebase) -> Cursor<'_> {
        Cursor {
            tables,
            values: None,
            distances: None,
        }
    }

    pub fn read(
        &mut self,
        table: Table,
        spot: Spot,
        quiet: u8,
        detail: Detail,
    ) -> Result<Answer, Error> {
        let Some(words) = self.page(table, spot.page as usize)? else {
            return Ok(Answer::Unknown);
        };
        if words[usize::from(spot.word)] >> spot.bit & 1 == 0 {
            return Ok(Answer::Unclaimed);
        }
        let value = match table.claim {
            Claim::Wins => Value::Win,
            Claim::Loses => Value::Loss,
        };
        let wanted = !table.material.is_placing() && (quiet > 0 || detail == Detail::Plies);
        let plies = if wanted {
            self.distance(table, spot, &words)?
        } else {
            None
        };
        let too_slow = |plies: u8| {
            self.tables
                .rule
                .limit()
                .is_some_and(|most| plies > most - quiet)
        };
        Ok(match plies {
            Some(plies) if too_slow(plies) => Answer::Settled(Verdict::DRAW),
            Some(plies) => Answer::Settled(Verdict::new(value, plies)),
            None if quiet == 0 => Answer::Settled(Verdict::new(value, 0)),
            None => Answer::Unknown,
        })
    }

    fn page(&mut self, table: Table, page: usize) -> Result<Option<Arc<[u64]>>, Error> {
        let key = (FileId::values(table), page);
        if self.values.as_ref().is_none_or(|last| last.0 != key) {
            let words = if let Some(Block::Values(words)) = self.tables.cache.0.get(&key) {
                words
            } else if let Some(file) = self.tables.files.get(&key.0) {
                let words: Arc<[u64]> = file.values(page)?.into();
                self.tables
                    .cache
                    .0
                    .insert(key, Block::Values(words.clone()));
                words
            } else {
                return Ok(None);
            };
            self.values = Some((key, words));
        }
        Ok(self.values.as_ref().map(|last| last.1.clone()))
    }

    fn distance(&mut self, table: Table, spot: Spot, values: &[u64]) -> Result<Option<u8>, Error> {
        let word = usize::from(spot.word);
        let key = (
            FileId::distances(table),
            spot.page as usize * BLOCKS_IN_PAGE + word / BLOCK_WORDS,
        );
        if self.distances.as_ref().is_none_or(|last| last.0 != key) {
            let block = if let Some(Block::Distances(block)) = self.tables.cache.0.get(&key) {
                block
            } else if let Some(file) = self.tables.files.get(&key.0) {
                let block = Arc::new(file.distances(key.1, values)?);
                self.tables
                    .cache
                    .0
                    .insert(key, Block::Distances(block.clone()));
                block
            } else {
                return Ok(None);
            };
            self.distances = Some((key, block));
        }
        Ok(self
            .distances
            .as_ref()
            .and_then(|last| last.1.get(word, spot.bit)))
    }
}
