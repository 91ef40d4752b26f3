//! Finds the programs that the tasks need, and installs the missing ones.

mod browsers;
mod hosting;
mod install;
mod node;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::paths;
use crate::process::{Run, program_in, which};
pub use browsers::{chromium, fonts, geckodriver, webkit};
pub use hosting::provide_hosting_programs;
pub use node::Node;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// conda-forge has the target for no earlier version.
const CONDA_RUST: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

/// Each version reads the rustdoc JSON of a few versions of Rust, so raise the two together.
const SEMVER_CHECKS_VERSION: &str = "0.51.0";

/// Without a route to its server, rustup can wait for ever.
const RUSTUP_TIMEOUT: Duration = Duration::from_secs(60);

/// A `rustc` that compiles to WebAssembly.
pub fn wasm_compiler() -> Result<PathBuf> {
    let usual = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
    if has_wasm_target(&usual) {
        return Ok(usual);
    }
    let cache = paths::cache("rust-wasm")?;
    let cached = || install::conda_program(&cache, "rustc").filter(|rustc| has_wasm_target(rustc));
    if let Some(rustc) = cached() {
        return Ok(rustc);
    }
    let added = Command::new("rustup")
        .args(["target", "add", WASM_TARGET])
        .run_within(RUSTUP_TIMEOUT);
    if install::succeeded(added) && has_wasm_target(&usual) {
        return Ok(usual);
    }
    install::succeeded(install::conda(&cache, &CONDA_RUST));
    cached().with_context(|| format!("cannot install Rust's {WASM_TARGET} target: add it yourself"))
}

fn has_wasm_target(rustc: &Path) -> bool {
    Command::new(rustc)
        .args(["--print", "target-libdir", "--target", WASM_TARGET])
        .read()
        .is_ok_and(|folder| !paths::children(folder.as_ref()).is_empty())
}

/// The `cargo-semver-checks` program.
pub fn semver_checks() -> Result<PathBuf> {
    const NAME: &str = "cargo-semver-checks";
    let cache = paths::cache(&format!("{NAME}-{SEMVER_CHECKS_VERSION}"))?;
    let cached = || program_in(&cache.join("bin"), NAME);
    if cached().is_none() {
        install::cargo_program(&cache, NAME, SEMVER_CHECKS_VERSION)?;
    }
    cached().with_context(|| format!("cannot install {NAME}"))
}

/// The folder of PostgreSQL's `initdb` and `pg_ctl`.
pub fn postgres_programs() -> Result<PathBuf> {
    let cache = paths::cache("postgresql")?;
    if find_postgres(&cache).is_none() && !install::succeeded(install::apt(&["postgresql"])) {
        install::succeeded(install::conda(&cache, &["postgresql"]));
    }
    find_postgres(&cache).context("cannot install PostgreSQL: put its `initdb` on the PATH")
}

fn find_postgres(cache: &Path) -> Option<PathBuf> {
    // Debian and Ubuntu keep the server's programs off the PATH, in a folder for each version.
    let debian = || {
        let versions = paths::children("/usr/lib/postgresql".as_ref());
        let mut newest_first = versions.iter().rev();
        newest_first.find_map(|version| program_in(&version.join("bin"), "initdb"))
    };
    let initdb = which("initdb")
        .or_else(debian)
        .or_else(|| install::conda_program(cache, "initdb"))?;
    Some(initdb.canonicalize().ok()?.parent()?.to_owned())
}
