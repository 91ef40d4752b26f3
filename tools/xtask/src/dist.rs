//! The release archive.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{Run, cargo};
use crate::{bundle, paths};

const PAPERS: [&str; 3] = ["README.md", "LICENSE-MIT", "LICENSE-APACHE"];

/// Packs the binary, the web app as static files, the manual and the licences.
pub fn pack() -> Result<()> {
    bundle::ensure_fresh()?;
    cargo("build --release --locked --package merels").run()?;

    let name = format!("merels-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let dist = paths::target().join("dist");
    let folder = dist.join(&name);
    paths::remove_folder(&folder)?;
    paths::copy_folder(&paths::bundle(), &folder.join("web"), bundle::is_plain)?;
    paths::copy_folder(&paths::root().join("docs"), &folder.join("docs"), |_| true)?;
    let papers = PAPERS.map(|paper| paths::root().join(paper));
    for file in papers.into_iter().chain([paths::binary("release")]) {
        let copy = folder.join(file.file_name().unwrap_or_default());
        fs::copy(&file, copy).with_context(|| format!("cannot copy {}", file.display()))?;
    }

    let archive = format!("{name}.tar.gz");
    Command::new("tar")
        .args(["-czf", &archive, &name])
        .current_dir(&dist)
        .run()?;
    println!("{}", dist.join(archive).display());
    Ok(())
}
