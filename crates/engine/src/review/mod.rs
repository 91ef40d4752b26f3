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

mod judgement;
mod known;
mod outlook;
mod oversight;

use std::time::Duration;

use merels_rules::{IllegalMove, Move, Position};

pub use self::judgement::{Judgement, Verdict};
use self::known::Known;
pub use self::outlook::{Outlook, Variation};
pub use self::oversight::Oversight;
use crate::{Limits, Line, Master, Observer, Report};

/// A doubtful move gets a second look that is this many times as long.
const SECOND_LOOK: u64 = 4;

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
        let known = Known::new(position, proven, self.master.data());
        self.master.clear();
        self.master.set_lines(1);
        let judgement = self.look(position, played, &known, nodes);
        Ok(if judgement.is_doubtful() {
            self.look(position, played, &known, nodes.saturating_mul(SECOND_LOOK))
        } else {
            judgement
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
        let known = Known::new(position, proven, self.master.data());
        self.master.set_lines(usize::MAX);
        let mut listener = Listener::new(observer);
        self.master.search(position, limits, &mut listener);
        let lines = listener.lines.into_iter();
        let mut variations: Vec<_> = lines.map(|line| variation(line, &known)).collect();
        variations.sort_by(|a, b| b.compare(a));
        variations
    }

    fn look(&mut self, position: &Position, played: Move, known: &Known, nodes: u64) -> Judgement {
        // One move alone is searched as deep as all of them together in about half the time.
        let (for_best, for_played) = (nodes - nodes / 3, nodes / 3);
        let contenders = known.contenders();
        let groups = contenders.iter();
        let best = groups
            .filter_map(|moves| self.best_among(position, moves, known, for_best))
            .max_by(Variation::compare)
            .expect("a position with a legal move has a contender");
        let played = if best.first() == played {
            best.clone()
        } else {
            self.best_among(position, &[played], known, for_played)
                .expect("the move is legal")
        };
        Judgement::new(position, played, best, known.is_complete())
    }

    fn best_among(
        &mut self,
        position: &Position,
        moves: &[Move],
        known: &Known,
        nodes: u64,
    ) -> Option<Variation> {
        let mut timeless = Timeless;
        let mut listener = Listener::new(&mut timeless);
        self.master
            .search_among(position, moves, Limits::nodes(nodes), &mut listener)?;
        Some(variation(listener.lines.pop()?, known))
    }
}

fn variation(line: Line, known: &Known) -> Variation {
    let found = Outlook::from(line.score);
    let outlook = match known.of(line.moves[0]) {
        // Where the two agree, the search also knows how long it takes.
        Some(value) if !(found.is_proven() && found.compare(value).is_eq()) => value,
        _ => found,
    };
    Variation {
        outlook,
        score: line.score,
        moves: line.moves,
    }
}

/// Keeps the lines of the last report, and passes everything on.
struct Listener<'a, O> {
    observer: &'a mut O,
    lines: Vec<Line>,
}

impl<'a, O> Listener<'a, O> {
    fn new(observer: &'a mut O) -> Self {
        let lines = Vec::new();
        Listener { observer, lines }
    }
}

impl<O: Observer> Observer for Listener<'_, O> {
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
struct Timeless;

impl Observer for Timeless {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}
