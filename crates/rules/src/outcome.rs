//! How a game ends.

use std::fmt;

use crate::Side;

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
    reason: Reason,
    winner: Option<Side>,
    /// The loser's men, or the quiet moves that drew.
    count: u8,
}

impl Outcome {
    #[inline]
    pub(crate) fn loss(loser: Side, reason: Reason, men: u8) -> Outcome {
        Outcome {
            reason,
            winner: Some(!loser),
            count: men,
        }
    }

    #[inline]
    pub(crate) const fn draw(reason: Reason, quiet: u8) -> Outcome {
        Outcome {
            reason,
            winner: None,
            count: quiet,
        }
    }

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
            (None, Reason::Repetition) => write!(f, "Draw: the same position for the third time"),
            (None, Reason::FullBoard) => write!(f, "Draw: the board is full"),
            (None, _) => write!(
                f,
                "Draw: {} moves without a man placed or taken",
                self.count
            ),
            (Some(side), Reason::Blockade) => write!(f, "{side} wins: {} cannot move", !side),
            (Some(side), _) if self.count < 2 => {
                write!(f, "{side} wins: {} has only one man", !side)
            }
            (Some(side), _) => write!(f, "{side} wins: {} has only two men", !side),
        }
    }
}

/// The rule that ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The loser has two men or fewer, hand and board together.
    TwoMen,
    /// The loser is to move and cannot.
    Blockade,
    /// So many moves in a row neither placed nor removed a man as the rules allow:
    /// [`QUIET_LIMIT`](crate::QUIET_LIMIT) in the standard game.
    QuietMoves,
    /// Under `repetition=3`, the same position stands for the third time.
    Repetition,
    /// No point is empty.
    FullBoard,
}

impl Reason {
    /// `two-men`, `blockade`, `quiet-moves`, `repetition` or `full-board`.
    pub const fn name(self) -> &'static str {
        match self {
            Reason::TwoMen => "two-men",
            Reason::Blockade => "blockade",
            Reason::QuietMoves => "quiet-moves",
            Reason::Repetition => "repetition",
            Reason::FullBoard => "full-board",
        }
    }
}
