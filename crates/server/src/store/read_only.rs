//! SQLite files on a disk that cannot be written to.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::DatabaseUrl;
use crate::error::Error;

/// A database file in a folder that takes no new files.
pub struct ReadOnlyFile {
    path: PathBuf,
    cause: ErrorKind,
    modified: Option<SystemTime>,
}

impl ReadOnlyFile {
    pub fn detect(url: &DatabaseUrl) -> Option<Self> {
        let path = url.sqlite_path()?.canonicalize().ok()?;
        let cause = tempfile::tempfile_in(path.parent()?).err()?.kind();
        matches!(
            cause,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem
        )
        .then(|| Self {
            modified: modified(&path),
            path,
            cause,
        })
    }

    /// Whether no `-wal` file beside it holds later changes.
    pub fn is_whole(&self) -> bool {
        let mut log = self.path.clone().into_os_string();
        log.push("-wal");
        !Path::new(&log).exists()
    }

    /// Another user may be allowed to write what we may not.
    pub fn has_changed(&self) -> bool {
        modified(&self.path) != self.modified
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

/// Adds the cause that SQLite's "unable to open database file" leaves out.
pub fn explain(url: &DatabaseUrl, error: Error) -> Error {
    match ReadOnlyFile::detect(url) {
        Some(file) => Error::new(format_args!(
            "{error}; its folder cannot be written to ({}): copy the database, with any -wal file \
             beside it, to a folder that can, and use that copy",
            file.cause
        )),
        None => error,
    }
}
