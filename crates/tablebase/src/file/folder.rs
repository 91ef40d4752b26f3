//! Finding the tables in a folder.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

use super::FileId;
use crate::Error;
use crate::error::At;

/// The files of `folder` that are named as tables, smallest tables first.
pub(crate) fn files_in(folder: &Path) -> Result<Vec<FileId>, Error> {
    let entries = fs::read_dir(folder).at(folder)?;
    let names: io::Result<HashSet<OsString>> =
        entries.map(|entry| Ok(entry?.file_name())).collect();
    let names = names.at(folder)?;
    let present = |id: &FileId| names.contains(&OsString::from(id.to_string()));
    Ok(FileId::all().filter(present).collect())
}
