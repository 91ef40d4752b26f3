//! Backups of an SQLite database.

use std::fs::File;
use std::path::Path;

use sqlx::Connection;

use super::deadline::maintenance;
use super::open::connect_to_existing;
use super::read_only::{self, ReadOnlyFile};
use super::{Database, DatabaseUrl};
use crate::error::{Context, Error};

impl Database {
    /// Writes a consistent copy of an SQLite database, in use or not, to a new file.
    ///
    /// The database is not upgraded, and `file` appears only when it is whole.
    pub async fn back_up(url: &DatabaseUrl, file: &Path) -> Result<(), Error> {
        let attempt = format!("cannot back up {url} to {}", file.display());
        if url.sqlite_path().is_none() {
            return Err("use pg_dump for PostgreSQL").context(attempt);
        }
        if file.exists() {
            return Err("that file exists already").context(attempt);
        }
        let file = std::path::absolute(file).context(&attempt)?;
        let folder = file.parent().unwrap_or(&file);
        // SQLite wants files of its own beside a database, unless it is told that nobody writes.
        let frozen = ReadOnlyFile::detect(url).filter(ReadOnlyFile::is_whole);
        let options = match frozen {
            Some(_) => url.options_with("?mode=ro&immutable=true")?,
            None => url.options()?,
        };
        let connected = connect_to_existing(url, options).await;
        let mut connection = connected.map_err(|error| read_only::explain(url, error))?;
        let partial = tempfile::Builder::new()
            .suffix(".partial")
            .tempfile_in(folder);
        let partial = partial.map_err(|error| error.kind()).context(&attempt)?;
        let partial_name = partial.path().to_str().ok_or("its path is not Unicode");
        let vacuum = sqlx::query("VACUUM INTO $1").bind(partial_name.context(&attempt)?);
        maintenance(vacuum.execute(&mut connection))
            .await
            .context(&attempt)?;
        maintenance(connection.close()).await.context(&attempt)?;
        if frozen.is_some_and(|source| source.has_changed()) {
            return Err("it changed meanwhile: run this as the server's user").context(attempt);
        }
        partial.as_file().sync_all().context(&attempt)?;
        partial.persist_noclobber(&file).context(&attempt)?;
        // Makes the new name durable too, on systems that can open a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
}
