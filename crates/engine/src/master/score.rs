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
    /// A guess, in hundredths of a man.
    Estimate(i32),
    /// A forced win within so many moves of both sides.
    Win(u32),
    /// A forced loss within so many moves of both sides.
    Loss(u32),
}

impl Score {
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
pub(super) fn delayed(value: i32, plies: i32) -> i32 {
    if value.abs() >= PROVEN {
        value - value.signum() * plies
    } else {
        value
    }
}
