//! What is spelt differently for SQLite and for PostgreSQL.

use sqlx::AnyConnection;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    Sqlite,
    Postgres,
}

impl Backend {
    /// For each connection of a pool.
    pub fn settings(self) -> &'static str {
        match self {
            // An acknowledged win must outlast a power cut, which on macOS takes `fullfsync`.
            // Mapping spares a system call a page.
            Self::Sqlite => {
                "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
                 PRAGMA mmap_size = 2000000000"
            }
            // A server that is cut off in a transaction must not keep its locks from the others.
            Self::Postgres => {
                "SET idle_in_transaction_session_timeout = '10s'; SET lock_timeout = '8s'"
            }
        }
    }

    /// For the connection that upgrades the schema, which may have to wait for another's upgrade.
    pub fn upgrade_settings(self) -> &'static str {
        match self {
            Self::Sqlite => "PRAGMA busy_timeout = 60000",
            Self::Postgres => "SET lock_timeout = '60s'",
        }
    }

    /// For a transaction that spends much of its time waiting for another database.
    pub async fn allow_pauses(self, tx: &mut AnyConnection) -> sqlx::Result<()> {
        if self == Self::Postgres {
            let set = sqlx::raw_sql("SET LOCAL idle_in_transaction_session_timeout = '10min'");
            set.execute(tx).await?;
        }
        Ok(())
    }

    /// Has writing transactions that name the same `key` take turns, as on SQLite all do.
    pub async fn lock_key(self, tx: &mut AnyConnection, key: &str) -> sqlx::Result<()> {
        if self == Self::Postgres {
            sqlx::query("SELECT 1 FROM pg_advisory_xact_lock(hashtextextended($1, 0))")
                .bind(key)
                .execute(tx)
                .await?;
        }
        Ok(())
    }

    /// Ends a `SELECT` whose one row is about to change. On SQLite the writer has them all.
    pub fn for_update(self) -> &'static str {
        match self {
            Self::Sqlite => "",
            Self::Postgres => "FOR UPDATE",
        }
    }

    /// The same for several rows of one table, which all transactions must take in one order.
    pub fn lock_in_order(self, table: &str, key: &str) -> String {
        match self {
            Self::Sqlite => String::new(),
            Self::Postgres => format!("ORDER BY {table}.{key} FOR NO KEY UPDATE OF {table}"),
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
