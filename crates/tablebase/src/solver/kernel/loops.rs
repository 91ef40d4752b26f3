//! The inner loops, written once over [`Lanes`].

use super::{Extraction, Lanes, Size, Vector};
use crate::solver::journal::{ChangeBuffer, Changes, WordAddress};
use crate::solver::links::Pass;
use crate::solver::region::{Region, members};

#[inline(always)]
pub(super) fn gather<L: Lanes>(lanes: L, into: &mut [Vector], from: &[Vector], pass: &Pass) {
    // Rows of a known length unroll.
    match pass.inner_men.len() {
        1 => gather_rows::<L, 1>(lanes, into, from, pass),
        2 => gather_rows::<L, 2>(lanes, into, from, pass),
        3 => gather_rows::<L, 3>(lanes, into, from, pass),
        5 => gather_rows::<L, 5>(lanes, into, from, pass),
        8 => gather_rows::<L, 8>(lanes, into, from, pass),
        10 => gather_rows::<L, 10>(lanes, into, from, pass),
        other => unreachable!("no shape has rows of {other} vectors"),
    }
}

#[inline(always)]
fn gather_rows<L: Lanes, const N: usize>(
    lanes: L,
    into: &mut [Vector],
    from: &[Vector],
    pass: &Pass,
) {
    let (into, from) = (into.as_chunks_mut::<N>().0, from.as_chunks::<N>().0);
    let inner_men = &pass.inner_men.as_chunks::<N>().0[0];
    let bit_permutation = lanes.bit_permutation(pass.orders[0]);
    for link in pass.links {
        let gate = pass.gates[usize::from(link.gate) % pass.gates.len()];
        let order = pass.orders[link.symmetry.index()] | gate.blocked_bytes;
        let (into, from) = (
            &mut into[usize::from(link.row)],
            &from[usize::from(link.from)],
        );
        for at in 0..N {
            let moved =
                lanes.permute_bits(lanes.shuffle(lanes.load(&from[at]), order), bit_permutation);
            let vetoed = lanes.shuffle(lanes.load(&inner_men[at]), gate.blocked_bits);
            into[at] = lanes.store(lanes.or(lanes.load(&into[at]), lanes.without(moved, vetoed)));
        }
    }
}

#[inline(always)]
pub(super) fn transpose<L: Lanes>(
    lanes: L,
    into: &mut [Vector],
    from: &[Vector],
    size: Size,
    region: Region,
) {
    let (across, down) = (size.width.div_ceil(8), size.height.div_ceil(8));
    let (rows, columns) = (region.rows.to_le_bytes(), region.columns.to_le_bytes());
    for band in (0..down).filter(|&band| rows[band] != 0) {
        for at in (0..across).filter(|&at| columns[at] != 0) {
            let mut tile = [lanes.load(&[0; 8]); 8];
            for (line, register) in tile.iter_mut().enumerate() {
                if let Some(vector) = from.get((at * 8 + line) * down + band) {
                    *register = lanes.load(vector);
                }
            }
            for (line, register) in lanes.transpose(tile).into_iter().enumerate() {
                if let Some(vector) = into.get_mut((band * 8 + line) * across + at) {
                    *vector = lanes.store(lanes.or(lanes.load(vector), register));
                }
            }
        }
    }
}

#[inline(always)]
pub(super) fn extract<L: Lanes>(
    lanes: L,
    open: &mut [Vector],
    reached: &[Vector],
    what: Extraction,
    pending: &mut ChangeBuffer,
) -> Region {
    let across = what.size.width.div_ceil(8);
    let columns = what.region.columns.to_le_bytes();
    let (mut found_rows, mut found_columns) = (0, [0; 16]);
    for row in members(what.region.rows) {
        let (open, reached) = (
            &mut open[row * across..][..across],
            &reached[row * across..][..across],
        );
        let mut any = 0;
        for at in 0..across.min(16) {
            let address = WordAddress::encode(what.sheet, row, at * 8);
            let found = lanes.take(
                &mut open[at],
                &reached[at],
                (what.invert, columns[at]),
                address,
                pending,
            );
            found_columns[at] |= found;
            any |= found;
        }
        found_rows |= u128::from(any != 0) << row;
    }
    Region {
        rows: found_rows,
        columns: u128::from_le_bytes(found_columns),
    }
}

#[inline(always)]
pub(super) fn write_distances<L: Lanes>(
    lanes: L,
    out: &mut [u8],
    page: (&[u64], &[u32], Size),
    changes: Changes,
    plies: u8,
) {
    let (words, starts, size) = page;
    for (address, bits) in changes.iter() {
        let word = (address.sheet * size.height + address.row) * size.width + address.column;
        let out = out[starts[word] as usize..]
            .first_chunk_mut()
            .expect("there are bytes to spare");
        lanes.deposit(out, words[word], bits, plies);
    }
}
