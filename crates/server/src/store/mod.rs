//! Storage. One set of statements serves SQLite and PostgreSQL.
//!
//! A transaction that changes an account's data first locks the account, then takes its seed or
//! its name's skeleton, then the rows of `score_counts` in ascending order. So no two can wait for
//! each other.

mod accounts;
mod accuracy;
mod backend;
mod backup;
mod batch;
mod blocks;
mod clock;
pub mod copy;
mod deadline;
mod device_links;
mod error;
pub mod games;
mod health;
mod locked_account;
mod moderation;
mod names;
mod open;
mod passkeys;
mod players;
mod pool;
mod postgres_url;
mod profiles;
mod purge;
mod ranks;
mod ratings;
mod read_only;
mod records;
mod reset_links;
mod schema;
mod score_counts;
mod sessions;
mod suspects;
mod throttles;
mod tournaments;
mod url;
mod wins;

use std::sync::Arc;
use std::sync::atomic::AtomicI64;

pub use self::error::{StoreError, StoreResult};
use self::games::feed::Feed;
use self::health::RefusedWrites;
pub use self::health::Unhealthy;
use self::pool::Pool;
pub use self::url::DatabaseUrl;

/// An open database of accounts, wins and games. Clones share its connections.
#[derive(Clone)]
pub struct Database {
    /// Apart from the writers, so that the leaderboard never queues behind a commit.
    readers: Pool,
    writers: Pool,
    refused_writes: RefusedWrites,
    /// How far its clock is ahead of this machine's, in milliseconds.
    clock_offset: Arc<AtomicI64>,
    pub(crate) feed: Arc<Feed>,
    /// Where other servers announce their events.
    listen_at: Option<Arc<::url::Url>>,
}

impl Database {
    /// Waits for the work under way, then closes every connection.
    pub async fn close(self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}
