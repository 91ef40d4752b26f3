//! Scores: plain numbers inside the search, and a type that tells proof from guess outside it.

/// A win on the spot. Each move of delay takes one off.
pub(super) const WIN: i32 = 30_000;
/// Scores from here up are proven wins.
pub(super) const PROVEN: i32 = WIN - 1_000;
pub(super) const INFINITE: i32 = WIN + 1;

/// What a position is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// A guess: 100 times the log-odds of the [`expectation`](Score::expectation). 0 is level,
    /// and from about 110 a win is likelier than a draw.
    Estimate(i32),
    /// A forced win within so many moves of both sides.
    Win(u32),
    /// A forced loss within so many moves of both sides.
    Loss(u32),
}

impl Score {
    /// The result to expect with best play, from 0 for a loss over ½ for a draw to 1 for a win.
    pub fn expectation(self) -> f64 {
        match self {
            Score::Estimate(odds) => 1.0 / (1.0 + (-f64::from(odds) / 100.0).exp()),
            Score::Win(_) => 1.0,
            Score::Loss(_) => 0.0,
        }
    }

    pub(super) fn from_search(value: i32) -> Score {
        match value {
            PROVEN.. => Score::Win(WIN.abs_diff(value)),
            _ if value <= -PROVEN => Score::Loss(WIN.abs_diff(-value)),
            _ => Score::Estimate(value),
        }
    }
}

/// `value` as it reads `plies` moves further from the end of the game.
#[inline]
pub(super) fn adjust_for_ply(value: i32, plies: i32) -> i32 {
    if value.abs() >= PROVEN {
        value - value.signum() * plies
    } else {
        value
    }
}
