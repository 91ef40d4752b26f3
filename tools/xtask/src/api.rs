//! Holds the published crates to the API of each release, with cargo-semver-checks.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::packages::{self, Package, cargo_alone};
use crate::paths;
use crate::process::Run;

/// Features that are documented as no stable interface.
const UNSTABLE_FEATURES: [&str; 1] = ["training"];

/// As cargo-semver-checks asks for it: some of its lints look at what is private or hidden.
const RUSTDOC_JSON: &str = "-Z unstable-options --output-format json --cap-lints allow \
    --document-private-items --document-hidden-items";

/// One released crate, with one choice of features.
pub struct Baseline {
    package: String,
    features: String,
    commit: String,
}

/// Every crate of every release, with its default features and with all the stable ones.
pub fn baselines() -> Result<Vec<Baseline>> {
    let commits = fs::read_to_string(paths::root().join("tests/release/commits.txt"))?;
    let mut baselines = Vec::new();
    for commit in commits.lines() {
        let packages = packages::list(&sources(commit)?)?;
        for package in packages.iter().filter(|p| p.is_published_library()) {
            baselines.extend(feature_choices(package).map(|features| Baseline {
                package: package.name.clone(),
                features,
                commit: commit.to_owned(),
            }));
        }
    }
    ensure!(!baselines.is_empty(), "no crate is released");
    Ok(baselines)
}

fn feature_choices(package: &Package) -> impl Iterator<Item = String> {
    let stable = |feature: &&str| !UNSTABLE_FEATURES.contains(feature);
    let all = package.features().filter(stable).collect::<Vec<_>>();
    let all = (!all.is_empty()).then(|| all.join(","));
    [String::new()].into_iter().chain(all)
}

impl Baseline {
    pub fn name(&self) -> String {
        let (package, features) = (&self.package, &self.features);
        format!("API of {:.7}: {package} [{features}]", self.commit)
    }

    pub fn check(&self, semver_checks: &Path, log: &File) -> Result<()> {
        let released = self.released_json(log)?;
        let current = self.document(&paths::root(), "doc --locked", log)?;
        Command::new(semver_checks)
            // Stated, so that no version number can excuse a break.
            .args(["semver-checks", "--release-type", "minor"])
            .args(["--package", &self.package, "--baseline-rustdoc"])
            .arg(released)
            .arg("--current-rustdoc")
            .arg(current)
            .current_dir(paths::root())
            .run_into(log)
    }

    fn released_json(&self, log: &File) -> Result<PathBuf> {
        // The format changes with the compiler.
        let rustdoc = Command::new("rustdoc").arg("--version").read()?;
        let key = Sha256::digest(format!("{rustdoc} {} {}", self.commit, self.features));
        let folder = paths::cache("released-api")?;
        let file = folder.join(format!("{}-{key:.16x}.json", self.package));
        if !file.exists() {
            let json = self.document(&sources(&self.commit)?, "doc", log)?;
            fs::create_dir_all(&folder)?;
            let copy = tempfile::NamedTempFile::new_in(&folder)?;
            fs::copy(json, &copy)?;
            copy.persist(&file)?;
        }
        Ok(file)
    }

    fn document(&self, workspace: &Path, command: &str, log: &File) -> Result<PathBuf> {
        // Every workspace writes to the same file, and must not be taken for another.
        let folder = packages::target().join("doc");
        paths::remove_folder(&folder)?;
        cargo_alone(command, &self.package)
            .args(["--lib", "--no-deps", "--features", &self.features])
            .env("RUSTDOCFLAGS", RUSTDOC_JSON)
            .current_dir(workspace)
            .run_into(log)?;
        Ok(folder.join(self.package.replace('-', "_") + ".json"))
    }
}

/// The workspace of a release, unpacked once.
fn sources(commit: &str) -> Result<PathBuf> {
    let releases = packages::target().join("releases");
    let workspace = releases.join(commit);
    if workspace.exists() {
        return Ok(workspace);
    }
    fs::create_dir_all(&releases)?;
    let folder = TempDir::new_in(&releases)?;
    Command::new("git")
        .args(["archive", commit, "--output"])
        .arg(folder.path().join("sources.tar"))
        .current_dir(paths::root())
        .run()
        .context("the releases can be read only in a full clone")?;
    Command::new("tar")
        .args(["-xf", "sources.tar"])
        .current_dir(&folder)
        .run()?;
    let manifest = folder.path().join("Cargo.toml");
    let marked = mark_version(&fs::read_to_string(&manifest)?, commit)?;
    fs::write(manifest, marked)?;
    fs::rename(folder.keep(), &workspace)?;
    Ok(workspace)
}

/// In a shared target folder, Cargo takes two workspaces' crates for one if their versions match.
fn mark_version(manifest: &str, commit: &str) -> Result<String> {
    let version = manifest.lines().find(|line| line.starts_with("version = "));
    let version = version.context("the release's Cargo.toml states no version")?;
    let marked = format!("\n{}+{commit}\"", version.trim_end_matches('"'));
    Ok(manifest.replacen(&format!("\n{version}"), &marked, 1))
}
