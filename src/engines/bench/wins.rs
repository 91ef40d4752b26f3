//! `merels bench wins`: won positions, played to their end.

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use merels_engine::Seed;
use merels_rules::{Game, Position, Side};
use merels_tablebase::Value;

use crate::engines::arena::{Arena, Conditions, Team, half_points, seats};
use crate::engines::players::Spec;
use crate::engines::positions;
use crate::engines::referee::{Bout, Pace};
use crate::engines::report::{Table, progress, warn_of_forfeit};

#[derive(clap::Args)]
pub struct Wins {
    /// Positions that the side to move wins. Rows with another value are left out
    file: PathBuf,
    /// The players, who each play every position
    #[arg(required = true, value_name = "PLAYER")]
    players: Vec<Spec>,
    /// Their opponent
    #[arg(long, value_name = "PLAYER", default_value = "perfect")]
    defender: Spec,
    /// Against the perfect defender, end a game at its first slip: faster, but losses go uncounted
    #[arg(long)]
    slips_only: bool,
    #[command(flatten)]
    conditions: Conditions,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    /// Lost, drawn and won.
    games: [u32; 3],
    forfeits: u32,
    pace: Pace,
}

impl Wins {
    pub fn run(self) -> Result<()> {
        let mut rows = positions::read(&self.file)?;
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
        let arena = Arena::new(
            self.players.iter().chain([&self.defender]),
            &self.conditions,
        )?;
        let defender = self.players.len();
        let (mut tallies, bar) = (
            vec![Tally::default(); defender],
            progress(rows.len() as u32),
        );
        let play = |team: &mut Team, index: u32| {
            let (start, seed) = (
                rows[index as usize].position,
                Seed::new(arena.chance(index).u64(..)),
            );
            let play = |seat| self.play_out(&arena, team, start, seat, seed);
            (0..defender).map(play).collect::<Result<Vec<_>>>()
        };
        arena.run(rows.len() as u32, play, |games| {
            for (seat, (bout, points)) in games.iter().enumerate() {
                let attacker = bout.game.start().turn();
                let last = seats(attacker, seat, defender)[bout.turn()];
                warn_of_forfeit(&bar, bout, &arena.specs[last].name);
                tallies[seat].games[*points] += 1;
                tallies[seat].forfeits += u32::from(bout.forfeit.is_some());
                tallies[seat].pace.add(bout.pace[attacker]);
            }
            bar.inc(1);
            Ok(ControlFlow::Continue(()))
        })?;
        bar.finish_and_clear();
        Ok(self
            .summary(&arena, &tallies)
            .write(&mut io::stdout().lock())?)
    }

    /// The game, and the half points of the player at `seat`.
    fn play_out(
        &self,
        arena: &Arena,
        team: &mut Team,
        start: Position,
        seat: usize,
        seed: Seed,
    ) -> Result<(Bout, usize)> {
        let attacker = start.turn();
        let mut known = None;
        let is_settled = |game: &Game| {
            known = self.certain_points(arena, game.position(), attacker)?;
            Ok(known.is_some())
        };
        let seats = seats(attacker, seat, self.players.len());
        let bout = team.play(Game::from_position(start), seats, seed, is_settled)?;
        let points = bout.result().map(|result| half_points(result, attacker));
        Ok((bout, points.or(known).unwrap_or(1)))
    }

    /// The perfect defender never gives back what it has been given.
    fn certain_points(
        &self,
        arena: &Arena,
        position: &Position,
        attacker: Side,
    ) -> Result<Option<usize>> {
        let tables = arena.tables.as_ref().filter(|_| self.defender.is_perfect());
        let Some(tables) = tables.filter(|_| position.turn() != attacker) else {
            return Ok(None);
        };
        Ok(match tables.value(position)? {
            Some(Value::Win) => Some(0),
            Some(Value::Draw) if self.slips_only => Some(1),
            _ => None,
        })
    }

    fn summary(&self, arena: &Arena, tallies: &[Tally]) -> Table {
        let mut table = Table::new(
            arena.specs[..tallies.len()]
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
            tallies.iter().map(|tally| tally.pace.mean()),
        );
        table
    }
}
