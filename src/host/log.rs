//! The server's log, on standard error.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

const WAITING_LINES: usize = 10_000;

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
        let queue = Arc::new(Queue::start()?);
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
        Ok(Log(queue))
    }
}

pub struct Log(Arc<Queue>);

impl Drop for Log {
    /// Gives the last lines a moment to get out.
    fn drop(&mut self) {
        let (written, wait) = mpsc::sync_channel(1);
        if self.0.0.try_send(Message::Flush(written)).is_ok() {
            let _ = wait.recv_timeout(Duration::from_millis(500));
        }
    }
}

/// If nobody reads standard error, lines are dropped, so that requests never wait for the log.
struct Queue(SyncSender<Message>);

enum Message {
    Line(Vec<u8>),
    Flush(SyncSender<()>),
}

impl Queue {
    fn start() -> io::Result<Self> {
        let (sender, messages) = mpsc::sync_channel(WAITING_LINES);
        thread::Builder::new().name("log".into()).spawn(move || {
            for message in messages {
                match message {
                    Message::Line(line) => drop(io::stderr().write_all(&line)),
                    Message::Flush(written) => drop(written.send(())),
                }
            }
        })?;
        Ok(Self(sender))
    }
}

impl Write for &Queue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = self.0.try_send(Message::Line(line.to_vec()));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
