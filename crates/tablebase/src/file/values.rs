//! The compression of a page of values.

use crate::ErrorKind;
use crate::index::Page;

#[cfg(feature = "solver")]
pub(crate) fn pack(words: &[u64], _page: Page) -> Vec<u8> {
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
    super::distances::pack(&bytes)
}

pub(crate) fn unpack(block: &[u8], page: Page) -> Result<Vec<u64>, ErrorKind> {
    let bytes = super::distances::unpack(block, page.words() * 8)?;
    Ok(bytes
        .as_chunks()
        .0
        .iter()
        .copied()
        .map(u64::from_le_bytes)
        .collect())
}
