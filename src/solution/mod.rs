//! Commands that make and read the solved tables.

mod probe;
mod solve;
mod tables;

use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};
use merels_tablebase::DrawRule;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Probe(probe::Probe),
    /// Count or check the solved tables
    #[command(subcommand)]
    Tables(tables::Tables),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Solve(command) => command.run(),
            Command::Probe(command) => command.run(),
            Command::Tables(command) => command.run(),
        }
    }
}

#[derive(clap::Args)]
pub struct Folder {
    /// The folder of the tables
    #[arg(long = "tables", value_name = "DIR", env = "MERELS_TABLES")]
    path: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum DrawAfter {
    /// The rules of Merels: 40 moves without a man placed or taken are a draw
    #[value(name = "40")]
    Forty,
    /// The classical game, without that rule
    None,
}

impl From<DrawAfter> for DrawRule {
    fn from(rule: DrawAfter) -> DrawRule {
        match rule {
            DrawAfter::Forty => DrawRule::Forty,
            DrawAfter::None => DrawRule::None,
        }
    }
}

/// A bar on standard error, which shows only on a terminal and goes when dropped.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {msg}");
    ProgressBar::new(length).with_style(style.expect("the template is well formed"))
}
