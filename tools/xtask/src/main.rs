//! Builds, tests and packs Merels.

mod api;
mod bundle;
mod dist;
mod packages;
mod paths;
mod postgres;
mod process;
mod source_hash;
mod steps;
mod suite;
mod tools;
mod train;
mod wasm;

use std::process::ExitCode;

use anyhow::{Result, bail};

use crate::process::{Run, cargo};

const USAGE: &str = "\
Usage: cargo xtask TASK

Tasks:
  test [PART...]  Run every check, or only: fmt, clippy, docs, bundle, rust,
                  web, package, features, api, e2e
  wasm            Build the WebAssembly into web/src/shared/wasm/pkg
  web             Build the web app and replace the bundle in crates/server/app
  dist            Pack a release archive into target/dist
  puzzles --tables DIR [--verify]
                  Mine puzzles for the web app, and prove them by the tables
  lessons         Work out the answers of the web app's lessons
  train --tables DIR
                  Make Master's network, book and endgame from the solved tables

Each task installs the tools that it lacks.";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    match arguments {
        [task @ ("puzzles" | "lessons"), options @ ..] => {
            let mut tool = cargo("run --release --locked --package merels-exercises --");
            tool.arg(task).args(options).run()
        }
        [] | ["help"] | [.., "-h" | "--help"] => {
            println!("{USAGE}");
            Ok(())
        }
        ["test", parts @ ..] => suite::run(parts),
        ["wasm"] => wasm::build(),
        ["web"] => bundle::rebuild(),
        ["train", options @ ..] => train::run(options),
        ["dist"] => dist::pack(),
        _ => bail!("`{}` is not a task\n\n{USAGE}", arguments.join(" ")),
    }
}
