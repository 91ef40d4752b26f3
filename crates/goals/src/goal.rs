//! Goals and their text.

use std::fmt;
use std::str::FromStr;

/// The search is exhaustive, so its time grows by a factor of 10 to 50 with each move.
const MAX_MOVES: u8 = 4;

/// A task for the side to move. Numbers count that side's own moves, and the opponent resists as
/// well as it can. Winning the game reaches every goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// `move`: make any legal move.
    Move,
    /// `threat`: be ready to close a mill on the next move.
    Threat,
    /// `cross-point`: take a point with four neighbours.
    CrossPoint,
    /// `free`: have as many slides as any move gives.
    Free,
    /// `restrict`: leave the opponent as few slides as any move does.
    Restrict,
    /// `mill N`: take a man within so many moves.
    Mill(u8),
    /// `two-mills N`: take two men within so many moves.
    TwoMills(u8),
    /// `win N`: win the game within so many moves.
    Win(u8),
    /// `draw N`: last until the quiet moves draw, which is within so many moves.
    Draw(u8),
    /// `safe N`: make a move after which the opponent cannot reach `mill N`.
    Safe(u8),
}

impl Goal {
    const fn parts(self) -> (&'static str, Option<u8>) {
        match self {
            Goal::Move => ("move", None),
            Goal::Threat => ("threat", None),
            Goal::CrossPoint => ("cross-point", None),
            Goal::Free => ("free", None),
            Goal::Restrict => ("restrict", None),
            Goal::Mill(moves) => ("mill", Some(moves)),
            Goal::TwoMills(moves) => ("two-mills", Some(moves)),
            Goal::Win(moves) => ("win", Some(moves)),
            Goal::Draw(moves) => ("draw", Some(moves)),
            Goal::Safe(moves) => ("safe", Some(moves)),
        }
    }

    /// How many moves one has to look ahead.
    pub fn horizon(self) -> u8 {
        self.parts().1.unwrap_or(1)
    }

    /// The same task with one move less for it, if it is one that takes several.
    pub fn shortened(self) -> Option<Goal> {
        match self {
            Goal::Mill(moves @ 2..) => Some(Goal::Mill(moves - 1)),
            Goal::TwoMills(moves @ 3..) => Some(Goal::TwoMills(moves - 1)),
            Goal::Win(moves @ 2..) => Some(Goal::Win(moves - 1)),
            Goal::Draw(moves @ 2..) => Some(Goal::Draw(moves - 1)),
            _ => None,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parts() {
            (name, Some(moves)) => write!(f, "{name} {moves}"),
            (name, None) => f.write_str(name),
        }
    }
}

/// Text that names no [`Goal`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a goal such as `threat` or `mill 2`, with at most {MAX_MOVES} moves")]
pub struct ParseGoalError(String);

impl FromStr for Goal {
    type Err = ParseGoalError;

    fn from_str(text: &str) -> Result<Goal, ParseGoalError> {
        use Goal::*;
        let counted = (1..=MAX_MOVES)
            .flat_map(|moves| [Mill, TwoMills, Win, Draw, Safe].map(|goal| goal(moves)));
        ([Move, Threat, CrossPoint, Free, Restrict].into_iter())
            .chain(counted)
            .find(|goal| goal.to_string() == text)
            .ok_or_else(|| ParseGoalError(text.to_owned()))
    }
}
