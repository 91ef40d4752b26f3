//! A fingerprint of all that the web bundle is built from.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::process::{Run, cargo};
use crate::tools::WASM_TARGET;
use crate::{paths, wasm};

const CHECK_FOLDERS: &[&str] = &["bench", "benches", "e2e", "examples", "tests"];
const CHECK_ENDINGS: &[&str] = &[".test.ts", ".spec.ts", "tests.rs", "README.md"];
const CHECK_SETTINGS: &[&str] = &[".", "eslint.", "playwright.", "prettier.", "vitest."];

pub fn compute() -> Result<String> {
    let mut hash = Sha256::new();
    let mut folders = vec!["web".to_owned(), "content".to_owned()];
    for package in wasm_packages()? {
        // Cargo puts the folder of a package of ours after its name and version.
        match package.split_once(" (") {
            Some((_, folder)) => folders.push(folder.trim_end_matches(')').to_owned()),
            None => add(&mut hash, &package, &[]),
        }
    }
    for name in source_files(&folders)? {
        let file = paths::root().join(&name);
        // Git goes on listing a deleted file until the deletion is staged.
        if file.exists() {
            let content = fs::read(file).with_context(|| format!("cannot read {name}"))?;
            add(&mut hash, &name, &content);
        }
    }
    Ok(format!("{:x}", hash.finalize()))
}

fn wasm_packages() -> Result<BTreeSet<String>> {
    let tree = cargo("tree --quiet --edges normal,no-proc-macro --prefix none --no-dedupe")
        .args(["--package", wasm::PACKAGE, "--target", WASM_TARGET])
        .read()?;
    Ok(tree.lines().map(str::to_owned).collect())
}

/// Git knows which files are generated, and spells paths alike on every system.
fn source_files(folders: &[String]) -> Result<BTreeSet<String>> {
    let listing = Command::new("git")
        .args([
            "ls-files",
            "-z",
            "--cached",
            "--others",
            "--exclude-standard",
        ])
        .args(folders)
        .current_dir(paths::root())
        .read()
        .context("the bundle's sources can be listed only in a Git checkout")?;
    let names = listing.split_terminator('\0');
    Ok(names
        .filter(|name| is_source(name))
        .map(str::to_owned)
        .collect())
}

/// Tests and the settings of checkers do not reach the bundle.
fn is_source(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    !(path.split('/').any(|part| CHECK_FOLDERS.contains(&part))
        || CHECK_ENDINGS.iter().any(|end| name.ends_with(end))
        || CHECK_SETTINGS.iter().any(|start| name.starts_with(start)))
}

/// Leaves out carriage returns, which depend on the system that a file was checked out on.
fn add(hash: &mut Sha256, name: &str, content: &[u8]) {
    let content: Vec<u8> = content.iter().copied().filter(|&b| b != b'\r').collect();
    hash.update(format!("{name}\0{}\0", content.len()));
    hash.update(content);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn digest(name: &str, content: &str) -> Vec<u8> {
        let mut hash = Sha256::new();
        add(&mut hash, name, content.as_bytes());
        hash.finalize().to_vec()
    }

    #[test]
    fn names_and_content_count_but_line_ends_do_not() {
        assert_eq!(digest("a.ts", "1\n2\n"), digest("a.ts", "1\r\n2\r\n"));
        assert_ne!(digest("a.ts", "1\n2\n"), digest("a.ts", "1\n3\n"));
        assert_ne!(digest("a.ts", "1\n2\n"), digest("b.ts", "1\n2\n"));
    }

    #[test]
    fn sources_count_but_their_tests_do_not() {
        for path in [
            "web/index.html",
            "web/vite.config.ts",
            "crates/rules/src/lib.rs",
        ] {
            assert!(is_source(path), "{path}");
        }
        for path in [
            "web/e2e/play.ts",
            "web/src/clock.test.ts",
            "web/playwright.config.ts",
            "crates/rules/tests/data/perft.tsv",
        ] {
            assert!(!is_source(path), "{path}");
        }
    }
}
