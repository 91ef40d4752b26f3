//! Opening a database.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind};
use std::num::NonZero;
use std::path::Path;
use std::thread::available_parallelism;
use std::time::Duration;

use sqlx::{AnyConnection, ConnectOptions, Connection};

use super::backend::Backend;
use super::deadline::within;
use super::pool::Pool;
use super::{Database, DatabaseUrl, schema};
use crate::error::{Context, Error};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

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
        let upgraded = schema::upgrade(&mut connection, url.backend()).await;
        let closed = connection.close().await;
        upgraded.context(format_args!("cannot use {url}"))?;
        closed.context(url)?;

        let backend = url.backend();
        // SQLite has one writer at a time, and a queue here is fairer than its own retries. Its
        // readers are threads of ours, and more of them than cores only fight over its locks.
        let cores = available_parallelism().map_or(1, NonZero::get);
        let (readers, writers) = match backend {
            Backend::Sqlite => (cores.clamp(2, 6) as u32, 1),
            Backend::Postgres => (6, 4),
        };
        Ok(Self {
            readers: Pool::new(url.options()?, backend, readers),
            writers: Pool::new(url.options()?, backend, writers),
        })
    }
}

async fn connect(url: &DatabaseUrl) -> Result<AnyConnection, Error> {
    sqlx::any::install_default_drivers();
    let connected = within(CONNECT_TIMEOUT, url.options()?.connect()).await;
    connected.context(format_args!("cannot open {url}"))
}

pub async fn connect_to_existing(url: &DatabaseUrl) -> Result<AnyConnection, Error> {
    if url.sqlite_path().is_some_and(|path| !path.exists()) {
        return Err(Error::new(format_args!(
            "cannot open {url}: there is no such file"
        )));
    }
    let mut connection = connect(url).await?;
    let version = schema::version(&mut connection, url.backend()).await;
    match version.context(format_args!("cannot use {url}"))? {
        0 => Err(Error::new(format_args!(
            "cannot use {url}: Merels has stored nothing there"
        ))),
        _ => Ok(connection),
    }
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
