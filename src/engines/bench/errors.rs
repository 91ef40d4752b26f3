//! `merels bench errors`: each player's move in positions where most moves are wrong.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, bail};
use merels_engine::Seed;
use merels_rules::{BySide, Game, MEN, Position, Side};

use crate::engines::arena::{Arena, Conditions, Team};
use crate::engines::players::Spec;
use crate::engines::positions::{self, Row};
use crate::engines::referee::{Bout, Pace};
use crate::engines::report::{PHASE_NAMES, PHASES, Table, progress, warn_of_forfeit};

#[derive(clap::Args)]
pub struct Errors {
    /// Rows of position, value and keeping_moves, as `merels bench critical` prints them
    file: PathBuf,
    /// The players, who take turns at each position
    #[arg(required = true, value_name = "PLAYER")]
    players: Vec<Spec>,
    /// Also list each error
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    conditions: Conditions,
}

/// What each player did in the position of one row.
struct Attempts<'a> {
    row: &'a Row,
    bouts: Vec<Bout>,
}

impl Errors {
    pub fn run(self) -> Result<()> {
        let rows = positions::read(&self.file)?;
        if let Some(row) = rows.iter().find(|row| row.keeping_moves.is_empty()) {
            bail!(
                "{}: line {}: the keeping moves are missing",
                self.file.display(),
                row.line
            );
        }
        let arena = Arena::new(&self.players, &self.conditions)?;
        let (mut all, bar) = (Vec::new(), progress(rows.len() as u32));
        let attempt = |team: &mut Team, index: u32| {
            let (row, seed) = (
                &rows[index as usize],
                Seed::new(arena.chance(index).u64(..)),
            );
            let one_move = |seat| {
                let (game, seats) = (Game::from_position(row.position), BySide::from_fn(|_| seat));
                team.play(game, seats, seed, |game| Ok(!game.moves().is_empty()))
            };
            let bouts = (0..arena.specs.len())
                .map(one_move)
                .collect::<Result<_>>()?;
            Ok(Attempts { row, bouts })
        };
        arena.run(rows.len() as u32, attempt, |attempts| {
            for (bout, spec) in attempts.bouts.iter().zip(&arena.specs) {
                warn_of_forfeit(&bar, bout, &spec.name);
            }
            all.push(attempts);
            bar.inc(1);
            Ok(ControlFlow::Continue(()))
        })?;
        bar.finish_and_clear();
        let mut output = io::stdout().lock();
        if self.list {
            list(&mut output, &all, &arena.specs)?;
        }
        Ok(summary(&all, &arena.specs).write(&mut output)?)
    }
}

impl Attempts<'_> {
    fn is_error(&self, seat: usize) -> bool {
        self.bouts[seat]
            .last_move()
            .is_none_or(|mv| !self.row.keeping_moves.contains(&mv))
    }
}

fn list(output: &mut impl Write, all: &[Attempts], specs: &[Spec]) -> io::Result<()> {
    for attempts in all {
        for (seat, spec) in specs
            .iter()
            .enumerate()
            .filter(|&(seat, _)| attempts.is_error(seat))
        {
            let played = attempts.bouts[seat]
                .last_move()
                .map_or("none".into(), |mv| mv.to_string());
            writeln!(output, "{}\t{}\t{played}", attempts.row.position, spec.name)?;
        }
    }
    Ok(())
}

fn summary(all: &[Attempts], specs: &[Spec]) -> Table {
    let names = specs.iter().map(|spec| spec.name.as_str());
    let mut table = Table::new(std::iter::once("Positions").chain(names));
    let mut errors_where = |label: &str, belongs: &dyn Fn(&Position) -> bool| {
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
        let in_phase = |position: &Position| position.phase(position.turn()) == phase;
        errors_where(&format!("  {name}"), &in_phase);
        for ply in 1..=2 * MEN {
            let at_ply = |position: &Position| in_phase(position) && next_ply(position) == ply;
            errors_where(&format!("    Move {ply}"), &at_ply);
        }
    }
    let pace = |seat: usize| {
        let mut pace = Pace::default();
        all.iter()
            .for_each(|a| pace.add(a.bouts[seat].pace[a.row.position.turn()]));
        pace.mean()
    };
    table.row(
        "Milliseconds a move",
        std::iter::once(String::new()).chain((0..specs.len()).map(pace)),
    );
    table
}

/// Which placement comes next, from 1 to 18, or 19 after the last.
fn next_ply(position: &Position) -> u8 {
    2 * MEN + 1 - position.hand(Side::White) - position.hand(Side::Black)
}
