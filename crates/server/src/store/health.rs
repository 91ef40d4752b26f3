//! Whether the database can do its work.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::Database;
use super::deadline::within;
use super::error::StoreError;
use crate::sync::lock;

const CHECK_TIMEOUT: Duration = Duration::from_secs(3);
/// A disk with no room for a win may still have room for the check's one page.
const REFUSED_WRITE_MEMORY: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Unhealthy {
    #[error("The database does not answer.")]
    NoAnswer,
    #[error("The database cannot write: its disk may be full or read-only.")]
    CannotWrite,
    #[error("The database fails; the server's log has the cause.")]
    Failing,
}

/// When the database last refused a write.
#[derive(Clone, Default)]
pub struct RefusedWrites(Arc<Mutex<Option<Instant>>>);

impl RefusedWrites {
    pub fn record(&self) {
        *lock(&self.0) = Some(Instant::now());
    }

    fn any_recent(&self) -> bool {
        lock(&self.0).is_some_and(|at| at.elapsed() < REFUSED_WRITE_MEMORY)
    }
}

impl Database {
    /// Writes, since a database that can only read credits no win.
    pub(crate) async fn check_health(&self) -> Result<(), Unhealthy> {
        if self.refused_writes.any_recent() {
            return Err(Unhealthy::CannotWrite);
        }
        let written = within(CHECK_TIMEOUT, async {
            sqlx::query(
                "INSERT INTO health_checks AS h (id, checks) VALUES (1, 1)
                 ON CONFLICT (id) DO UPDATE SET checks = h.checks + 1",
            )
            .execute(&mut *self.writers.acquire().await?)
            .await
        });
        written.await.map(drop).map_err(|cause| {
            tracing::warn!(%cause, "the database fails its health check");
            match cause {
                StoreError::Timeout(_) | StoreError::Driver(sqlx::Error::Io(_)) => {
                    Unhealthy::NoAnswer
                }
                _ if cause.is_refused_write() => Unhealthy::CannotWrite,
                _ => Unhealthy::Failing,
            }
        })
    }
}
