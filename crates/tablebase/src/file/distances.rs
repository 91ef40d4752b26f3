//! The distances of a table: a byte for each set bit of its values, in the same order.

use std::cell::RefCell;

use zstd::bulk::Decompressor;

use crate::ErrorKind;
use crate::index::PAGE_WORDS;

/// A block holds the distances of this many words of a page.
pub(crate) const BLOCK_WORDS: usize = 1024;
/// Every page has this many blocks, of which the last may be empty.
pub(crate) const BLOCKS_IN_PAGE: usize = PAGE_WORDS / BLOCK_WORDS;

/// The number of distances that `words` have.
pub(crate) fn count(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

#[cfg(feature = "solver")]
pub(crate) fn pack(distances: &[u8]) -> Vec<u8> {
    use zstd::bulk::Compressor;
    thread_local! {
        static COMPRESSOR: RefCell<Compressor<'static>> =
            RefCell::new(Compressor::new(1).expect("1 is a level of zstd"));
    }
    if distances.is_empty() {
        return Vec::new();
    }
    let packed = COMPRESSOR.with_borrow_mut(|zstd| zstd.compress(distances));
    // A copy, because zstd makes room for the worst case.
    packed.expect("any bytes can be compressed").to_vec()
}

pub(crate) fn unpack(block: &[u8], count: usize) -> Result<Vec<u8>, ErrorKind> {
    thread_local! {
        static DECOMPRESSOR: RefCell<Decompressor<'static>> = RefCell::default();
    }
    DECOMPRESSOR
        .with_borrow_mut(|zstd| zstd.decompress(block, count))
        .ok()
        .filter(|distances| distances.len() == count)
        .ok_or_else(|| ErrorKind::damaged("a block of distances does not fit its values"))
}
