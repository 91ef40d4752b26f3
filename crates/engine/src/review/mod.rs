//! Judging the moves of a game, and weighing the moves of a position.
//!
//! ```
//! use merels_engine::Master;
//! use merels_engine::review::{Reviewer, Verdict};
//!
//! // Black has three men, and White threatens c3-g7.
//! let position = "WW./.../..B/.....B/W../.../B.. b 0 0 0".parse()?;
//! let mut reviewer = Reviewer::new(Master::new(1));
//! let judgement = reviewer.judge(&position, "a1-b4".parse()?, &[], 10_000)?;
//! assert_eq!(judgement.verdict, Verdict::Blunder);
//! assert_eq!(judgement.best.first().to.name(), "g7");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Both jobs take the values that the caller can prove, as from solved tables, for all, some or
//! none of the legal moves. Master's data proves some more, and the search estimates the rest.
//! Mirror images of a move get the same verdict and the same outlook.

mod judgement;
mod orientation;
mod outlook;
mod oversight;
mod proven;

use std::time::Duration;

use merels_rules::{IllegalMove, Move, Position};

pub use self::judgement::{Judgement, Verdict};
use self::orientation::Canonical;
pub use self::outlook::{Outlook, Variation};
pub use self::oversight::Oversight;
use self::proven::ProvenValues;
use crate::{Limits, Line, Master, Observer, Report, Score};

/// A doubtful move is searched again, with this many times the nodes.
const RETRY_FACTOR: u64 = 4;
/// A search stops where it knows the value. Lines to be shown are extended to so many moves.
const LINE_LENGTH: usize = 6;
const NODES_TO_EXTEND: u64 = 500;
/// How many of a survey's lines are extended.
const LEADING_LINES: usize = 3;

/// Master, put to judging moves in place of choosing them.
pub struct Reviewer {
    master: Master,
}

impl Reviewer {
    /// A reviewer that searches with `master`.
    pub fn new(master: Master) -> Reviewer {
        Reviewer { master }
    }

    /// Judges `played` by a search of about `nodes` positions, and of five times as many if the
    /// verdict is in doubt. On one thread, the same arguments always get the same answer.
    ///
    /// # Errors
    ///
    /// Says which rule the move breaks.
    pub fn judge(
        &mut self,
        position: &Position,
        played: Move,
        proven: &[(Move, Outlook)],
        nodes: u64,
    ) -> Result<Judgement, IllegalMove> {
        position.check(played)?;
        let canonical = Canonical::of(position);
        let (position, (played, back)) = (&canonical.position, canonical.image(played));
        let values = ProvenValues::new(&canonical, proven, self.master.data());
        self.master.clear();
        self.master.set_lines(1);
        let mut judgement = self.judge_once(position, played, &values, nodes);
        if judgement.is_doubtful() {
            judgement = self.judge_once(
                position,
                played,
                &values,
                nodes.saturating_mul(RETRY_FACTOR),
            );
        }
        if matches!(judgement.verdict, Verdict::Mistake | Verdict::Blunder) {
            self.extend_line(position, &mut judgement.best.moves);
            self.extend_line(position, &mut judgement.played.moves);
        }
        Ok(Judgement {
            played: judgement.played.transformed(back),
            best: judgement.best.transformed(back),
            ..judgement
        })
    }

    /// Every legal move with its outlook, the best first. Asked again about the same position,
    /// it builds on what it has found.
    pub fn survey(
        &mut self,
        position: &Position,
        proven: &[(Move, Outlook)],
        limits: Limits,
        observer: &mut impl Observer,
    ) -> Vec<Variation> {
        let canonical = Canonical::of(position);
        let values = ProvenValues::new(&canonical, proven, self.master.data());
        self.master.set_lines(usize::MAX);
        let mut collector = LineCollector::new(observer);
        self.master.search_among(
            &canonical.position,
            &canonical.moves(),
            limits,
            &mut collector,
        );
        let lines = collector.lines.into_iter();
        let mut variations: Vec<_> = lines.map(|line| variation(line, &values)).collect();
        variations.sort_by(|a, b| b.compare(a));
        self.master.set_lines(1);
        for variation in variations.iter_mut().take(LEADING_LINES) {
            self.extend_line(&canonical.position, &mut variation.moves);
        }
        let moves = position.legal_moves();
        let images: Vec<_> = moves.iter().map(|&mv| canonical.image(mv)).collect();
        let mut all = Vec::with_capacity(moves.len());
        for variation in variations {
            let equals = images.iter().filter(|image| image.0 == variation.first());
            all.extend(equals.map(|&(_, back)| variation.transformed(back)));
        }
        all
    }

    fn judge_once(
        &mut self,
        position: &Position,
        played: Move,
        values: &ProvenValues,
        nodes: u64,
    ) -> Judgement {
        let best = (values.contenders().iter())
            .filter_map(|moves| self.best_among(position, moves, nodes / 2))
            .map(|line| variation(line, values))
            .max_by(Variation::compare)
            .expect("a position with a legal move has a contender");
        let played = if best.first() == played {
            best.clone()
        } else {
            variation(self.line_after(position, played, nodes / 2), values)
        };
        Judgement::new(position, played, best, values.is_complete())
    }

    /// Searches from after `mv`. From before it, coming back to `position` would count as a draw,
    /// and a move that only delays a win would pass for a blunder.
    fn line_after(&mut self, position: &Position, mv: Move, nodes: u64) -> Line {
        let next = position.play_unchecked(mv);
        let Some(Line { score, mut moves }) = self.best_among(&next, &next.legal_moves(), nodes)
        else {
            let ending = self.best_among(position, &[mv], 1);
            return ending.expect("the move is legal");
        };
        moves.insert(0, mv);
        let score = match score {
            Score::Estimate(odds) => Score::Estimate(-odds),
            Score::Win(moves) => Score::Loss(moves + 1),
            Score::Loss(moves) => Score::Win(moves + 1),
        };
        Line { score, moves }
    }

    fn best_among(&mut self, position: &Position, moves: &[Move], nodes: u64) -> Option<Line> {
        let mut no_clock = NoClock;
        let mut collector = LineCollector::new(&mut no_clock);
        self.master
            .search_among(position, moves, Limits::nodes(nodes), &mut collector)?;
        collector.lines.pop()
    }

    fn extend_line(&mut self, position: &Position, moves: &mut Vec<Move>) {
        let mut end = (moves.iter()).fold(*position, |at, &mv| at.play_unchecked(mv));
        let limits = Limits::nodes(NODES_TO_EXTEND);
        while moves.len() < LINE_LENGTH
            && let Some(mv) = self.master.search(&end, limits, &mut NoClock)
        {
            end = end.play_unchecked(mv);
            moves.push(mv);
        }
    }
}

fn variation(line: Line, values: &ProvenValues) -> Variation {
    Variation {
        outlook: values.correct(line.moves[0], line.score.into()),
        score: line.score,
        moves: line.moves,
    }
}

/// Keeps the lines of the last report, and passes everything on.
struct LineCollector<'a, O> {
    observer: &'a mut O,
    lines: Vec<Line>,
}

impl<'a, O> LineCollector<'a, O> {
    fn new(observer: &'a mut O) -> Self {
        let lines = Vec::new();
        LineCollector { observer, lines }
    }
}

impl<O: Observer> Observer for LineCollector<'_, O> {
    fn elapsed(&self) -> Duration {
        self.observer.elapsed()
    }

    fn should_stop(&self) -> bool {
        self.observer.should_stop()
    }

    fn report(&mut self, report: &Report) {
        self.lines.clone_from(&report.lines);
        self.observer.report(report);
    }
}

/// For searches that count positions, and need no clock.
struct NoClock;

impl Observer for NoClock {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}
