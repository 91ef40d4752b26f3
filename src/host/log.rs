//! The server's log, on standard error.

use std::io::{self, IsTerminal, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tracing::Level;
use tracing_appender::non_blocking::{NonBlocking, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

const MAX_WAITING_LINES: usize = 10_000;

#[derive(clap::Args)]
pub struct LogOptions {
    /// How much to log; debug has every request [default: warn on a terminal, else info]
    #[arg(long, env = "MERELS_LOG", value_name = "LEVEL", value_parser = levels())]
    log: Option<Level>,
    /// How to write the log [default: text on a terminal, else json]
    #[arg(long, env = "MERELS_LOG_FORMAT", value_name = "FORMAT")]
    log_format: Option<Format>,
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(["error", "warn", "info", "debug"])
        .try_map(|name| name.parse::<Level>())
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

impl LogOptions {
    /// For the commands that have no such options.
    pub const WARNINGS: Self = Self {
        log: Some(Level::WARN),
        log_format: Some(Format::Text),
    };

    /// Logs until the result is dropped.
    pub fn start(&self) -> anyhow::Result<Log> {
        let terminal = io::stderr().is_terminal();
        let (level, format) = if terminal {
            (Level::WARN, Format::Text)
        } else {
            (Level::INFO, Format::Json)
        };
        // Our own lines alone: what a library would log cannot be kept free of secrets.
        let ours = Targets::new().with_target("merels", self.log.unwrap_or(level));
        // If nobody reads standard error, lines are dropped, so that requests never wait for the log.
        let (queue, guard) = NonBlockingBuilder::default()
            .lossy(true)
            .buffered_lines_limit(MAX_WAITING_LINES)
            .finish(io::stderr());
        let lines = tracing_subscriber::fmt::layer()
            .with_target(false)
            .with_writer(queue.clone());
        let lines = match self.log_format.unwrap_or(format) {
            Format::Text => lines.boxed(),
            Format::Json => lines.json().flatten_event(true).boxed(),
        };
        tracing_subscriber::registry()
            .with(lines)
            .with(ours)
            .try_init()?;
        Ok(Log {
            queue,
            guard: Some(guard),
        })
    }
}

pub struct Log {
    queue: NonBlocking,
    /// Gives the last lines a moment to get out.
    guard: Option<WorkerGuard>,
}

impl Drop for Log {
    /// With a full queue the guard would `println!`, which panics if the output is closed.
    fn drop(&mut self) {
        let lost = self.queue.error_counter();
        let lost_before = lost.dropped_lines();
        let _ = self.queue.write(&[]);
        if lost.dropped_lines() > lost_before {
            std::mem::forget(self.guard.take());
        }
    }
}
