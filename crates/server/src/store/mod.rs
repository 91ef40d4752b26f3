//! Storage. One set of statements serves SQLite and PostgreSQL.
//!
//! A transaction that changes an account's data first locks the account, then takes its seed or
//! its name's skeleton, then the rows of `score_counts` in ascending order. So no two can wait for
//! each other.

mod accounts;
mod backend;
mod backup;
mod batch;
pub mod copy;
mod deadline;
mod error;
mod health;
mod locked_account;
mod moderation;
mod names;
mod open;
mod pool;
mod postgres_url;
mod profiles;
mod purge;
mod ranks;
mod read_only;
mod schema;
mod score_counts;
mod sessions;
mod suspects;
mod throttles;
mod url;
mod wins;

pub use self::error::{StoreError, StoreResult};
use self::health::RefusedWrites;
pub use self::health::Unhealthy;
use self::pool::Pool;
pub use self::url::DatabaseUrl;

/// An open database of accounts and wins. Clones share its connections.
#[derive(Clone)]
pub struct Database {
    /// Apart from the writers, so that the leaderboard never queues behind a commit.
    readers: Pool,
    writers: Pool,
    refused_writes: RefusedWrites,
}

impl Database {
    /// Waits for the work under way, then closes every connection.
    pub async fn close(self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}
