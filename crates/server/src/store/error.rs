//! How work on the database fails.

use std::time::Duration;

/// It has no `From<sqlx::Error>`: the way from a statement to a service leads through a
/// [deadline](super::deadline).
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database did not answer within {} seconds", .0.as_secs())]
    Timeout(Duration),
    #[error("{0}")]
    Driver(sqlx::Error),
}

pub type StoreResult<T> = Result<T, StoreError>;

impl StoreError {
    /// Whether the same work may succeed later. If not, the fault is this program's.
    pub fn is_transient(&self) -> bool {
        use sqlx::Error::*;
        // PostgreSQL's class 22 is bad data, 23 a broken constraint and 42 a bad statement.
        let ours = |code: &str| code.len() == 5 && ["22", "23", "42"].contains(&&code[..2]);
        match self {
            Self::Timeout(_) => true,
            Self::Driver(Database(error)) => {
                error.kind() == sqlx::error::ErrorKind::Other
                    && !error.code().is_some_and(|code| ours(&code))
            }
            Self::Driver(cause) => {
                matches!(
                    cause,
                    Io(_) | Tls(_) | Protocol(_) | PoolTimedOut | PoolClosed | BeginFailed
                )
            }
        }
    }
}
