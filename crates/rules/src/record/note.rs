//! What was read otherwise than it was written.

use std::fmt;

/// Something about a record that its reader should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Note {
    /// The game goes on where its rules would draw it, so it is read without that draw.
    PlayedPastDraw,
    /// Two mills at once take two men, so it is read as `double=2`.
    TwoRemovals,
    /// Black moves first. The moves, the players and the result are read with the colours swapped.
    ColoursSwapped,
    /// The game ends on the board with another result than the record states. The board's holds.
    ResultDisagrees,
    /// Its settings draw an endgame sooner than the rules that it is read by, or give a full board a winner.
    OtherEnding,
}

impl Note {
    /// A name for programs, such as `played-past-draw`.
    pub const fn name(self) -> &'static str {
        match self {
            Note::PlayedPastDraw => "played-past-draw",
            Note::TwoRemovals => "two-removals",
            Note::ColoursSwapped => "colours-swapped",
            Note::ResultDisagrees => "result-disagrees",
            Note::OtherEnding => "other-ending",
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Note::PlayedPastDraw => {
                "the game plays on past a draw, so it is read without that rule"
            }
            Note::TwoRemovals => "two mills at once take two men, so it is read as double=2",
            Note::ColoursSwapped => "Black moves first, so it is read with the colours swapped",
            Note::OtherEnding => {
                "its settings for an endgame or a full board are none of ours, and are passed over"
            }
            Note::ResultDisagrees => {
                "the record's result disagrees with the board, whose result holds"
            }
        })
    }
}
