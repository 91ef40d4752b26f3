//! The package managers that tools come from.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};

use crate::paths;
use crate::process::{Run, cargo, is_root, program_in, which};

/// Says why one way to install failed, since another may yet work.
pub fn succeeded(attempt: Result<()>) -> bool {
    attempt
        .inspect_err(|error| eprintln!("note: {error:#}"))
        .is_ok()
}

pub fn apt(packages: &[&str]) -> Result<()> {
    // apt fails when another is running.
    static RUNNING: Mutex<()> = Mutex::new(());
    let _turn = RUNNING.lock();
    let names = packages.join(" and ");
    ensure!(
        is_root() && which("apt-get").is_some(),
        "installing {names} with apt takes root on Debian or Ubuntu"
    );
    eprintln!("Installing {names} with apt");
    Command::new("apt-get").args(["update", "-qq"]).run()?;
    Command::new("apt-get")
        .args(["install", "-qq", "--yes", "--no-install-recommends"])
        .args(packages)
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()
}

/// Compiles a program from crates.io into `folder`, a folder of our cache.
pub fn cargo_program(folder: &Path, name: &str, version: &str) -> Result<()> {
    eprintln!("Installing {name} into {}", folder.display());
    let mut install = cargo("install --quiet --locked --debug");
    // Optimising would take minutes, to save seconds in a run.
    for setting in [
        "debug=false",
        "debug-assertions=false",
        "incremental=false",
        r#"package."*".opt-level=0"#,
        r#"package."*".debug-assertions=false"#,
    ] {
        install.args(["--config", &format!("profile.dev.{setting}")]);
    }
    install
        .args([name, "--version", version, "--root"])
        .arg(folder)
        .env_remove("CARGO_TARGET_DIR")
        .run()
}

/// Installs packages of conda-forge into `folder`, a folder of our cache.
pub fn conda(folder: &Path, packages: &[&str]) -> Result<()> {
    let names = packages.join(" and ");
    let client = ["micromamba", "mamba", "conda"]
        .into_iter()
        .find_map(which)
        .with_context(|| format!("installing {names} takes micromamba, mamba or conda"))?;
    eprintln!("Installing {names} into {}", folder.display());
    // Whatever is there was left by an install that broke off.
    paths::remove_folder(folder)?;
    Command::new(client)
        .args(["create", "--yes", "--quiet", "--override-channels"])
        .args(["--channel", "conda-forge", "--prefix"])
        .arg(folder)
        .args(packages)
        .run()
}

/// A program that [`conda`] has put into `folder`.
pub fn conda_program(folder: &Path, program: &str) -> Option<PathBuf> {
    ["bin", "Library/bin", ""]
        .iter()
        .find_map(|programs| program_in(&folder.join(programs), program))
}
