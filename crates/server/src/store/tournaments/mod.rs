//! Tournaments.
//!
//! A game's commit never touches its tournament. Instead each reading of a tournament takes in the
//! results of the games that have ended, and each change stores them. A change locks the tournament
//! before any game.

mod change;
mod games;
mod lists;
mod rows;

pub(super) use self::lists::{adopt_entries, erase_entries};
