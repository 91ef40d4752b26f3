//! Players that run in this process.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use merels_engine::{Bot, Observer, Seed};
use merels_rules::{Morris, VariantGame, VariantMove};
use merels_uci::{Engine, Setting};

use super::{Clocks, Player, PlayerLimits, TimedMove};
use crate::interrupt;

pub struct BuiltIn {
    pub engine: Engine,
    pub limits: PlayerLimits,
    /// Whether it keeps a seed of its own for all games.
    pub has_seed: bool,
}

impl Player for BuiltIn {
    fn new_game(&mut self, seed: Seed) -> Result<()> {
        if !self.has_seed {
            self.engine.set(Setting::Seed(seed))?;
        }
        self.engine.new_game();
        self.engine.prepare()
    }

    fn choose(&mut self, game: &VariantGame, clocks: &Clocks) -> Result<TimedMove> {
        let (started, position) = (Instant::now(), game.position());
        let (moves, limits) = (
            position.legal_moves(),
            self.limits.for_move(position, clocks[position.turn()]),
        );
        let answer = self
            .engine
            .choose(game, &moves, limits, &mut Interruptible(started))?;
        Ok(TimedMove {
            mv: answer.context("the game is over")?.mv,
            elapsed: started.elapsed(),
        })
    }
}

/// Watches a search that began at this instant.
struct Interruptible(Instant);

impl Observer for Interruptible {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    fn should_stop(&self) -> bool {
        interrupt::is_pending()
    }
}

pub struct LadderBot(pub Bot, pub Seed);

impl Player for LadderBot {
    fn new_game(&mut self, seed: Seed) -> Result<()> {
        self.1 = seed;
        Ok(())
    }

    fn choose(&mut self, game: &VariantGame, _: &Clocks) -> Result<TimedMove> {
        let started = Instant::now();
        Ok(TimedMove {
            mv: self.0.choose(self.1, game).context("the game is over")?,
            elapsed: started.elapsed(),
        })
    }
}

/// Closes a mill if it can, else blocks a line of two, else moves at random.
#[derive(Default)]
pub struct Novice(fastrand::Rng);

impl Player for Novice {
    fn new_game(&mut self, seed: Seed) -> Result<()> {
        self.0.seed(seed.bits());
        Ok(())
    }

    fn choose(&mut self, game: &VariantGame, _: &Clocks) -> Result<TimedMove> {
        let (started, position) = (Instant::now(), game.position());
        let blocks = position.board().completions(position.theirs());
        let priority = |mv: &VariantMove| (mv.takes(), !mv.takes() && blocks.contains(mv.to()));
        let mut moves = position.legal_moves();
        self.0.shuffle(&mut moves);
        Ok(TimedMove {
            mv: moves
                .iter()
                .copied()
                .max_by_key(priority)
                .context("the game is over")?,
            elapsed: started.elapsed(),
        })
    }
}
