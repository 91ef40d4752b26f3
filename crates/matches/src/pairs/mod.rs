//! `merels match`: two players, in pairs of games that share an opening.

mod errors;
mod results;
mod statistics;

use std::fs::{File, OpenOptions};
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use merels_engine::Seed;
use merels_rules::Side;
use merels_rules::record::{Nag, VariantRecord};

use self::errors::{MoveCheck, check_moves};
use self::results::MatchResults;
use self::statistics::Sprt;
use crate::openings::{OpeningBook, OpeningOptions};
use crate::players::{PLAYER_HELP, PlayerSpec, RULE_GAP};
use crate::referee::MatchGame;
use crate::report::{progress, warn_of_forfeit};
use crate::runner::{PlayerSet, RunOptions, Runner, conclude, seats};

/// The command line of `merels match`.
#[derive(clap::Args)]
#[command(after_help = PLAYER_HELP)]
pub struct MatchOptions {
    /// The player whose score is reported
    player: PlayerSpec,
    /// Its opponent
    #[arg(value_name = "PLAYER")]
    opponent: PlayerSpec,

    /// An even number of games [default: 100, or with --sprt as many as the test needs]
    #[arg(long, value_name = "N")]
    games: Option<u32>,
    /// Stop once it is clear whether the first player leads by HIGH Elo points or only by LOW
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Append the games to this file
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    #[command(flatten)]
    openings: OpeningOptions,
    #[command(flatten)]
    run_options: RunOptions,
}

struct RecordedGame {
    number: u32,
    seed: Seed,
    /// The side of the first player.
    first_side: Side,
    played: MatchGame,
    checks: Vec<MoveCheck>,
    met_rule_gap: bool,
}

impl MatchOptions {
    /// Plays the match, and prints its results.
    pub fn run(self) -> Result<()> {
        let games = self
            .games
            .unwrap_or(if self.sprt.is_some() { 1_000_000 } else { 100 });
        ensure!(
            games > 0 && games.is_multiple_of(2),
            "games come in pairs: --games must be even and not 0"
        );

        let runner = Runner::new([&self.player, &self.opponent], &self.run_options)?;
        let book = self.openings.read(runner.rules)?;
        let mut pgn = self.pgn.as_deref().map(open_to_append).transpose()?;
        let (mut results, bar) = (MatchResults::default(), progress(games));
        let play = |players: &mut PlayerSet, pair| play_pair(&runner, &book, players, pair);
        let outcome = runner.run(games / 2, play, |(first, second)| {
            let mut count = |recorded: RecordedGame| -> Result<usize> {
                let last = recorded.name_of(recorded.played.turn(), &runner);
                warn_of_forfeit(&bar, &recorded.played, last);
                let points = results.add_game(&recorded);
                if let Some(file) = &mut pgn {
                    let text = format!("{}\n", recorded.record(&runner)?);
                    file.write_all(text.as_bytes())
                        .context("cannot write the games")?;
                }
                Ok(points)
            };
            let points = count(first)? + count(second?)?;
            results.pairs.0[points] += 1;
            bar.set_message(results.tally());
            bar.inc(2);
            let decision = self.sprt.and_then(|test| test.decision(results.pairs));
            Ok(decision.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(())))
        });
        bar.finish_and_clear();
        conclude(outcome, results.game_count() > 0, |output| {
            results.write(output, &runner, self.sprt)
        })
    }
}

fn open_to_append(path: &Path) -> Result<File> {
    let file = OpenOptions::new().create(true).append(true).open(path);
    file.with_context(|| format!("cannot write to {}", path.display()))
}

/// The first game counts even if the second cannot be played.
fn play_pair(
    runner: &Runner,
    book: &OpeningBook,
    players: &mut PlayerSet,
    pair: u32,
) -> Result<(RecordedGame, Result<RecordedGame>)> {
    let (opening, seed) = book.opening(runner, pair)?;
    let mut play = |number, first_side| -> Result<RecordedGame> {
        let played = players.play(opening.clone(), seats(first_side, 0, 1), seed, |_| {
            Ok(false)
        })?;
        let checks = match runner.tables.as_deref() {
            Some(tables) => check_moves(tables, &played.game, opening.moves().len())?,
            None => Vec::new(),
        };
        Ok(RecordedGame {
            number,
            seed,
            first_side,
            met_rule_gap: runner
                .specs
                .iter()
                .any(|spec| spec.met_rule_gap(&played.game)),
            played,
            checks,
        })
    };
    Ok((
        play(2 * pair + 1, Side::White)?,
        play(2 * pair + 2, Side::Black),
    ))
}

impl RecordedGame {
    fn name_of<'a>(&self, side: Side, runner: &'a Runner) -> &'a str {
        &runner.specs[usize::from(side != self.first_side)].name
    }

    fn record(&self, runner: &Runner) -> Result<VariantRecord> {
        let mut record = VariantRecord::new(self.played.game.clone());
        record.set_tag("Event", "merels match")?;
        record.set_tag("Round", &self.number.to_string())?;
        record.set_tag("White", self.name_of(Side::White, runner))?;
        record.set_tag("Black", self.name_of(Side::Black, runner))?;
        record.set_tag("Seed", &self.seed.to_string())?;
        record.set_result(self.played.result());
        for check in self.checks.iter().filter(|check| check.is_error()) {
            record.add_nag(check.ply, Nag::BLUNDER)?;
        }
        if self.met_rule_gap {
            record.add_comment(0, &format!("In this game {RULE_GAP}"))?;
        }
        if let Some(forfeit) = &self.played.forfeit {
            record.set_tag("Termination", "rules infraction")?;
            let comment = format!("{} forfeits: {forfeit}", self.played.turn());
            record.add_comment(self.played.game.moves().len(), &comment)?;
        }
        Ok(record)
    }
}
