//! What is spelt differently for SQLite and for PostgreSQL.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    Sqlite,
    Postgres,
}

impl Backend {
    /// For each connection of a pool.
    pub fn settings(self) -> &'static str {
        match self {
            // An acknowledged win must outlast a power cut. Mapping spares a system call a page.
            Self::Sqlite => {
                "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA mmap_size = 2000000000"
            }
            // A server that is cut off in a transaction must not keep its locks from the others.
            Self::Postgres => {
                "SET idle_in_transaction_session_timeout = '10s'; SET lock_timeout = '8s'"
            }
        }
    }

    pub fn begin_write(self) -> &'static str {
        match self {
            Self::Sqlite => "BEGIN IMMEDIATE",
            // Each statement must see what was committed while the lock was awaited.
            Self::Postgres => "BEGIN ISOLATION LEVEL READ COMMITTED",
        }
    }

    /// For several statements that must see the database at one moment.
    pub fn begin_read(self) -> &'static str {
        match self {
            Self::Sqlite => "BEGIN",
            Self::Postgres => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        }
    }
}
