//! `merels solve`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use indicatif::{HumanDuration, ProgressBar};
use merels_tablebase::{Error, ErrorKind, Progress, Solver};

use crate::common::tables::{DrawAfter, Folder, progress_bar};

/// How often a log, as opposed to a terminal, gets a line of progress.
const LOG_INTERVAL: Duration = Duration::from_secs(5);

/// Solve a game, or go on with a solution that was interrupted
#[derive(clap::Args)]
#[command(
    after_help = "The standard game takes 3.5 GB of disk, twelve 10 GB and lasker 15 GB.

Examples:
  merels solve --tables tables
  merels solve --tables twelve --rules twelve
  merels solve --tables endgames --men 5"
)]
pub struct Solve {
    #[command(flatten)]
    folder: Folder,
    /// Below the game's own number, solve only the positions with up to N men a side and none in hand
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(3..=12))]
    men: Option<u8>,
    /// The draw rule [default: 40, or that of --rules]
    #[arg(long, value_name = "MOVES", value_enum)]
    draw_after: Option<DrawAfter>,
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Start even if there seems to be too little memory or disk
    #[arg(long)]
    force: bool,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<()> {
        let rules = self.folder.rules(self.draw_after)?.unwrap_or_default();
        let mut solver = Solver::new(&self.folder.path)
            .rules(rules)
            .men(self.men.unwrap_or(rules.variant.men()))
            .check_resources(!self.force);
        if let Some(threads) = self
            .threads
            .and_then(|threads| NonZeroUsize::new(threads.into()))
        {
            solver = solver.threads(threads);
        }
        let mut display = ProgressDisplay {
            bar: progress_bar(1),
            began: None,
            next_line: Duration::ZERO,
        };
        solver
            .run(|progress| display.show(progress))
            .map_err(with_advice)?;
        display.bar.finish_and_clear();
        let folder = self.folder.path.display();
        match display.began.map(|began| began.elapsed().as_secs_f64()) {
            Some(seconds) => log(format_args!(
                "Solved in {seconds:.1} s. The tables are in {folder}"
            )),
            None => log(format_args!(
                "Nothing to do: the tables in {folder} are complete"
            )),
        }
        Ok(())
    }
}

fn with_advice(error: Error) -> anyhow::Error {
    match error.kind() {
        ErrorKind::LowMemory { .. } | ErrorKind::LowDisk { .. } => {
            anyhow!("{error}; `--force` starts all the same")
        }
        ErrorKind::Io(cause) if cause.kind() == io::ErrorKind::StorageFull => {
            anyhow!("{error}; make room, and the same command goes on from here")
        }
        ErrorKind::Men(_) | ErrorKind::MenForGame { .. } => anyhow!("--men: {}", error.kind()),
        _ => error.into(),
    }
}

struct ProgressDisplay {
    bar: ProgressBar,
    /// When work began on the first table.
    began: Option<Instant>,
    next_line: Duration,
}

impl ProgressDisplay {
    fn show(&mut self, progress: &Progress) {
        let Some(table) = &progress.table else {
            return;
        };
        let elapsed = self.began.get_or_insert_with(Instant::now).elapsed();
        let share = progress.done as f64 / progress.total as f64;
        let mut message = format!("solving {table}");
        if share > 0.0 {
            let left = elapsed.mul_f64((1.0 - share) / share);
            message += &format!(", about {} left", HumanDuration(left));
        }
        if !self.bar.is_hidden() {
            self.bar.set_length(progress.total);
            self.bar.set_position(progress.done);
            self.bar.set_message(message);
        } else if elapsed >= self.next_line {
            self.next_line = elapsed + LOG_INTERVAL;
            log(format_args!("{:>3.0}% {message}", 100.0 * share));
        }
    }
}

/// A closed standard error is no reason to stop solving.
fn log(line: std::fmt::Arguments) {
    let _ = writeln!(io::stderr(), "{line}");
}
