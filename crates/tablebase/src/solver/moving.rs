//! The moving phase: can an attacker with so many men beat a defender with so many?
//!
//! Round `n` finds the positions that are decided in `n` plies, from what round `n - 1` knew.

use super::bitmap::{Bitmap, Mirrors};
use super::crew::{Crew, Worker, share};
use super::focus::{Changed, Focus};
use super::gather::{Goal, Step};
use super::journal::{Entry, Journal};
use super::kernel::Harvest;
use super::links::{Action, Mill};
use super::store::{self, Solved, Store};
use super::turn::{best_removal, with_moves};
use crate::Error;
use crate::file::writer::Packed;
use crate::index::{Claim, Force, Role, Table};

/// Once a round changes fewer than one word in so many, the next looks only near those words.
const SPARSE: usize = 32;

/// The positions with one side to move.
struct Half {
    table: Table,
    /// Set where the side that has just moved gets its way, as far as is known.
    values: Bitmap,
    /// The positions that a later round may still decide.
    open: Bitmap,
    changed: Changed,
    /// For each page, what the rounds decided.
    entries: Vec<Vec<Entry>>,
    /// The last round that decided anything.
    longest: u8,
    /// The words that the last round changed.
    news: usize,
}

/// Solves `wins`, and the table of losses that its quiet moves lead to.
pub(super) fn solve(
    crew: &mut Crew,
    journals: &mut [Journal],
    store: &Store,
    wins: Table,
) -> Result<Vec<Packed>, Error> {
    journals.iter_mut().for_each(Journal::clear);
    let losses = wins.next(false).expect("no man was taken");
    let mut rounds = Rounds { crew, journals };
    let (mut attack, mut defence) = (rounds.half(wins), rounds.half(losses));
    rounds.begin(store, &mut attack, &mut defence)?;
    let mut unseen = (
        Changed::nothing(wins.layout()),
        Changed::nothing(wins.layout()),
    );
    // Without a draw rule the longest run is 165 plies.
    for plies in 2..=store.rule.limit().unwrap_or(u8::MAX) {
        if attack.news + defence.news == 0 {
            break;
        }
        std::mem::swap(&mut attack.changed, &mut unseen.0);
        std::mem::swap(&mut defence.changed, &mut unseen.1);
        rounds.answer(&mut attack, &defence, &unseen.1, plies);
        rounds.answer(&mut defence, &attack, &unseen.0, plies);
        rounds.publish(&mut attack, plies);
        rounds.publish(&mut defence, plies);
    }
    Ok([attack, defence]
        .iter()
        .flat_map(|half| rounds.pack(half))
        .collect())
}

struct Rounds<'a> {
    crew: &'a mut Crew,
    journals: &'a mut [Journal],
}

impl Rounds<'_> {
    /// Nothing is decided yet.
    fn half(&mut self, table: Table) -> Half {
        let layout = table.layout();
        let mut filled = |mirrors, word| {
            let mut bitmap = Bitmap::new(&self.crew.pool, layout, mirrors);
            share(&mut self.crew.workers, bitmap.pages_mut(), |_, mut page| {
                page.fill(word)
            });
            bitmap
        };
        Half {
            table,
            values: filled(Mirrors::With, table.unclaimed()),
            open: filled(Mirrors::Without, u64::MAX),
            changed: Changed::nothing(layout),
            entries: vec![Vec::new(); layout.pages.len()],
            longest: 0,
            news: 0,
        }
    }

    /// Round 0 finds the blockades. Round 1 is the only one in which mills are closed: they win
    /// for the attacker there, or save the defender for good.
    fn begin(&mut self, store: &Store, attack: &mut Half, defence: &mut Half) -> Result<(), Error> {
        if defence.table.material.mover.board > Force::LEAST {
            let any_move = Step::new(Role::Defender, Action::Slide, Mill::Either);
            self.decide(defence, &[(any_move, Goal::Any)], None, 0);
            self.publish(defence, 0);
        }
        self.closing_moves(store, attack.table, |rounds, closing| {
            let crew = &mut *rounds.crew;
            with_moves(
                crew,
                attack.table,
                Mill::No,
                Goal::NewIn(&defence.values, &defence.changed),
                |crew, quiet| {
                    let journals = &mut *rounds.journals;
                    Rounds { crew, journals }.decide(attack, &[closing, quiet].concat(), None, 1);
                },
            );
        })?;
        self.closing_moves(store, defence.table, |rounds, closing| {
            share(
                &mut rounds.crew.workers,
                defence.open.pages_mut(),
                |worker, mut page| {
                    for (sheet, open, _) in page.sheets() {
                        let saved = &mut worker.spare[0];
                        worker
                            .gatherer
                            .gather(saved, sheet, Focus::whole(sheet), closing);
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
        then: impl FnOnce(&mut Rounds, &[(Step, Goal)]),
    ) -> Result<(), Error> {
        let removal = best_removal(self.crew, store, table)?;
        let goal = removal.as_ref().map_or(Goal::Any, Goal::In);
        let journals = &mut *self.journals;
        with_moves(self.crew, table, Mill::Yes, goal, |crew, ways| {
            then(&mut Rounds { crew, journals }, ways)
        });
        Ok(())
    }

    /// A later round for one side, after what last `changed` for the `other`.
    fn answer(&mut self, half: &mut Half, other: &Half, changed: &Changed, plies: u8) {
        if other.news > 0 {
            let sparse = other.news * SPARSE < half.table.layout().words();
            self.quiet_moves(half, &other.values, sparse.then_some(changed), plies);
        }
    }

    /// One round for one side, given the other side's `values` and what last `changed` in them.
    fn quiet_moves(
        &mut self,
        half: &mut Half,
        values: &Bitmap,
        changed: Option<&Changed>,
        plies: u8,
    ) {
        let goal = match (half.table.claim, changed) {
            // A new win needs a new loss. A new loss needs a look at every move.
            (Claim::Wins, Some(changed)) => Goal::NewIn(values, changed),
            _ => Goal::In(values),
        };
        let slides = half.table.material.mover.board > Force::LEAST;
        let journals = &mut *self.journals;
        with_moves(self.crew, half.table, Mill::No, goal, |crew, ways| {
            Rounds { crew, journals }.decide(half, ways, changed.filter(|_| slides), plies);
        });
    }

    /// Records the open positions in which the attacker has one of the `ways`, or the defender
    /// has none. With `near`, looks only where the first way leads to a change.
    fn decide(
        &mut self,
        half: &mut Half,
        ways: &[(Step, Goal)],
        near: Option<&Changed>,
        plies: u8,
    ) {
        let invert = if half.table.claim == Claim::Wins {
            0
        } else {
            u64::MAX
        };
        let mut jobs: Vec<_> = half
            .open
            .pages_mut()
            .zip(half.changed.pages_mut())
            .zip(&mut half.entries)
            .collect();
        // A move keeps the waiting side's men on their rings, so these pages read each other.
        let waiting = !half.table.claim.mover() as usize;
        jobs.sort_by_cached_key(|((open, _), _)| {
            let sheet = open.page.first;
            (
                sheet.middle.0[waiting],
                sheet.outer.0[waiting].min(sheet.inner.0[waiting]),
            )
        });
        let mut states: Vec<_> = self
            .crew
            .workers
            .iter_mut()
            .zip(&mut *self.journals)
            .collect();
        share(
            &mut states,
            jobs.into_iter(),
            |(worker, journal), ((mut open, changed), entries)| {
                let Worker {
                    gatherer,
                    spare: [reached, _],
                    draft,
                } = &mut **worker;
                for (number, (sheet, open, _)) in open.sheets().enumerate() {
                    let focus =
                        near.map_or(Focus::whole(sheet), |near| ways[0].0.affected(sheet, near));
                    changed[number] = if focus.is_empty() {
                        Focus::default()
                    } else {
                        gatherer.gather(reached, sheet, focus, ways);
                        let what = Harvest {
                            size: sheet.size(),
                            focus,
                            invert,
                            sheet: number,
                        };
                        gatherer.kernel.harvest(open, reached, what, draft)
                    };
                }
                if draft.len > 0 {
                    entries.push(journal.record(draft, plies));
                }
            },
        );
    }

    fn pack(&mut self, half: &Half) -> Vec<Packed> {
        let solved = Solved {
            table: half.table,
            values: &half.values,
            longest: half.longest,
        };
        store::pack(self.crew, solved, Some((self.journals, &half.entries)))
    }

    /// Makes what a round decided known to the next.
    fn publish(&mut self, half: &mut Half, plies: u8) {
        let latest =
            |entries: &Vec<Entry>| entries.last().copied().filter(|entry| entry.plies == plies);
        half.news = half
            .entries
            .iter()
            .filter_map(latest)
            .map(|entry| entry.len)
            .sum();
        if half.news > 0 {
            half.longest = plies;
            let jobs = half.values.pages_mut().zip(&half.entries);
            let jobs = jobs.filter_map(|(page, entries)| Some((page, latest(entries)?)));
            let journals = &*self.journals;
            share(&mut self.crew.workers, jobs, |_, (mut page, entry)| {
                page.flip(journals[entry.journal].changes(entry))
            });
        }
    }
}
