//! Everything that is decided about a game between people, with no I/O: a [`Game`], a [`Command`]
//! and the time give [`Event`]s.
//!
//! This crate serves `merels-server`, and is no stable interface: any release may change it.
//! What it serialises is stored and sent, and does stay.

#![doc(hidden)]
#![allow(missing_docs, reason = "no public interface")]

mod command;
mod event;
mod game;
pub mod pairing;
pub mod rating;
mod rules;
mod terms;
pub mod tournament;
mod uptime;

pub use command::{Action, Command, Offer, Phrase, Refusal};
pub use event::{ClockReading, Ending, Event, Numbered, Offers, Reason, SideName};
pub use game::{Game, MAX_MOVES, Status};
pub use rules::{rated_rules, rating_pool};
pub use terms::{Terms, TermsError, TimeControl};
pub use uptime::{Pace, Uptime};

/// Milliseconds. As a moment, it is [play time](Uptime::play_time) unless it says otherwise.
pub type Millis = i64;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const DAY: Millis = 24 * 60 * MINUTE;
