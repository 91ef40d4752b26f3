//! Playing one game by our rules, whatever the players do.

use std::time::Duration;

use anyhow::Result;
use merels_rules::record::GameResult;
use merels_rules::{BySide, Morris, Side, VariantGame, VariantMove};

use crate::players::{Clocks, Forfeit, Player};

/// The time that some moves took.
#[derive(Clone, Copy, Default)]
pub struct MoveTimes {
    moves: u32,
    time: Duration,
}

impl MoveTimes {
    pub fn add(&mut self, other: MoveTimes) {
        self.moves += other.moves;
        self.time += other.time;
    }

    /// Milliseconds a move, for a table.
    pub fn mean(self) -> String {
        format!(
            "{:.1}",
            self.time.as_secs_f64() * 1e3 / f64::from(self.moves.max(1))
        )
    }
}

/// A game in progress or at its end.
pub struct MatchGame {
    pub game: VariantGame,
    /// Why the side to move has lost, if the board does not show it.
    pub forfeit: Option<Forfeit>,
    pub times: BySide<MoveTimes>,
    clocks: Clocks,
}

impl MatchGame {
    pub fn new(game: VariantGame, clocks: Clocks) -> MatchGame {
        MatchGame {
            game,
            forfeit: None,
            times: BySide::default(),
            clocks,
        }
    }

    pub fn turn(&self) -> Side {
        self.game.position().turn()
    }

    pub fn result(&self) -> Option<GameResult> {
        match self.forfeit {
            Some(_) => Some(GameResult::Win(!self.turn())),
            None => self.game.outcome().map(GameResult::from),
        }
    }

    /// Has `player` make the next move, or forfeit the game.
    pub fn step(&mut self, player: &mut dyn Player) -> Result<()> {
        if let Err(error) = self.try_step(player) {
            self.forfeit = Some(error.downcast()?);
        }
        Ok(())
    }

    /// The move that was made last.
    pub fn last_move(&self) -> Option<VariantMove> {
        self.game.moves().last().copied()
    }

    fn try_step(&mut self, player: &mut dyn Player) -> Result<()> {
        let side = self.turn();
        let choice = player.choose(&self.game, &self.clocks)?;
        self.times[side].add(MoveTimes {
            moves: 1,
            time: choice.elapsed,
        });
        if let Some(clock) = &mut self.clocks[side] {
            *clock = clock
                .after(choice.elapsed)
                .ok_or(Forfeit("its time ran out".into()))?;
        }
        let illegal = |rule| Forfeit(format!("its move {} is illegal: {rule}", choice.mv));
        Ok(self.game.play(choice.mv).map_err(illegal)?)
    }
}
