//! The `merels` command.

mod bench;
mod common;
mod completions;
mod engine;
mod host;
mod matches;
mod perft;
mod play;
mod probe;
mod replay;
mod review;
mod solve;
mod tables;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Nine Men's Morris in your browser, against a friend or the computer.
///
/// With no command, serves the game and opens it.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten, next_help_heading = "Options of `serve`")]
    serve: host::Serve,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Host(host::Command),
    Play(play::Play),
    Replay(replay::Replay),
    Perft(perft::Perft),
    Review(review::Review),
    Engine(engine::Engine),
    Match(Box<matches::Match>),
    Bench(Box<bench::Bench>),
    Solve(solve::Solve),
    Probe(probe::Probe),
    /// Count or check the solved tables
    #[command(subcommand)]
    Tables(tables::Tables),
    Completions(completions::Completions),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => cli.serve.run(),
        Some(Command::Host(command)) => command.run(),
        Some(Command::Play(command)) => command.run(),
        Some(Command::Replay(command)) => command.run(),
        Some(Command::Perft(command)) => command.run(),
        Some(Command::Review(command)) => command.run(),
        Some(Command::Engine(command)) => command.run(),
        Some(Command::Match(command)) => command.run(),
        Some(Command::Bench(command)) => command.run(),
        Some(Command::Solve(command)) => command.run(),
        Some(Command::Probe(command)) => command.run(),
        Some(Command::Tables(command)) => command.run(),
        Some(Command::Completions(command)) => command.run(Cli::command()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed too, the exit code is all that can be said.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Whether the program that read our output, such as `head`, has seen enough.
fn reader_left(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
