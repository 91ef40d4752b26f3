//! The inner loops, written once over [`Lanes`].

use super::{Harvest, Lanes, Size, Vector};
use crate::solver::focus::{Focus, members};
use crate::solver::journal::{Changes, Draft, Place};
use crate::solver::links::Pass;

#[inline(always)]
pub(super) fn carry<L: Lanes>(lanes: L, into: &mut [Vector], from: &[Vector], pass: &Pass) {
    // Rows of a known length unroll.
    match pass.inner_men.len() {
        1 => carry_rows::<L, 1>(lanes, into, from, pass),
        2 => carry_rows::<L, 2>(lanes, into, from, pass),
        3 => carry_rows::<L, 3>(lanes, into, from, pass),
        5 => carry_rows::<L, 5>(lanes, into, from, pass),
        8 => carry_rows::<L, 8>(lanes, into, from, pass),
        10 => carry_rows::<L, 10>(lanes, into, from, pass),
        other => unreachable!("no shape has rows of {other} vectors"),
    }
}

#[inline(always)]
fn carry_rows<L: Lanes, const N: usize>(
    lanes: L,
    into: &mut [Vector],
    from: &[Vector],
    pass: &Pass,
) {
    let (into, from) = (into.as_chunks_mut::<N>().0, from.as_chunks::<N>().0);
    let inner_men = &pass.inner_men.as_chunks::<N>().0[0];
    let turner = lanes.turner(pass.orders[0]);
    for link in pass.links {
        let gate = pass.gates[usize::from(link.gate) % pass.gates.len()];
        let order = pass.orders[link.turn.index()] | gate.shut;
        let (into, from) = (
            &mut into[usize::from(link.row)],
            &from[usize::from(link.from)],
        );
        for at in 0..N {
            let moved = lanes.turn(lanes.shuffle(lanes.load(&from[at]), order), turner);
            let vetoed = lanes.shuffle(lanes.load(&inner_men[at]), gate.veto);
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
    focus: Focus,
) {
    let (across, down) = (size.width.div_ceil(8), size.height.div_ceil(8));
    let (rows, columns) = (focus.rows.to_le_bytes(), focus.columns.to_le_bytes());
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
pub(super) fn harvest<L: Lanes>(
    lanes: L,
    open: &mut [Vector],
    reached: &[Vector],
    what: Harvest,
    draft: &mut Draft,
) -> Focus {
    let across = what.size.width.div_ceil(8);
    let columns = what.focus.columns.to_le_bytes();
    let (mut found_rows, mut found_columns) = (0, [0; 16]);
    for row in members(what.focus.rows) {
        let (open, reached) = (
            &mut open[row * across..][..across],
            &reached[row * across..][..across],
        );
        let mut any = 0;
        for at in 0..across.min(16) {
            let place = Place::encode(what.sheet, row, at * 8);
            let found = lanes.take(
                &mut open[at],
                &reached[at],
                (what.invert, columns[at]),
                place,
                draft,
            );
            found_columns[at] |= found;
            any |= found;
        }
        found_rows |= u128::from(any != 0) << row;
    }
    Focus {
        rows: found_rows,
        columns: u128::from_le_bytes(found_columns),
    }
}

#[inline(always)]
pub(super) fn stamp<L: Lanes>(
    lanes: L,
    out: &mut [u8],
    page: (&[u64], &[u32], Size),
    changes: Changes,
    plies: u8,
) {
    let (words, starts, size) = page;
    for (place, bits) in changes.iter() {
        let word = (place.sheet * size.height + place.row) * size.width + place.column;
        let out = out[starts[word] as usize..]
            .first_chunk_mut()
            .expect("there are bytes to spare");
        lanes.deposit(out, words[word], bits, plies);
    }
}
