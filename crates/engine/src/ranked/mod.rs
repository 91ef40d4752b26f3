//! The levels whose moves a server can derive again.
//!
//! Each version lives in a module of its own and never changes once it is released: old wins must
//! stay verifiable. None of them may use Master's code, a clock or floating point.

mod v1;

use merels_rules::{Game, Move, VariantGame, VariantMove};

use crate::{RankedLevel, Seed, unranked};

/// The code behind a version. A new one needs its own arm in [`RankedPlayer::choose`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Version {
    V1 = 1,
}

/// The versions that `level` has had, the oldest first.
const fn versions(level: RankedLevel) -> &'static [Version] {
    match level {
        RankedLevel::Easy | RankedLevel::Normal | RankedLevel::Expert => &[Version::V1],
    }
}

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
    version: Version,
}

/// A version of a level that this release does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{level} has no version {version}: the newest is {}", RankedPlayer::newest(*.level).version())]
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
        let known = versions(level)
            .iter()
            .find(|&&known| known as u32 == version);
        known
            .map(|&version| RankedPlayer { level, version })
            .ok_or(UnknownVersion { level, version })
    }

    /// The version of `level` that new games should use.
    pub const fn newest(level: RankedLevel) -> RankedPlayer {
        RankedPlayer {
            level,
            version: versions(level)[versions(level).len() - 1],
        }
    }

    /// The level that it plays.
    pub const fn level(self) -> RankedLevel {
        self.level
    }

    /// The version of that level.
    pub const fn version(self) -> u32 {
        self.version as u32
    }

    /// Its move in `game`, or `None` if the game is over. The work is bounded for any position.
    pub fn choose(self, seed: Seed, game: &Game) -> Option<Move> {
        match self.version {
            Version::V1 => v1::choose(self.level, seed, game.position()),
        }
    }

    /// Its move in a game of any rules. Only the standard game's moves are fixed by the version.
    pub fn choose_in(self, seed: Seed, game: &VariantGame) -> Option<VariantMove> {
        match game.as_standard() {
            Some(standard) => self.choose(seed, &standard).map(Into::into),
            None => unranked::choose(self.level, seed, game),
        }
    }
}
