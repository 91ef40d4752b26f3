//! Games between people.
//!
//! A transaction locks in this order: the heartbeat, one key or tournament, games by id, accounts by id. Only a
//! guest who signs in takes an account before games, and PostgreSQL then undoes one of the two.

mod commands;
pub mod feed;
mod invitations;
pub(super) mod lists;
mod pairing;
pub(super) mod rows;
mod transaction;
mod uptime;
mod wakeups;

pub use self::commands::{Actor, Request};
pub use self::invitations::Proposal;
pub(super) use self::rows::LOCK_ORDER;
pub(super) use self::transaction::GamesTransaction;
pub use self::wakeups::EVENTS_PER_READ;
