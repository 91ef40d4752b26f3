//! `merels bench errors`: each player's move in positions where most moves are wrong.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, bail};
use merels_engine::Seed;
use merels_rules::{BySide, Morris, Side, VariantGame, VariantPosition};

use crate::players::PlayerSpec;
use crate::positions::{self, Row};
use crate::referee::{MatchGame, MoveTimes};
use crate::report::{PHASE_NAMES, PHASES, ResultTable, progress, warn_of_forfeit};
use crate::runner::{PlayerSet, RunOptions, Runner, conclude};

#[derive(clap::Args)]
pub struct Errors {
    /// Rows of position, value and keeping_moves, as `merels bench critical` prints them
    file: PathBuf,
    /// The players, who take turns at each position
    #[arg(required = true, value_name = "PLAYER")]
    players: Vec<PlayerSpec>,
    /// Also list each error
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    run_options: RunOptions,
}

/// What each player did in the position of one row.
struct Attempts<'a> {
    row: &'a Row,
    games: Vec<MatchGame>,
}

impl Errors {
    pub fn run(self) -> Result<()> {
        let rows = positions::read(&self.file, self.run_options.rules)?;
        if let Some(row) = rows.iter().find(|row| row.keeping_moves.is_empty()) {
            bail!(
                "{}: line {}: the keeping moves are missing",
                self.file.display(),
                row.line
            );
        }
        let runner = Runner::new(&self.players, &self.run_options)?;
        let (mut all, bar) = (Vec::new(), progress(rows.len() as u32));
        let attempt = |players: &mut PlayerSet, index: u32| {
            let (row, seed) = (&rows[index as usize], Seed::new(runner.rng(index).u64(..)));
            let one_move = |seat| {
                let (game, seats) = (
                    VariantGame::from_position(row.position),
                    BySide::from_fn(|_| seat),
                );
                players.play(game, seats, seed, |game| Ok(!game.moves().is_empty()))
            };
            let games = (0..runner.specs.len())
                .map(one_move)
                .collect::<Result<_>>()?;
            Ok(Attempts { row, games })
        };
        let outcome = runner.run(rows.len() as u32, attempt, |attempts| {
            for (played, spec) in attempts.games.iter().zip(&runner.specs) {
                warn_of_forfeit(&bar, played, &spec.name);
            }
            all.push(attempts);
            bar.inc(1);
            Ok(ControlFlow::Continue(()))
        });
        bar.finish_and_clear();
        conclude(outcome, !all.is_empty(), |output| {
            if self.list {
                list(output, &all, &runner.specs)?;
            }
            summary(&all, &runner.specs).write(output)
        })
    }
}

impl Attempts<'_> {
    fn is_error(&self, seat: usize) -> bool {
        self.games[seat]
            .last_move()
            .is_none_or(|mv| !self.row.keeping_moves.contains(&mv))
    }
}

fn list(output: &mut impl Write, all: &[Attempts], specs: &[PlayerSpec]) -> io::Result<()> {
    for attempts in all {
        for (seat, spec) in specs
            .iter()
            .enumerate()
            .filter(|&(seat, _)| attempts.is_error(seat))
        {
            let played = attempts.games[seat]
                .last_move()
                .map_or("none".into(), |mv| mv.to_string());
            writeln!(output, "{}\t{}\t{played}", attempts.row.position, spec.name)?;
        }
    }
    Ok(())
}

fn summary(all: &[Attempts], specs: &[PlayerSpec]) -> ResultTable {
    let names = specs.iter().map(|spec| spec.name.as_str());
    let mut table = ResultTable::new(std::iter::once("Positions").chain(names));
    let last_ply = placements(&all[0].row.position);
    let mut errors_where = |label: &str, belongs: &dyn Fn(&VariantPosition) -> bool| {
        let chosen = || {
            all.iter()
                .filter(|attempts| belongs(&attempts.row.position))
        };
        let errors = (0..specs.len()).map(|seat| chosen().filter(|a| a.is_error(seat)).count());
        if chosen().next().is_some() {
            table.row(label, std::iter::once(chosen().count()).chain(errors));
        }
    };
    errors_where("Errors", &|_| true);
    for (phase, name) in PHASES.into_iter().zip(PHASE_NAMES) {
        let in_phase = |position: &VariantPosition| position.phase(position.turn()) == phase;
        errors_where(&format!("  {name}"), &in_phase);
        for ply in 1..=last_ply {
            let at_ply =
                |position: &VariantPosition| in_phase(position) && next_ply(position) == ply;
            errors_where(&format!("    Move {ply}"), &at_ply);
        }
    }
    let mean_time = |seat: usize| {
        let mut times = MoveTimes::default();
        all.iter()
            .for_each(|a| times.add(a.games[seat].times[a.row.position.turn()]));
        times.mean()
    };
    table.row(
        "Milliseconds a move",
        std::iter::once(String::new()).chain((0..specs.len()).map(mean_time)),
    );
    table
}

fn placements(position: &VariantPosition) -> u8 {
    2 * position.rules().variant.men()
}

/// Which placement comes next, from 1, or one more than the game has after the last.
fn next_ply(position: &VariantPosition) -> u8 {
    placements(position) + 1 - position.hand(Side::White) - position.hand(Side::Black)
}
