//! Node.js and the web app's npm packages.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use super::install;
use crate::paths;
use crate::process::{Run, program_in, which};

const OLDEST_VERSION: u32 = 20;

/// A recent enough Node.js, with the web app's packages installed.
pub struct Node {
    folder: PathBuf,
    search_path: OsString,
}

impl Node {
    pub fn prepare() -> Result<Self> {
        let mut folder = find_or_install()?;
        folder.pop();
        let others = env::var_os("PATH").unwrap_or_default();
        let folders = [folder.clone()]
            .into_iter()
            .chain(env::split_paths(&others));
        let node = Self {
            search_path: env::join_paths(folders)?,
            folder,
        };
        if !packages_are_current() {
            let install = ["ci", "--no-audit", "--no-fund"];
            node.command("npm").args(install).run()?;
        }
        Ok(node)
    }

    /// `node` or `npm`, in the web app's folder.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program_in(&self.folder, program).unwrap_or(program.into()));
        command
            .current_dir(paths::web())
            .env("PATH", &self.search_path);
        command
    }

    /// A script of the web app's `package.json`.
    pub fn script(&self, name: &str) -> Command {
        let mut npm = self.command("npm");
        npm.args(["run", name]);
        npm
    }
}

fn find_or_install() -> Result<PathBuf> {
    let cache = paths::cache("node")?;
    let usual = which("node").filter(|node| which("npm").is_some() && is_recent(node));
    if let Some(node) = usual.or_else(|| install::conda_program(&cache, "node")) {
        return Ok(node);
    }
    install::succeeded(install::conda(
        &cache,
        &[&format!("nodejs={OLDEST_VERSION}")],
    ));
    install::conda_program(&cache, "node").with_context(|| {
        format!("cannot install Node.js: install version {OLDEST_VERSION} or later, with npm")
    })
}

fn is_recent(node: &Path) -> bool {
    let major = "parseInt(process.versions.node).toString()";
    let version = Command::new(node).args(["-p", major]).read();
    version.is_ok_and(|version| version.parse().is_ok_and(|n: u32| n >= OLDEST_VERSION))
}

/// npm writes a lock file of its own into `node_modules` when an install is complete.
fn packages_are_current() -> bool {
    let modified = |file| fs::metadata(paths::web().join(file))?.modified();
    let wanted = modified("package-lock.json");
    let installed = modified("node_modules/.package-lock.json");
    matches!((wanted, installed), (Ok(wanted), Ok(installed)) if installed >= wanted)
}
