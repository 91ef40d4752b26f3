//! Games between people.
//!
//! A transaction locks in this order: the heartbeat, one key, games by id, accounts by id.

mod commands;
pub mod feed;
mod invitations;
mod lists;
mod rows;
mod transaction;
mod uptime;
mod wakeups;

pub use self::commands::{Actor, Request};
pub use self::invitations::Proposal;
pub use self::wakeups::EVENTS_PER_READ;
