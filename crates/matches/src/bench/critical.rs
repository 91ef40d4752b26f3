//! `merels bench critical`: positions from new games in which most moves are wrong.

use std::collections::HashSet;
use std::io::Write;
use std::ops::ControlFlow;

use anyhow::{Context, Result, ensure};
use merels_rules::{Morris, Phase, Side, VariantGame, VariantPosition};
use merels_tablebase::{Tablebase, Value};

use crate::openings::OpeningOptions;
use crate::players::PlayerSpec;
use crate::report::{progress, warn_of_forfeit};
use crate::runner::{PlayerSet, RunOptions, Runner, conclude, seats};

/// Positions of one game are much alike, so each gives at most so many of each kind.
const MOST_OF_A_GAME: usize = 3;
/// So many games in a row with nothing new end the search.
const MOST_FRUITLESS_GAMES: u32 = 200;

#[derive(clap::Args)]
pub struct Critical {
    /// Who plays the games. Each game draws its two players from these
    #[arg(value_name = "PLAYER", default_values = ["expert", "master,nodes=20000", "normal"])]
    players: Vec<PlayerSpec>,
    /// Positions of the placing phase
    #[arg(long, value_name = "N", default_value_t = 250)]
    placing: u16,
    /// Positions of the moving and flying phases
    #[arg(long, value_name = "N", default_value_t = 250)]
    moving: u16,
    #[command(flatten)]
    openings: OpeningOptions,
    #[command(flatten)]
    run_options: RunOptions,
}

struct CriticalPosition {
    position: VariantPosition,
    row: String,
}

impl Critical {
    pub fn run(self) -> Result<()> {
        let runner = Runner::new(&self.players, &self.run_options)?;
        let tables = runner
            .tables
            .as_deref()
            .context("only --tables can tell which moves are wrong")?;
        let book = self.openings.read(runner.rules)?;
        let wanted = [self.placing, self.moving].map(usize::from);
        let bar = progress(u32::from(self.placing) + u32::from(self.moving));
        let play = |players: &mut PlayerSet, number| {
            let ((opening, seed), mut rng) = (book.opening(&runner, number)?, runner.rng(!number));
            let [white, black] = [(); 2].map(|()| rng.usize(..runner.specs.len()));
            let seats = seats(Side::White, white, black);
            let is_settled =
                |game: &VariantGame| Ok(self.moving == 0 && !is_placing(game.position()));
            let played = players.play(opening, seats, seed, is_settled)?;
            warn_of_forfeit(&bar, &played, &runner.specs[seats[played.turn()]].name);
            let mut positions = played.game.positions().to_vec();
            // A row holds no past.
            positions.retain(|position| position.times_stood() == 1);
            rng.shuffle(&mut positions);
            let (placing, moving): (Vec<_>, Vec<_>) = positions.into_iter().partition(is_placing);
            Ok([
                some_critical(tables, &placing)?,
                some_critical(tables, &moving)?,
            ])
        };
        let (mut rows, mut seen, mut fruitless_games) =
            ([Vec::new(), Vec::new()], HashSet::new(), 0);
        let outcome = runner.run(u32::MAX, play, |kinds| {
            fruitless_games += 1;
            for (kind, found) in kinds.into_iter().enumerate() {
                for CriticalPosition { position, row } in found {
                    if rows[kind].len() < wanted[kind] && seen.insert(position.canonical().0) {
                        rows[kind].push(row);
                        fruitless_games = 0;
                        bar.inc(1);
                    }
                }
            }
            let [placing, moving] = rows.each_ref().map(Vec::len);
            ensure!(
                fruitless_games < MOST_FRUITLESS_GAMES,
                "{MOST_FRUITLESS_GAMES} games gave nothing new after {placing} placing and {moving} \
                 moving positions: do the tables cover these games?"
            );
            Ok(if [placing, moving] == wanted {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        });
        bar.finish_and_clear();
        conclude(outcome, !seen.is_empty(), |output| {
            writeln!(output, "position\tvalue\tkeeping_moves")?;
            rows.iter()
                .flatten()
                .try_for_each(|row| writeln!(output, "{row}"))
        })
    }
}

fn is_placing(position: &impl Morris) -> bool {
    position.phase(position.turn()) == Phase::Placing
}

fn some_critical(
    tables: &Tablebase,
    positions: &[VariantPosition],
) -> Result<Vec<CriticalPosition>> {
    let found = positions
        .iter()
        .filter_map(|position| critical(tables, position).transpose());
    found.take(MOST_OF_A_GAME).collect()
}

/// A position is critical when at most half of its moves keep its value.
fn critical(tables: &Tablebase, position: &VariantPosition) -> Result<Option<CriticalPosition>> {
    let Some(value) = tables
        .value_of(position)?
        .filter(|&value| value != Value::Loss)
    else {
        return Ok(None);
    };
    let (moves, mut keeping) = (position.legal_moves(), Vec::new());
    for &mv in &moves {
        match tables.value_of(&position.play_unchecked(mv))? {
            Some(reply) if -reply == value => keeping.push(mv.to_string()),
            Some(_) => {}
            None => return Ok(None),
        }
    }
    Ok((1..=moves.len() / 2)
        .contains(&keeping.len())
        .then(|| CriticalPosition {
            position: *position,
            row: format!("{position}\t{value}\t{}", keeping.join(" ")),
        }))
}
