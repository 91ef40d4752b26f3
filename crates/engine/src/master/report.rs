//! What a search tells its caller, and asks of it.

use std::time::{Duration, Instant};

use merels_rules::Move;

use super::Score;

/// The search's window on the world. It is asked the time every thousand positions or so.
pub trait Observer {
    /// The time since the search was asked for.
    fn elapsed(&self) -> Duration;

    /// Whether to answer now, with the best move so far.
    fn should_stop(&self) -> bool {
        false
    }

    /// Hears the result of each depth, and the final one.
    fn report(&mut self, _report: &Report) {}
}

/// An [`Observer`] that only tells the time, by the system's clock. In a browser, write your own.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(Instant);

impl Stopwatch {
    /// Counts from now.
    pub fn start() -> Stopwatch {
        Stopwatch(Instant::now())
    }
}

impl Observer for Stopwatch {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}

/// Where a search stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The moves looked ahead.
    pub depth: u32,
    /// The positions visited so far, by all threads.
    pub nodes: u64,
    /// The time taken so far.
    pub elapsed: Duration,
    /// The best lines, the best first. Never empty.
    pub lines: Vec<Line>,
}

/// A move, and the play that the engine expects after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// What the first move is worth to the side that makes it.
    pub score: Score,
    /// Legal moves, one after the other. Never empty.
    pub moves: Vec<Move>,
}
