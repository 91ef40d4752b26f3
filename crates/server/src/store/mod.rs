//! Storage. One set of statements serves SQLite and PostgreSQL.
//!
//! A transaction that changes an account's data first locks the account, then takes its seed,
//! then the rows of `score_counts` in ascending order. So no two can wait for each other.

pub mod accounts;
pub mod copy;
mod moderation;
mod pace;
pub mod profiles;
pub mod ranks;
mod schema;
mod score_counts;
pub mod sessions;
pub mod throttles;
mod url;
pub mod wins;

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind};
use std::num::NonZero;
use std::path::Path;
use std::thread::available_parallelism;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{Any, AnyConnection, AnyPool, ConnectOptions, Connection};

pub use self::pace::Suspect;
pub use self::url::DatabaseUrl;
use crate::error::{Context, Error};
use crate::http::problem::{Code, Problem};

type Transaction = sqlx::Transaction<'static, Any>;

const CONNECT_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Backend {
    Sqlite,
    Postgres,
}

/// An open database of accounts and wins. Clones share its connections.
#[derive(Clone)]
pub struct Database {
    backend: Backend,
    /// Apart from the writers, so that the leaderboard never queues behind a commit.
    readers: AnyPool,
    writers: AnyPool,
}

impl Database {
    /// Opens a database, making its tables, and for SQLite its file, if they are not there.
    ///
    /// One from an earlier release is upgraded. One from a later release is refused untouched.
    pub async fn open_or_create(url: &DatabaseUrl) -> Result<Self, Error> {
        if let Some(path) = url.sqlite_path() {
            create_private_file(path).context(format_args!("cannot create {url}"))?;
        }
        Self::prepare(connect(url).await?, url).await
    }

    /// Like [`Self::open_or_create`], but refuses a database that Merels has never used.
    pub async fn open(url: &DatabaseUrl) -> Result<Self, Error> {
        Self::prepare(connect_to_existing(url).await?, url).await
    }

    async fn prepare(mut connection: AnyConnection, url: &DatabaseUrl) -> Result<Self, Error> {
        let upgraded = schema::upgrade(&mut connection, Backend::of(url)).await;
        let closed = connection.close().await;
        upgraded.context(format_args!("cannot use {url}"))?;
        closed.context(url)?;

        let backend = Backend::of(url);
        // SQLite has one writer at a time, and a queue here is fairer than its own retries. Its
        // readers are threads of ours, and more of them than cores only fight over its locks.
        let cores = available_parallelism().map_or(1, NonZero::get);
        let (readers, writers) = match backend {
            Backend::Sqlite => (cores.clamp(2, 6) as u32, 1),
            Backend::Postgres => (6, 4),
        };
        Ok(Self {
            backend,
            readers: pool(backend, readers).connect_lazy_with(url.options()?),
            writers: pool(backend, writers).connect_lazy_with(url.options()?),
        })
    }

    /// Waits for the work under way, then closes every connection.
    pub async fn close(self) {
        self.readers.close().await;
        self.writers.close().await;
    }

    pub(crate) async fn ping(&self) -> sqlx::Result<()> {
        sqlx::query("SELECT 1")
            .execute(&self.readers)
            .await
            .map(drop)
    }

    async fn begin_writing(&self) -> sqlx::Result<Transaction> {
        let begin = match self.backend {
            Backend::Sqlite => "BEGIN IMMEDIATE",
            // Each statement must see what was committed while the lock was awaited.
            Backend::Postgres => "BEGIN ISOLATION LEVEL READ COMMITTED",
        };
        self.writers.begin_with(begin).await
    }

    /// For several statements that must see the database at one moment.
    async fn begin_reading(&self) -> sqlx::Result<Transaction> {
        let begin = match self.backend {
            Backend::Sqlite => "BEGIN",
            Backend::Postgres => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        };
        self.readers.begin_with(begin).await
    }
}

impl Backend {
    fn of(url: &DatabaseUrl) -> Self {
        url.sqlite_path().map_or(Self::Postgres, |_| Self::Sqlite)
    }

    fn settings(self) -> &'static str {
        match self {
            // An acknowledged win must outlast a power cut. Mapping spares a system call a page.
            Self::Sqlite => {
                "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA mmap_size = 2000000000"
            }
            // A server that freezes in a transaction must not keep its locks from the others.
            Self::Postgres => {
                "SET idle_in_transaction_session_timeout = '60s'; SET lock_timeout = '10s'"
            }
        }
    }
}

async fn connect(url: &DatabaseUrl) -> Result<AnyConnection, Error> {
    sqlx::any::install_default_drivers();
    let attempt = format!("cannot open {url}");
    let connected = tokio::time::timeout(CONNECT_TIME * 3, url.options()?.connect()).await;
    connected
        .map_err(|_| "it does not answer")
        .context(&attempt)?
        .context(&attempt)
}

async fn connect_to_existing(url: &DatabaseUrl) -> Result<AnyConnection, Error> {
    if url.sqlite_path().is_some_and(|path| !path.exists()) {
        return Err(Error::new(format_args!(
            "cannot open {url}: there is no such file"
        )));
    }
    let mut connection = connect(url).await?;
    let version = schema::version(&mut connection, Backend::of(url)).await;
    match version.context(format_args!("cannot use {url}"))? {
        0 => Err(Error::new(format_args!(
            "cannot use {url}: Merels has stored nothing there"
        ))),
        _ => Ok(connection),
    }
}

fn pool(backend: Backend, size: u32) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(CONNECT_TIME)
        .after_connect(move |connection, _| {
            Box::pin(async move {
                sqlx::raw_sql(backend.settings())
                    .execute(connection)
                    .await
                    .map(drop)
            })
        })
        // A round trip before every statement is too dear; one after a pause finds a restart.
        .test_before_acquire(false)
        .before_acquire(|connection, use_so_far| {
            Box::pin(async move {
                if use_so_far.idle_for > Duration::from_millis(100) {
                    connection.ping().await?;
                }
                Ok(true)
            })
        })
}

/// The file will hold password hashes, so it is for its owner alone.
fn create_private_file(path: &Path) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

impl From<sqlx::Error> for Problem {
    fn from(cause: sqlx::Error) -> Self {
        use sqlx::Error::*;
        // PostgreSQL's class 23 is a broken constraint and 42 a bad statement: faults of ours.
        let ours = |code: &str| code.len() == 5 && ["22", "23", "42"].contains(&&code[..2]);
        let may_pass = match &cause {
            Database(error) => {
                error.kind() == sqlx::error::ErrorKind::Other
                    && !error.code().is_some_and(|code| ours(&code))
            }
            Io(_) | Tls(_) | Protocol(_) | PoolTimedOut | PoolClosed | BeginFailed => true,
            _ => false,
        };
        if !may_pass {
            return Self::internal(cause);
        }
        tracing::warn!(%cause, "the database is unavailable");
        Self::new(
            Code::Unavailable,
            "The server cannot use its database just now.",
        )
        .retry_after(Duration::from_secs(2))
    }
}
