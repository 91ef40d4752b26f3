//! Deadlines. A connection that has gone silent reports no error, so all work has one.

use std::time::Duration;

use super::Database;
use super::error::{StoreError, StoreResult};

pub const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
const OPERATION_TIMEOUT: Duration = Duration::from_secs(10);
const MAINTENANCE_TIMEOUT: Duration = Duration::from_secs(10 * 60);

impl Database {
    /// Runs one operation of a request, from the wait for a connection to the commit.
    pub(super) async fn run<T>(
        &self,
        work: impl Future<Output = sqlx::Result<T>>,
    ) -> StoreResult<T> {
        let outcome = within(OPERATION_TIMEOUT, work).await;
        if outcome.as_ref().is_err_and(StoreError::is_refused_write) {
            self.refused_writes.record();
        }
        outcome
    }
}

/// Runs one step that may go through a whole table.
pub async fn maintenance<T>(step: impl Future<Output = sqlx::Result<T>>) -> StoreResult<T> {
    within(MAINTENANCE_TIMEOUT, step).await
}

pub async fn within<T>(
    limit: Duration,
    work: impl Future<Output = sqlx::Result<T>>,
) -> StoreResult<T> {
    match tokio::time::timeout(limit, work).await {
        Ok(result) => result.map_err(StoreError::Driver),
        Err(_) => Err(StoreError::Timeout(limit)),
    }
}
