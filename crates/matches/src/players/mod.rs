//! Whoever can take a seat: our levels, two yardsticks, and other programs.

mod built_in;
mod external;
mod limits;
mod process;
mod process_tree;
mod sanmill;
mod spec;

use std::fmt;
use std::time::Duration;

use anyhow::Result;
use merels_engine::Seed;
use merels_rules::{BySide, VariantGame, VariantMove};

pub use self::limits::{Clock, PlayerLimits};
pub use self::sanmill::RULE_GAP;
pub use self::spec::{PLAYER_HELP, PlayerSpec};

pub trait Player: Send {
    /// Gets ready for a game that owes nothing to the last.
    fn new_game(&mut self, seed: Seed) -> Result<()>;

    /// A move for `game`, which is not over. Nobody has checked that it is legal.
    ///
    /// The error is a [`Forfeit`] if the fault is the player's own.
    fn choose(&mut self, game: &VariantGame, clocks: &Clocks) -> Result<TimedMove>;
}

/// The clocks of the sides that play by one.
pub type Clocks = BySide<Option<Clock>>;

pub struct TimedMove {
    pub mv: VariantMove,
    pub elapsed: Duration,
}

/// What loses a game outside the rules of the board.
#[derive(Clone, Debug)]
pub struct Forfeit(pub String);

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Forfeit {}
