//! Another program, spoken to in lines, that may crash or hang at any moment.

use std::io::{BufReader, ErrorKind, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use merels_uci::read_line;

use super::{Forfeit, process_tree};
use crate::interrupt;

/// How long it gets to obey `quit`.
const QUIT_TIMEOUT: Duration = Duration::from_millis(500);
/// How soon a wait for it notices an interrupt.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
const READ_AHEAD: usize = 256;

pub struct Process {
    child: Child,
    requests: Sender<String>,
    answers: Receiver<String>,
}

impl Process {
    pub fn start(path: &str, arguments: &[String]) -> Result<Process> {
        let mut command = Command::new(path);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child =
            process_tree::spawn(&mut command).with_context(|| format!("cannot run {path}"))?;
        let (mut stdin, stdout) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .context("no pipes")?;

        // Each pipe has a thread, so that nothing here ever blocks on the program.
        let (requests, outbox) = mpsc::channel::<String>();
        thread::spawn(move || {
            outbox
                .iter()
                .try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        let (inbox, answers) = mpsc::sync_channel(READ_AHEAD);
        thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            loop {
                match read_line(&mut stdout).map(|line| line.map(|line| inbox.send(line))) {
                    Ok(Some(Ok(()))) => {}
                    Err(error) if error.kind() == ErrorKind::InvalidData => {}
                    _ => break,
                }
            }
        });
        Ok(Process {
            child,
            requests,
            answers,
        })
    }

    /// If the program has gone, the wait for its answer will show it.
    pub fn send(&self, line: &str) {
        let _ = self.requests.send(format!("{line}\n"));
    }

    /// The first line that has `word` in it, or `None` once it is `deadline`. `on_line` gets the
    /// lines before it.
    pub fn line_with(
        &self,
        word: &str,
        deadline: Instant,
        mut on_line: impl FnMut(&str),
    ) -> Result<Option<String>, Forfeit> {
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            if interrupt::is_pending() {
                return Err(Forfeit("the run was interrupted".into()));
            }
            match self.answers.recv_timeout(left.min(POLL_INTERVAL)) {
                Ok(line) if has_word(&line, word) => return Ok(Some(line)),
                Ok(line) => on_line(&line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Forfeit("it has exited".into())),
            }
        }
        Ok(None)
    }

    /// Like [`line_with`](Process::line_with), for a line that must come within `time`.
    pub fn expect(
        &self,
        word: &str,
        time: Duration,
        on_line: impl FnMut(&str),
    ) -> Result<String, Forfeit> {
        let line = self.line_with(word, Instant::now() + time, on_line)?;
        line.ok_or_else(|| Forfeit(format!("it sent no {word} within {time:.1?}")))
    }
}

fn has_word(line: &str, word: &str) -> bool {
    !line.starts_with("info string") && line.split_whitespace().any(|found| found == word)
}

/// The word that follows `name` in `line`.
pub fn field<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    line.split_whitespace()
        .skip_while(|&word| word != name)
        .nth(1)
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        let asked = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && asked.elapsed() < QUIT_TIMEOUT {
            thread::sleep(Duration::from_millis(1));
        }
        process_tree::kill(&mut self.child);
    }
}
