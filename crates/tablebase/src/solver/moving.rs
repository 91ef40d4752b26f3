//! The moving phase: can an attacker with so many men beat a defender with so many?
//!
//! Round `n` finds the positions that are decided in `n` plies, from what round `n - 1` knew.

use super::bitmap::{Bitmap, Mirrors};
use super::gather::{Step, Target};
use super::journal::{Entry, Journal};
use super::kernel::Extraction;
use super::links::{Action, Mill};
use super::region::{ChangedRegions, Region};
use super::store::{self, Solved, Store};
use super::turn::{best_removal, with_moves};
use super::workers::{Worker, WorkerPool, distribute};
use crate::Error;
use crate::file::writer::PackedFile;
use crate::index::{Role, SideMaterial, Table, TableKind};

/// Once a round changes fewer than one word in so many, the next looks only near those words.
const SPARSE: usize = 32;

/// The positions with one side to move.
struct SideState {
    table: Table,
    /// Set where the side that has just moved gets its way, as far as is known.
    values: Bitmap,
    /// The positions that a later round may still decide.
    open: Bitmap,
    changed: ChangedRegions,
    /// For each page, what the rounds decided.
    entries: Vec<Vec<Entry>>,
    /// The last round that decided anything.
    longest: u8,
    /// The words that the last round changed.
    changed_words: usize,
}

/// Solves `wins`, and the table of losses that its quiet moves lead to.
pub(super) fn solve(
    pool: &mut WorkerPool,
    journals: &mut [Journal],
    store: &Store,
    wins: Table,
) -> Result<Vec<PackedFile>, Error> {
    journals.iter_mut().for_each(Journal::clear);
    let losses = wins.next(false).expect("no man was taken");
    let mut rounds = Rounds { pool, journals };
    let (mut attack, mut defence) = (rounds.new_state(wins), rounds.new_state(losses));
    rounds.begin(store, &mut attack, &mut defence)?;
    let mut unseen = (
        ChangedRegions::nothing(wins.layout()),
        ChangedRegions::nothing(wins.layout()),
    );
    // Without a draw rule the longest run is 165 plies.
    for plies in 2..=store.rule.limit().unwrap_or(u8::MAX) {
        if attack.changed_words + defence.changed_words == 0 {
            break;
        }
        std::mem::swap(&mut attack.changed, &mut unseen.0);
        std::mem::swap(&mut defence.changed, &mut unseen.1);
        rounds.advance(&mut attack, &defence, &unseen.1, plies);
        rounds.advance(&mut defence, &attack, &unseen.0, plies);
        rounds.publish(&mut attack, plies);
        rounds.publish(&mut defence, plies);
    }
    Ok([attack, defence]
        .iter()
        .flat_map(|state| rounds.pack(state))
        .collect())
}

struct Rounds<'a> {
    pool: &'a mut WorkerPool,
    journals: &'a mut [Journal],
}

impl Rounds<'_> {
    /// Nothing is decided yet.
    fn new_state(&mut self, table: Table) -> SideState {
        let layout = table.layout();
        let mut filled = |mirrors, word| {
            let mut bitmap = Bitmap::new(&self.pool.buffers, layout, mirrors);
            distribute(&mut self.pool.workers, bitmap.pages_mut(), |_, mut page| {
                page.fill(word)
            });
            bitmap
        };
        SideState {
            table,
            values: filled(Mirrors::With, table.empty_word()),
            open: filled(Mirrors::Without, u64::MAX),
            changed: ChangedRegions::nothing(layout),
            entries: vec![Vec::new(); layout.pages.len()],
            longest: 0,
            changed_words: 0,
        }
    }

    /// Round 0 finds the blockades. Round 1 is the only one in which mills are closed: they win
    /// for the attacker there, or save the defender for good.
    fn begin(
        &mut self,
        store: &Store,
        attack: &mut SideState,
        defence: &mut SideState,
    ) -> Result<(), Error> {
        if defence.table.material.mover.board > SideMaterial::MIN_MEN {
            let any_move = Step::new(Role::Defender, Action::Slide, Mill::Either);
            self.decide(defence, &[(any_move, Target::Any)], None, 0);
            self.publish(defence, 0);
        }
        self.closing_moves(store, attack.table, |rounds, closing| {
            let pool = &mut *rounds.pool;
            with_moves(
                pool,
                attack.table,
                Mill::No,
                Target::NewIn(&defence.values, &defence.changed),
                |pool, quiet| {
                    let journals = &mut *rounds.journals;
                    Rounds { pool, journals }.decide(attack, &[closing, quiet].concat(), None, 1);
                },
            );
        })?;
        self.closing_moves(store, defence.table, |rounds, closing| {
            distribute(
                &mut rounds.pool.workers,
                defence.open.pages_mut(),
                |worker, mut page| {
                    for (sheet, open, _) in page.sheets() {
                        let saved = &mut worker.spare[0];
                        worker
                            .gatherer
                            .gather(saved, sheet, Region::whole(sheet), closing);
                        let pairs = open.as_flattened_mut().iter_mut().zip(saved.as_flattened());
                        pairs.for_each(|(open, saved)| *open &= !saved);
                    }
                },
            );
        })?;
        self.quiet_moves(defence, &attack.values, None, 1);
        self.publish(attack, 1);
        self.publish(defence, 1);
        Ok(())
    }

    /// Calls `then` with the ways in which the mover of `table` gets its way by closing a mill.
    fn closing_moves(
        &mut self,
        store: &Store,
        table: Table,
        then: impl FnOnce(&mut Rounds, &[(Step, Target)]),
    ) -> Result<(), Error> {
        let removal = best_removal(self.pool, store, table)?;
        let target = removal.as_ref().map_or(Target::Any, Target::In);
        let journals = &mut *self.journals;
        with_moves(self.pool, table, Mill::Yes, target, |pool, ways| {
            then(&mut Rounds { pool, journals }, ways)
        });
        Ok(())
    }

    /// A later round for one side, after what last `changed` for the `other`.
    fn advance(
        &mut self,
        state: &mut SideState,
        other: &SideState,
        changed: &ChangedRegions,
        plies: u8,
    ) {
        if other.changed_words > 0 {
            let sparse = other.changed_words * SPARSE < state.table.layout().words();
            self.quiet_moves(state, &other.values, sparse.then_some(changed), plies);
        }
    }

    /// One round for one side, given the other side's `values` and what last `changed` in them.
    fn quiet_moves(
        &mut self,
        state: &mut SideState,
        values: &Bitmap,
        changed: Option<&ChangedRegions>,
        plies: u8,
    ) {
        let target = match (state.table.kind, changed) {
            // A new win needs a new loss. A new loss needs a look at every move.
            (TableKind::Wins, Some(changed)) => Target::NewIn(values, changed),
            _ => Target::In(values),
        };
        let slides = state.table.material.mover.board > SideMaterial::MIN_MEN;
        let journals = &mut *self.journals;
        with_moves(self.pool, state.table, Mill::No, target, |pool, ways| {
            Rounds { pool, journals }.decide(state, ways, changed.filter(|_| slides), plies);
        });
    }

    /// Records the open positions in which the attacker has one of the `ways`, or the defender
    /// has none. With `near`, looks only where the first way leads to a change.
    fn decide(
        &mut self,
        state: &mut SideState,
        ways: &[(Step, Target)],
        near: Option<&ChangedRegions>,
        plies: u8,
    ) {
        let invert = if state.table.kind == TableKind::Wins {
            0
        } else {
            u64::MAX
        };
        let mut jobs: Vec<_> = state
            .open
            .pages_mut()
            .zip(state.changed.pages_mut())
            .zip(&mut state.entries)
            .collect();
        // A move keeps the waiting side's men on their rings, so these pages read each other.
        let waiting = !state.table.kind.mover() as usize;
        jobs.sort_by_cached_key(|((open, _), _)| {
            let sheet = open.page.first;
            (
                sheet.middle.0[waiting],
                sheet.outer.0[waiting].min(sheet.inner.0[waiting]),
            )
        });
        let mut states: Vec<_> = self
            .pool
            .workers
            .iter_mut()
            .zip(&mut *self.journals)
            .collect();
        distribute(
            &mut states,
            jobs.into_iter(),
            |(worker, journal), ((mut open, changed), entries)| {
                let Worker {
                    gatherer,
                    spare: [reached, _],
                    pending,
                } = &mut **worker;
                for (number, (sheet, open, _)) in open.sheets().enumerate() {
                    let region =
                        near.map_or(Region::whole(sheet), |near| ways[0].0.affected(sheet, near));
                    changed[number] = if region.is_empty() {
                        Region::default()
                    } else {
                        gatherer.gather(reached, sheet, region, ways);
                        let what = Extraction {
                            size: sheet.size(),
                            region,
                            invert,
                            sheet: number,
                        };
                        gatherer.kernel.extract(open, reached, what, pending)
                    };
                }
                if pending.len > 0 {
                    entries.push(journal.record(pending, plies));
                }
            },
        );
    }

    fn pack(&mut self, state: &SideState) -> Vec<PackedFile> {
        let solved = Solved {
            table: state.table,
            values: &state.values,
            longest: state.longest,
        };
        store::pack(self.pool, solved, Some((self.journals, &state.entries)))
    }

    /// Makes what a round decided known to the next.
    fn publish(&mut self, state: &mut SideState, plies: u8) {
        let latest =
            |entries: &Vec<Entry>| entries.last().copied().filter(|entry| entry.plies == plies);
        state.changed_words = state
            .entries
            .iter()
            .filter_map(latest)
            .map(|entry| entry.len)
            .sum();
        if state.changed_words > 0 {
            state.longest = plies;
            let jobs = state.values.pages_mut().zip(&state.entries);
            let jobs = jobs.filter_map(|(page, entries)| Some((page, latest(entries)?)));
            let journals = &*self.journals;
            distribute(&mut self.pool.workers, jobs, |_, (mut page, entry)| {
                page.flip(journals[entry.journal].changes(entry))
            });
        }
    }
}
