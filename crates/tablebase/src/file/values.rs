//! The compression of a page of values.
//!
//! A word is empty, full or mixed. A block lists those kinds, and then the bytes of the mixed
//! words without their repeats. Columns of symmetric rings have few different bytes, so they are
//! listed apart and get a code of their own.

use super::zstd;
use crate::ErrorKind;
use crate::index::{Orbit, Page, transposed};

const EMPTY: u8 = 0;
const MIXED: u8 = 1;
const FULL: u8 = 0xff;

#[cfg(feature = "solver")]
pub(crate) fn pack(words: &[u64], page: Page) -> Vec<u8> {
    let room = 8 * words.len() + 8;
    let (mut kinds, mut bytes) = (Vec::with_capacity(words.len()), vec![0; 2 * room]);
    let mut ends = [0, room];
    let columns = page.first.inner.orbits();
    for (row, (stored, orbit)) in words.chunks(columns.len()).zip(page.rows()) {
        let row = &row[..stored];
        let kind = |&word: &u64| {
            if word.wrapping_add(1) > 1 {
                MIXED
            } else {
                word as u8
            }
        };
        kinds.extend(row.iter().map(kind));
        for (word, column) in row.iter().zip(columns) {
            // Written whatever its kind, because a branch on that would be mispredicted.
            let end = &mut ends[usize::from(column.has_repeats())];
            bytes[*end..][..8].copy_from_slice(&orbit.without_repeats(word.to_le_bytes()));
            *end += usize::from(kind(word) == MIXED) * orbit.count();
        }
    }
    let plain = (ends[0] as u16).to_le_bytes();
    zstd::pack(
        &plain,
        &[&kinds, &bytes[..ends[0]], &bytes[room..ends[1]]],
        zstd::MatchSearch::LongMatches,
    )
}

pub(crate) fn unpack(block: &[u8], page: Page) -> Result<Vec<u64>, ErrorKind> {
    decode(block, page).ok_or_else(|| ErrorKind::damaged("a block of values does not fit its page"))
}

fn decode(block: &[u8], page: Page) -> Option<Vec<u64>> {
    let (plain, frames) = block.split_first_chunk()?;
    let mut bytes = zstd::unpack(frames, 9 * page.words() + 8)?;
    let length = bytes.len();
    bytes.extend([0; 8]);
    let count = page.rows().map(|(stored, _)| stored).sum();
    let mut kinds = bytes.get(..count)?;
    let middle = count + usize::from(u16::from_le_bytes(*plain));
    let mut starts = [count, middle];
    let columns = page.first.inner.orbits();
    let mut words = vec![0; page.words()];
    for (row, (stored, orbit)) in words.chunks_mut(columns.len()).zip(page.rows()) {
        decode_row(
            row,
            kinds.split_off(..stored)?,
            (orbit, columns),
            &bytes,
            &mut starts,
        )?;
    }
    if page.first.is_own_mirror() {
        words
            .chunks_mut(page.area())
            .for_each(|sheet| reflect(sheet, columns.len()));
    }
    (starts == [middle, length]).then_some(words)
}

fn decode_row(
    row: &mut [u64],
    kinds: &[u8],
    (orbit, columns): (Orbit, &[Orbit]),
    bytes: &[u8],
    starts: &mut [usize; 2],
) -> Option<()> {
    for ((word, &kind), column) in row.iter_mut().zip(kinds).zip(columns) {
        let start = &mut starts[usize::from(column.has_repeats())];
        let mixed = u64::from_le_bytes(orbit.with_repeats(*bytes.get(*start..)?.first_chunk()?));
        let uniform = if kind == EMPTY {
            0
        } else {
            u64::from_le_bytes([FULL; 8])
        };
        *word = std::hint::select_unpredictable(kind == MIXED, mixed, uniform);
        *start += usize::from(kind == MIXED) * orbit.count();
    }
    Some(())
}

/// Fills in the words above the diagonal of a sheet that is its own mirror.
fn reflect(sheet: &mut [u64], side: usize) {
    for row in 1..side {
        for column in 0..row {
            sheet[column * side + row] = transposed(sheet[row * side + column]);
        }
    }
}
