//! The `merels` command.

mod engines;
mod games;
mod host;
mod review;
mod solution;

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
    #[command(flatten)]
    Games(games::Command),
    Review(review::Review),
    #[command(flatten)]
    Engines(engines::Command),
    #[command(flatten)]
    Solution(solution::Command),
    /// Print a script that completes these commands in your shell
    #[command(after_help = "Example:\n  merels completions bash >> ~/.bash_completion")]
    Completions {
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => cli.serve.run(),
        Some(Command::Host(command)) => command.run(),
        Some(Command::Games(command)) => command.run(),
        Some(Command::Review(command)) => command.run(),
        Some(Command::Engines(command)) => command.run(),
        Some(Command::Solution(command)) => command.run(),
        Some(Command::Completions { shell }) => print_completions(shell),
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

fn print_completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    // The generator panics on a failed write, so it gets a buffer and not the pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "merels", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// Whether the program that read our output, such as `head`, has seen enough.
fn reader_left(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
