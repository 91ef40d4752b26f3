//! How a game ends.

use std::fmt;

use crate::{QUIET_LIMIT, Side};

/// The end of a game under the rules. Resigning and agreeing a draw are up to the players, and
/// are not outcomes of a position.
///
/// ```
/// use merels_rules::{Position, Reason, Side};
///
/// let position: Position = "WWW/.B./B../WB...B/..B/.../WB. w 0 0 0".parse()?;
/// let outcome = position.outcome().unwrap();
/// assert_eq!(outcome.winner(), Some(Side::Black));
/// assert_eq!(outcome.reason(), Reason::Blockade);
/// assert_eq!(outcome.result(), "0-1");
/// assert_eq!(outcome.to_string(), "Black wins: White cannot move");
/// # Ok::<(), merels_rules::ParsePositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(crate) reason: Reason,
    pub(crate) winner: Option<Side>,
}

impl Outcome {
    /// The side that won, or `None` for a draw.
    #[inline]
    pub const fn winner(self) -> Option<Side> {
        self.winner
    }

    /// The rule that ended the game.
    #[inline]
    pub const fn reason(self) -> Reason {
        self.reason
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub const fn result(self) -> &'static str {
        match self.winner {
            Some(Side::White) => "1-0",
            Some(Side::Black) => "0-1",
            None => "1/2-1/2",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.winner, self.reason) {
            (None, _) => write!(f, "Draw: {QUIET_LIMIT} moves without a man placed or taken"),
            (Some(side), Reason::Blockade) => write!(f, "{side} wins: {} cannot move", !side),
            (Some(side), _) => write!(f, "{side} wins: {} has only two men", !side),
        }
    }
}

/// The rule that ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The loser has two men left, hand and board together.
    TwoMen,
    /// The loser is to move and cannot.
    Blockade,
    /// [`QUIET_LIMIT`] moves in a row neither placed nor removed a man.
    QuietMoves,
}

impl Reason {
    /// `two-men`, `blockade` or `quiet-moves`.
    pub const fn name(self) -> &'static str {
        match self {
            Reason::TwoMen => "two-men",
            Reason::Blockade => "blockade",
            Reason::QuietMoves => "quiet-moves",
        }
    }
}
