//! Whatever a release offered to scripts and other programs is still there.

mod commands;
mod contract;
mod data;
mod routes;
mod uci;

use std::process::Command;

use crate::Finished;

fn releases() -> Vec<&'static str> {
    let commits: Vec<_> = include_str!("../../release/commits.txt").lines().collect();
    assert!(!commits.is_empty());
    commits
}

/// The text of a file in each release, with that release's commit.
fn released(path: &str) -> Vec<(&'static str, String)> {
    let with_text = |commit| (commit, read(commit, path));
    releases().into_iter().map(with_text).collect()
}

fn read(commit: &str, path: &str) -> String {
    // What a release did not record itself was taken from its binary afterwards.
    let name = path.rsplit('/').next().unwrap();
    std::fs::read_to_string(format!("tests/release/{commit:.7}/{name}")).unwrap_or_else(|_| {
        let mut git = Command::new("git");
        git.args(["show", &format!("{commit}:{path}")]);
        Finished::from(git.output().unwrap()).success()
    })
}

/// Holds a committed file to the present build, so that the next release has it on record.
fn assert_recorded(path: &str, text: &str) {
    if std::env::var_os("UPDATE_RECORDS").is_some() {
        std::fs::write(path, text).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == text,
        "{path} is out of date: run this test with UPDATE_RECORDS=1"
    );
}
