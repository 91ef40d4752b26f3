//! What a search tells its caller, and asks of it.

use std::time::{Duration, Instant};

use merels_rules::{Move, VariantMove};

use super::Score;
use crate::root::standard_move;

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

    /// Takes the place of [`report`](Observer::report) when a game of any rules is searched, as by
    /// [`Master::search_in`](crate::Master::search_in).
    fn report_variant(&mut self, _report: &Report<VariantMove>) {}
}

/// Gives the reports on a standard position to an observer in the standard game's moves.
pub(crate) struct StandardReports<'a, O>(pub &'a mut O);

impl<O: Observer> Observer for StandardReports<'_, O> {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    fn should_stop(&self) -> bool {
        self.0.should_stop()
    }

    fn report_variant(&mut self, report: &Report<VariantMove>) {
        let line = |line: &Line<VariantMove>| Line {
            score: line.score,
            moves: line.moves.iter().copied().map(standard_move).collect(),
        };
        self.0.report(&Report {
            depth: report.depth,
            nodes: report.nodes,
            elapsed: report.elapsed,
            lines: report.lines.iter().map(line).collect(),
        });
    }
}

/// For searches that count positions, and need no clock.
pub(crate) struct NoClock;

impl Observer for NoClock {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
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
pub struct Report<M = Move> {
    /// The moves looked ahead.
    pub depth: u32,
    /// The positions visited so far, by all threads.
    pub nodes: u64,
    /// The time taken so far.
    pub elapsed: Duration,
    /// The best lines, the best first. Never empty.
    pub lines: Vec<Line<M>>,
}

/// A move, and the play that the engine expects after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<M = Move> {
    /// What the first move is worth to the side that makes it.
    pub score: Score,
    /// Legal moves, one after the other. Never empty.
    pub moves: Vec<M>,
}
