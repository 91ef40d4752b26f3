//! What a search knows of a game beyond its rules.

mod cache;
mod handcrafted;
mod learned;

use merels_rules::Value;

pub(crate) use self::cache::{Cached, GuessCache};
pub(crate) use self::handcrafted::Handcrafted;
pub(crate) use self::learned::Learned;

/// What a position seems to be worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Guess {
    /// On the scale of [`Score::Estimate`](crate::Score).
    pub score: i32,
    /// How surely it is a draw: twice the log-odds against the likelier other result, or 0.
    pub calm: i32,
}

impl From<i32> for Guess {
    #[inline]
    fn from(score: i32) -> Guess {
        Guess { score, calm: 0 }
    }
}

/// Guesses about positions of type `P`, and the proofs that hold under their rules.
pub(crate) trait Knowledge<P> {
    /// Whether its guesses are good enough to decide which moves are searched, and how far.
    #[inline]
    fn guides(&self) -> bool {
        false
    }

    /// The game must not be over.
    fn guess(&self, position: &P) -> Guess;

    /// The moves to the end, where they are known: odd for a win, even for a loss, 0 for a draw.
    #[inline]
    fn plies_to_end(&self, _position: &P) -> Option<u8> {
        None
    }
}

/// The value of a position that ends in so many plies, or in a draw for 0.
pub(crate) fn value_of_plies(plies: u8) -> Value {
    match plies {
        0 => Value::Draw,
        _ if plies % 2 == 1 => Value::Win,
        _ => Value::Loss,
    }
}
