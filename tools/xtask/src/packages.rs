//! The packages of a workspace, their archives, and Cargo for one of them alone.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::paths;
use crate::process::{Run, cargo};

/// The most that crates.io takes is a little more.
const LARGEST_ARCHIVE: u64 = 10_000_000;

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    version: String,
    features: BTreeMap<String, Vec<String>>,
    /// The registries that it may go to; any, if there is no list.
    publish: Option<Vec<String>>,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    kind: Vec<String>,
}

impl Package {
    pub fn is_published_library(&self) -> bool {
        let mut kinds = self.targets.iter().flat_map(|target| &target.kind);
        self.publish.as_ref().is_none_or(|list| !list.is_empty()) && kinds.any(|kind| kind == "lib")
    }

    pub fn features(&self) -> impl Iterator<Item = &str> {
        self.features.keys().map(String::as_str)
    }
}

pub fn list(workspace: &Path) -> Result<Vec<Package>> {
    let json = cargo("metadata --no-deps --format-version 1")
        .current_dir(workspace)
        .read()?;
    Ok(serde_json::from_str::<Metadata>(&json)?.packages)
}

/// Packs every crate, and checks its size. Building each from its archive is left to a release.
pub fn check_archives(log: &File) -> Result<()> {
    cargo("package --workspace --locked --allow-dirty --no-verify")
        .env("CARGO_TARGET_DIR", target())
        .run_into(log)?;
    for Package { name, version, .. } in list(&paths::root())? {
        let archive = target().join(format!("package/{name}-{version}.crate"));
        let size = archive.metadata()?.len();
        ensure!(size < LARGEST_ARCHIVE, "{name} packs to {size} bytes");
    }
    Ok(())
}

/// Where [`cargo_alone`] builds. In a folder of its own it does not wait for the main build.
pub fn target() -> PathBuf {
    paths::target().join("alone")
}

/// Cargo for one package, whose dependencies then lack the features that its siblings ask for.
pub fn cargo_alone(arguments: &str, package: &str) -> Command {
    let mut cargo = cargo(arguments);
    cargo
        .args(["--package", package])
        .env("CARGO_TARGET_DIR", target())
        // Only rustdoc's JSON needs this, but build scripts run again whenever it changes.
        .env("RUSTC_BOOTSTRAP", "1");
    cargo
}
