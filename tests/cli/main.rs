//! The `merels` command, run as its users run it.

mod compatibility;
mod engines_matches;
mod engines_protocol;
mod engines_tables;
mod games_perft;
mod games_play;
mod games_replay;
mod host_admin;
#[cfg(unix)]
mod host_cluster;
mod host_crashes;
mod host_games;
#[cfg(target_os = "linux")]
mod host_limits;
#[cfg(unix)]
mod host_manual;
mod host_outages;
mod host_players;
mod host_process;
mod host_serve;
mod host_tables;
mod review;
mod solution;
#[path = "../../crates/server/tests/support/mod.rs"]
mod support;
mod variants;

use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::thread;

/// The built command, with these arguments and none of the user's `MERELS_…` settings.
fn merels(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_merels"));
    command.args(arguments);
    for (name, _) in std::env::vars_os() {
        if name.to_string_lossy().starts_with("MERELS_") {
            command.env_remove(name);
        }
    }
    command
}

/// Runs the command to its end, with `input` as its standard input.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Finished {
    let mut child = merels(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        // A command may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap().into()
    })
}

/// Runs the command with nobody left to read its output, as behind `| head`.
fn run_into_closed_pipe(arguments: &[&str]) -> Finished {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    merels(arguments).stdout(writer).output().unwrap().into()
}

#[derive(Debug)]
struct Finished {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

impl From<Output> for Finished {
    fn from(output: Output) -> Finished {
        Finished {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Finished {
    /// The output of a command that must have succeeded.
    #[track_caller]
    fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.stdout
    }

    /// The message of a command that must have refused its input, without a panic.
    #[track_caller]
    fn failure(self) -> String {
        assert!(matches!(self.code, Some(1 | 2)), "{self:?}");
        self.stderr
    }
}

/// The fields of each row of a tab-separated table, without its header.
fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    let lines = table.lines().skip(1);
    lines.map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}
