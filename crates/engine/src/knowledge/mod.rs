//! What a search knows of a game beyond its rules.

mod handcrafted;
mod learned;

use merels_rules::Value;

pub(crate) use self::handcrafted::Handcrafted;
pub(crate) use self::learned::Learned;

/// Guesses about positions of type `P`, and the proofs that hold under their rules.
pub(crate) trait Knowledge<P> {
    /// A guess for the side to move, on the scale of [`Score::Estimate`](crate::Score). The game
    /// must not be over.
    fn evaluate(&mut self, position: &P) -> i32;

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
