//! How work on the database fails.

use std::time::Duration;

/// It has no `From<sqlx::Error>`: the way from a statement to a service leads through a
/// [deadline](super::deadline).
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database did not answer within {} seconds", .0.as_secs())]
    Timeout(Duration),
    #[error("{0}{advice}", advice = advice(.0))]
    Driver(sqlx::Error),
}

pub type StoreResult<T> = Result<T, StoreError>;

impl StoreError {
    /// Whether the database is full or read-only.
    pub fn is_refused_write(&self) -> bool {
        // SQLite's READONLY, FULL and IOERR_WRITE, then PostgreSQL's like.
        matches!(self, Self::Driver(error) if has_code(error, &["8", "13", "778", "25006", "53100"]))
    }

    /// Whether PostgreSQL gave up on a lock, and so has undone the transaction.
    pub fn is_contention(&self) -> bool {
        matches!(self, Self::Driver(error) if has_code(error, &["55P03", "40P01"]))
    }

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

pub fn has_code(error: &sqlx::Error, codes: &[&str]) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    code.is_some_and(|code| codes.contains(&&*code))
}

/// What a host can do about the errors of PostgreSQL's that do not say.
fn advice(error: &sqlx::Error) -> &'static str {
    if has_code(error, &["42501"]) {
        "; the role must own the database: ALTER DATABASE name OWNER TO role"
    } else if has_code(error, &["42P05", "26000"]) {
        "; behind PgBouncer, set pool_mode = session"
    } else if error.to_string().contains("extra_float_digits") {
        "; behind PgBouncer, set ignore_startup_parameters = extra_float_digits"
    } else {
        ""
    }
}
