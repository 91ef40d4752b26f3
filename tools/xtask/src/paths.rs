//! Where things are, and operations on whole folders.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

/// The top folder of the checkout.
pub fn root() -> PathBuf {
    // Cargo's value at run time stays right when a built checkout is moved.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let mut root = PathBuf::from(xtask);
    root.pop();
    root.pop();
    root
}

pub fn web() -> PathBuf {
    root().join("web")
}

/// The built web app that the server embeds.
pub fn bundle() -> PathBuf {
    root().join("crates/server/app")
}

pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// The `merels` binary that a build with this profile leaves.
pub fn binary(profile: &str) -> PathBuf {
    target()
        .join(profile)
        .join("merels")
        .with_extension(env::consts::EXE_EXTENSION)
}

pub fn home() -> Result<PathBuf> {
    env::home_dir().context("this user has no home folder")
}

/// Where a tool that we install is kept, for all checkouts.
pub fn cache(tool: &str) -> Result<PathBuf> {
    let cache = match env::var_os("XDG_CACHE_HOME").filter(|folder| !folder.is_empty()) {
        Some(folder) => folder.into(),
        None => home()?.join(".cache"),
    };
    Ok(cache.join("merels").join(tool))
}

/// What a folder holds, in order. One that cannot be read holds nothing.
pub fn children(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut children: Vec<_> = entries.map(|entry| entry.path()).collect();
    children.sort();
    children
}

pub fn remove_folder(folder: &Path) -> Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        other => other.with_context(|| format!("cannot remove {}", folder.display())),
    }
}

/// Copies the files under `from` that `wanted` accepts, and returns the paths of the copies.
pub fn copy_folder(from: &Path, to: &Path, wanted: fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    fs::create_dir_all(to)?;
    let mut copies = Vec::new();
    for entry in fs::read_dir(from).with_context(|| format!("cannot read {}", from.display()))? {
        let entry = entry?;
        let (original, copy) = (entry.path(), to.join(entry.file_name()));
        if original.is_dir() {
            copies.extend(copy_folder(&original, &copy, wanted)?);
        } else if wanted(&original) {
            fs::copy(&original, &copy)?;
            copies.push(copy);
        }
    }
    Ok(copies)
}

pub fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension()
        .is_some_and(|extension| extensions.iter().any(|&listed| extension == listed))
}
