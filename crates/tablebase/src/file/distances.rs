//! The distances of a table: a byte for each set bit of its values that is not a repeat.

use std::ops::Range;

use super::zstd;
use crate::ErrorKind;
use crate::index::{PAGE_WORDS, Page};

/// A block holds the distances of this many words of a page.
pub(crate) const BLOCK_WORDS: usize = 1024;
/// Every page has this many blocks, of which the last may be empty.
pub(crate) const BLOCKS_IN_PAGE: usize = PAGE_WORDS / BLOCK_WORDS;

/// The words of a page that its block number `part` covers.
pub(crate) fn words_of(page: Page, part: usize) -> Range<usize> {
    let [start, end] = [part, part + 1].map(|part| page.words().min(part * BLOCK_WORDS));
    start..end
}

#[cfg(feature = "solver")]
pub(crate) fn pack(distances: &[u8]) -> Vec<u8> {
    zstd::pack(&[], &[distances], zstd::MatchSearch::Skim)
}

/// An unpacked block.
pub(crate) struct Distances {
    /// For each word, the bits that have a distance, and where the first of those lies.
    words: Vec<(u64, u32)>,
    plies: Vec<u8>,
}

impl Distances {
    /// Unpacks block number `part` of a page with these `values`.
    pub fn unpack(
        block: &[u8],
        page: Page,
        part: usize,
        values: &[u64],
    ) -> Result<Distances, ErrorKind> {
        let mut distinct = values.to_vec();
        page.clear_repeats(&mut distinct);
        let mut count = 0;
        let counted = |&word: &u64| {
            count += word.count_ones();
            (word, count - word.count_ones())
        };
        let words = distinct[words_of(page, part)].iter().map(counted).collect();
        match zstd::unpack(block, count as usize) {
            Some(plies) if plies.len() == count as usize => Ok(Distances { words, plies }),
            _ => Err(ErrorKind::damaged(
                "a block of distances does not fit its values",
            )),
        }
    }

    /// The distance of a set bit in one of this block's words, counted from the page's first.
    pub fn get(&self, word: usize, bit: u8) -> Option<u8> {
        let (bits, start) = self.words[word % BLOCK_WORDS];
        let earlier = (bits & ((1 << bit) - 1)).count_ones();
        self.plies.get((start + earlier) as usize).copied()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..]) + self.plies.len()
    }
}
