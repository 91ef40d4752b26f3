//! `merels bench wins`: won positions, played to their end.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use merels_engine::Seed;
use merels_rules::{Morris, Side, VariantGame, VariantPosition};
use merels_tablebase::{Value, Verdict};

use crate::players::PlayerSpec;
use crate::positions;
use crate::referee::{MatchGame, MoveTimes};
use crate::report::{ResultTable, progress, warn_of_forfeit};
use crate::runner::{PlayerSet, RunOptions, Runner, conclude, half_points, seats};

#[derive(clap::Args)]
pub struct Wins {
    /// Positions that the side to move wins. Rows with another value are left out
    file: PathBuf,
    /// The players, who each play every position
    #[arg(required = true, value_name = "PLAYER")]
    players: Vec<PlayerSpec>,
    /// Their opponent
    #[arg(long, value_name = "PLAYER", default_value = "perfect")]
    defender: PlayerSpec,
    /// Against the perfect defender, end a game at its first slip: faster, but losses go uncounted
    #[arg(long)]
    slips_only: bool,
    #[command(flatten)]
    run_options: RunOptions,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    /// Lost, drawn and won.
    games: [u32; 3],
    forfeits: u32,
    times: MoveTimes,
}

impl Wins {
    pub fn run(self) -> Result<()> {
        let mut rows = positions::read(&self.file, self.run_options.rules)?;
        rows.retain(|row| row.value.is_none_or(|value| value == Value::Win));
        ensure!(
            !rows.is_empty(),
            "{}: it holds no won position",
            self.file.display()
        );
        ensure!(
            !self.slips_only || self.defender.is_perfect(),
            "--slips-only needs the perfect defender"
        );
        let runner = Runner::new(
            self.players.iter().chain([&self.defender]),
            &self.run_options,
        )?;
        let defender = self.players.len();
        let (mut tallies, bar) = (
            vec![Tally::default(); defender],
            progress(rows.len() as u32),
        );
        let play = |players: &mut PlayerSet, index: u32| {
            let (start, seed) = (
                rows[index as usize].position,
                Seed::new(runner.rng(index).u64(..)),
            );
            let play = |seat| self.play_out(&runner, players, start, seat, seed);
            (0..defender).map(play).collect::<Result<Vec<_>>>()
        };
        let outcome = runner.run(rows.len() as u32, play, |games| {
            for (seat, (played, points)) in games.iter().enumerate() {
                let attacker = played.game.start().turn();
                let last = seats(attacker, seat, defender)[played.turn()];
                warn_of_forfeit(&bar, played, &runner.specs[last].name);
                tallies[seat].games[*points] += 1;
                tallies[seat].forfeits += u32::from(played.forfeit.is_some());
                tallies[seat].times.add(played.times[attacker]);
            }
            bar.inc(1);
            Ok(ControlFlow::Continue(()))
        });
        bar.finish_and_clear();
        conclude(outcome, tallies[0].games != [0; 3], |output| {
            self.summary(&runner, &tallies).write(output)
        })
    }

    /// The game, and the half points of the player at `seat`.
    fn play_out(
        &self,
        runner: &Runner,
        players: &mut PlayerSet,
        start: VariantPosition,
        seat: usize,
        seed: Seed,
    ) -> Result<(MatchGame, usize)> {
        let attacker = start.turn();
        let mut known = None;
        let is_settled = |game: &VariantGame| {
            known = self.certain_points(runner, game, attacker)?;
            Ok(known.is_some())
        };
        let seats = seats(attacker, seat, self.players.len());
        let played = players.play(VariantGame::from_position(start), seats, seed, is_settled)?;
        let points = played.result().map(|result| half_points(result, attacker));
        Ok((played, points.or(known).unwrap_or(1)))
    }

    /// The perfect defender never gives back what it has been given.
    fn certain_points(
        &self,
        runner: &Runner,
        game: &VariantGame,
        attacker: Side,
    ) -> Result<Option<usize>> {
        let tables = runner
            .tables
            .as_ref()
            .filter(|_| self.defender.is_perfect());
        let Some(tables) = tables.filter(|_| game.position().turn() != attacker) else {
            return Ok(None);
        };
        Ok(match tables.verdict_in(game)?.map(Verdict::value) {
            Some(Value::Win) => Some(0),
            Some(Value::Draw) if self.slips_only => Some(1),
            _ => None,
        })
    }

    fn summary(&self, runner: &Runner, tallies: &[Tally]) -> ResultTable {
        let mut table = ResultTable::new(
            runner.specs[..tallies.len()]
                .iter()
                .map(|spec| spec.name.as_str()),
        );
        table.row(
            "Positions",
            tallies.iter().map(|tally| tally.games.iter().sum::<u32>()),
        );
        table.row("Won", tallies.iter().map(|tally| tally.games[2]));
        table.row(
            "Slipped",
            tallies.iter().map(|tally| tally.games[0] + tally.games[1]),
        );
        if !self.slips_only {
            table.row("  Lost", tallies.iter().map(|tally| tally.games[0]));
        }
        table.row(
            "Forfeits of either side",
            tallies.iter().map(|tally| tally.forfeits),
        );
        table.row(
            "Milliseconds a move",
            tallies.iter().map(|tally| tally.times.mean()),
        );
        table
    }
}
