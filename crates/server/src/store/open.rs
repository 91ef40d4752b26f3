//! Opening a database.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind};
use std::num::NonZero;
use std::path::Path;
use std::thread::available_parallelism;

use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, ConnectOptions, Connection};

use super::backend::Backend;
use super::deadline::{CONNECT_TIMEOUT, maintenance, within};
use super::games::feed::Feed;
use super::pool::Pool;
use super::{Database, DatabaseUrl, StoreError, read_only, schema};
use crate::domain::time::Timestamp;
use crate::error::{Context, Error};

impl Database {
    /// Opens a database, making its tables, and for SQLite its file, if they are not there.
    ///
    /// One from an earlier release is upgraded. One from a later release is refused untouched.
    pub async fn open_or_create(url: &DatabaseUrl) -> Result<Self, Error> {
        if let Some(path) = url.sqlite_path() {
            create_private_file(path).context(format_args!("cannot create {url}"))?;
        }
        let opened = async { Self::prepare(connect(url, url.options()?).await?, url).await };
        opened.await.map_err(|error| read_only::explain(url, error))
    }

    /// Like [`Self::open_or_create`], but refuses a database that Merels has never used.
    pub async fn open(url: &DatabaseUrl) -> Result<Self, Error> {
        let opened =
            async { Self::prepare(connect_to_existing(url, url.options()?).await?, url).await };
        opened.await.map_err(|error| read_only::explain(url, error))
    }

    async fn prepare(mut connection: AnyConnection, url: &DatabaseUrl) -> Result<Self, Error> {
        let (backend, attempt) = (url.backend(), format!("cannot use {url}"));
        let upgraded = schema::upgrade(&mut connection, backend).await;
        let closed = maintenance(connection.close()).await;
        upgraded.context(&attempt)?;
        closed.context(&attempt)?;

        // SQLite has one writer at a time, and a queue here is fairer than its own retries. Its
        // readers are threads of ours, and more of them than cores only fight over its locks.
        let cores = available_parallelism().map_or(1, NonZero::get);
        let (readers, writers) = match backend {
            Backend::Sqlite => (cores.clamp(2, 6) as u32, 1),
            Backend::Postgres => (6, 4),
        };
        let database = Self {
            readers: Pool::new(url.options()?, backend, readers),
            writers: Pool::new(url.options()?, backend, writers).with_reserve(),
            refused_writes: Default::default(),
            feed: Feed::new().into(),
            clock_offset: Default::default(),
            listen_at: (backend == Backend::Postgres).then_some(url.options()?.database_url.into()),
        };
        // A pooler that mixes up its clients' prepared statements fails at the second client.
        let second_client = database.run(async {
            let mut connection = database.readers.acquire().await?;
            sqlx::query("SELECT 1").execute(&mut *connection).await
        });
        second_client.await.context(&attempt)?;
        database.set_clock(&Timestamp::now).await.context(attempt)?;
        Ok(database)
    }
}

async fn connect(url: &DatabaseUrl, options: AnyConnectOptions) -> Result<AnyConnection, Error> {
    sqlx::any::install_default_drivers();
    let attempt = format!("cannot open {url}");
    if let Some(postgres) = url.postgres() {
        postgres.warn_of_ignored_parameters();
    }
    let connected = within(CONNECT_TIMEOUT, options.connect()).await;
    if let (Err(StoreError::Driver(sqlx::Error::Io(_))), Some(postgres)) =
        (&connected, url.postgres())
    {
        postgres.check_files().context(&attempt)?;
    }
    connected.context(attempt)
}

pub async fn connect_to_existing(
    url: &DatabaseUrl,
    options: AnyConnectOptions,
) -> Result<AnyConnection, Error> {
    if url.sqlite_path().is_some_and(|path| !path.exists()) {
        return Err("there is no such file").context(format_args!("cannot open {url}"));
    }
    let mut connection = connect(url, options).await?;
    let attempt = format!("cannot use {url}");
    match schema::version(&mut connection, url.backend())
        .await
        .context(&attempt)?
    {
        0 => Err("Merels has stored nothing there").context(attempt),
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
