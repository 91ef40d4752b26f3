//! The levels whose moves a server can derive again.
//!
//! Each version lives in a module of its own and never changes once it is released: old wins must
//! stay verifiable. Nothing here may use Master's code, a clock or floating point.

mod v1;

use merels_rules::{Game, Move};

use crate::{RankedLevel, Seed};

const NEWEST_VERSION: u32 = 1;

/// One version of Easy, Normal or Expert. It keeps no state from move to move.
///
/// ```
/// use merels_engine::{RankedLevel, RankedPlayer, Seed};
/// use merels_rules::Game;
///
/// let normal = RankedPlayer::new(RankedLevel::Normal, 1)?;
/// let first = normal.choose(Seed::new(1), &Game::new());
/// assert!(first.is_some());
/// assert_eq!(normal.choose(Seed::new(1), &Game::new()), first);
/// # Ok::<(), merels_engine::UnknownVersion>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RankedPlayer {
    level: RankedLevel,
    version: u32,
}

/// A version of a level that this release does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{level} has no version {version}: the newest is {NEWEST_VERSION}")]
pub struct UnknownVersion {
    level: RankedLevel,
    version: u32,
}

impl RankedPlayer {
    /// A given version of `level`. Versions start at 1.
    ///
    /// # Errors
    ///
    /// If there is no such version.
    pub fn new(level: RankedLevel, version: u32) -> Result<RankedPlayer, UnknownVersion> {
        match version {
            1..=NEWEST_VERSION => Ok(RankedPlayer { level, version }),
            _ => Err(UnknownVersion { level, version }),
        }
    }

    /// The version of `level` that new games should use.
    pub const fn newest(level: RankedLevel) -> RankedPlayer {
        RankedPlayer {
            level,
            version: NEWEST_VERSION,
        }
    }

    /// The level that it plays.
    pub const fn level(self) -> RankedLevel {
        self.level
    }

    /// The version of that level.
    pub const fn version(self) -> u32 {
        self.version
    }

    /// Its move in `game`, or `None` if the game is over. The work is bounded for any position.
    pub fn choose(self, seed: Seed, game: &Game) -> Option<Move> {
        v1::choose(self.level, seed, game.position())
    }
}
