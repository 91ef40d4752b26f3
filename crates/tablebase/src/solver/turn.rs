//! Whole turns, put together from the steps of [`super::gather`].
//!
//! Every bitmap of values in the solver is set where the side that has just moved gets its way:
//! where the attacker, to move, does not win, and where the defender, to move, loses. So a side
//! gets its way exactly when it has a move to a set position.

use super::bitmap::{Bitmap, Mirrors, invert};
use super::gates::ALWAYS;
use super::gather::{Rings, Step, Target};
use super::links::{Action, Mill, Moves};
use super::region::Region;
use super::store::Store;
use super::workers::{WorkerPool, distribute};
use crate::Error;
use crate::index::{Layout, Material, Role, Shape, Sheet, SideMaterial, Table, TableKind};

impl Table {
    /// A word of the solver's bitmap where the table's file has no bit set.
    pub(super) fn empty_word(self) -> u64 {
        if self.kind == TableKind::Wins {
            u64::MAX
        } else {
            0
        }
    }

    /// The table that a move leads to, if there is such a move and the game goes on.
    pub(super) fn next(self, removes: bool) -> Option<Table> {
        let Material {
            mut mover,
            mut other,
        } = self.material;
        if mover.hand > 0 {
            (mover.hand, mover.board) = (mover.hand - 1, mover.board + 1);
        }
        other.board = other.board.checked_sub(removes.into())?;
        let kind = match self.kind {
            TableKind::Wins => TableKind::Loses,
            TableKind::Loses => TableKind::Wins,
        };
        let material = Material {
            mover: other,
            other: mover,
        };
        (other.total() >= SideMaterial::MIN_MEN).then(|| material.table(kind))
    }
}

/// Solves a table of the placing phase from those of the next ply.
pub(super) fn placing(pool: &mut WorkerPool, store: &Store, table: Table) -> Result<Bitmap, Error> {
    let place = |mill| Step::new(table.kind.mover(), Action::Place, mill);
    let victims = table.material.other.board > 0;
    let removal = if victims {
        best_removal(pool, store, table)?
    } else {
        None
    };
    let next = store.load(pool, table.next(false).expect("no man was taken"))?;
    let ways = match &removal {
        _ if !victims => vec![(place(Mill::Either), Target::In(&next))],
        removal => vec![
            (place(Mill::No), Target::In(&next)),
            (
                place(Mill::Yes),
                removal.as_ref().map_or(Target::Any, Target::In),
            ),
        ],
    };
    Ok(
        pool.build(table.layout(), Mirrors::Without, |worker, sheet, into| {
            worker
                .gatherer
                .gather(into, sheet, Region::whole(sheet), &ways);
            invert(into);
        }),
    )
}

/// The positions, just after the mover of `table` has closed a mill, in which some removal gets it
/// its way. `None` when any removal ends the game.
pub(super) fn best_removal(
    pool: &mut WorkerPool,
    store: &Store,
    table: Table,
) -> Result<Option<Bitmap>, Error> {
    let (Some(before), Some(after)) = (table.next(false), table.next(true)) else {
        return Ok(None);
    };
    let after = store.load(pool, after)?;
    let victim = !table.kind.mover();
    let lift = |mill| Step::new(victim, Action::Lift, mill);
    Ok(Some(pool.build(
        before.layout(),
        Mirrors::With,
        |worker, sheet, into| {
            let gatherer = &mut worker.gatherer;
            gatherer.gather(
                into,
                sheet,
                Region::whole(sheet),
                &[(lift(Mill::No), Target::In(&after))],
            );
            let region = maybe_all_in_mills(sheet, victim);
            if region.is_empty() {
                return;
            }
            let [loose, from_mill] = &mut worker.spare;
            gatherer.gather(loose, sheet, region, &[(lift(Mill::No), Target::Any)]);
            gatherer.gather(
                from_mill,
                sheet,
                region,
                &[(lift(Mill::Either), Target::In(&after))],
            );
            let across = sheet.width().next_multiple_of(8);
            for word in region.words().map(|(row, column)| row * across + column) {
                into.as_flattened_mut()[word] |=
                    from_mill.as_flattened()[word] & !loose.as_flattened()[word];
            }
        },
    )))
}

/// The words in which no ring has a man of `side` that is loose however the rings are turned.
fn maybe_all_in_mills(sheet: Sheet, side: Role) -> Region {
    let without_loose_men = |shape: Shape| {
        let lifts = Moves::of(shape, side, Mill::No).within(Action::Lift);
        let loose = lifts.all.iter().filter(|link| link.gate == ALWAYS);
        loose.fold((1_u128 << shape.classes().len()) - 1, |set, link| {
            set & !(1 << link.row)
        })
    };
    if without_loose_men(sheet.middle) >> sheet.class & 1 == 0 {
        return Region::default();
    }
    Region {
        rows: without_loose_men(sheet.outer),
        columns: without_loose_men(sheet.inner),
    }
}

/// The flights of a side with three men. One to another ring is a lift and then a placement, so
/// this holds the outcome of placing, for the positions with the man in the air.
pub(super) struct Flights<'a> {
    side: Role,
    mill: Mill,
    target: Target<'a>,
    /// Placing on any ring but the outer. Its mirrors are therefore not its transposes.
    off_outer: Bitmap,
    off_middle: Bitmap,
}

impl<'a> Flights<'a> {
    pub fn new(pool: &mut WorkerPool, table: Table, mill: Mill, target: Target<'a>) -> Flights<'a> {
        let side = table.kind.mover();
        let mut men = table.men();
        men[side as usize] -= 1;
        let place = |rings| [(Step::new(side, Action::Place, mill).on(rings), target)];
        let mut off_outer = Bitmap::new(&pool.buffers, Layout::of(men), Mirrors::With);
        distribute(
            &mut pool.workers,
            off_outer.pages_mut(),
            |worker, mut page| {
                for (sheet, upright, mirror) in page.sheets() {
                    for (sheet, into) in [(sheet, upright), (sheet.mirror(), mirror)] {
                        if !into.is_empty() {
                            worker.gatherer.gather(
                                into,
                                sheet,
                                Region::whole(sheet),
                                &place(Rings::MiddleAndInner),
                            );
                        }
                    }
                }
            },
        );
        let off_middle = pool.gather(Layout::of(men), &place(Rings::OuterAndInner));
        Flights {
            side,
            mill,
            target,
            off_outer,
            off_middle,
        }
    }

    pub fn ways(&self) -> [(Step, Target<'_>); 3] {
        let lift = Step::new(self.side, Action::Lift, Mill::Either);
        [
            (Step::new(self.side, Action::Hop, self.mill), self.target),
            (lift.on(Rings::OuterAndInner), Target::In(&self.off_outer)),
            (lift.on(Rings::Middle), Target::In(&self.off_middle)),
        ]
    }
}

/// Calls `then` with the ways in which the mover of `table` slides or flies to `target`.
pub(super) fn with_moves<T>(
    pool: &mut WorkerPool,
    table: Table,
    mill: Mill,
    target: Target,
    then: impl FnOnce(&mut WorkerPool, &[(Step, Target)]) -> T,
) -> T {
    if table.material.mover.board == SideMaterial::MIN_MEN {
        let flights = Flights::new(pool, table, mill, target);
        then(pool, &flights.ways())
    } else {
        then(
            pool,
            &[(Step::new(table.kind.mover(), Action::Slide, mill), target)],
        )
    }
}
