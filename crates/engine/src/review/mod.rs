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

mod cause;
mod explanation;
mod judgement;
mod orientation;
mod outlook;
mod oversight;
mod proven;

use merels_rules::{IllegalMove, Move, Position, VariantGame, VariantMove};

pub use self::cause::{Cause, Damage, Setback};
pub use self::explanation::Explanation;
pub use self::judgement::{Judgement, Verdict};
use self::orientation::Canonical;
pub use self::outlook::{Outlook, Variation};
pub use self::oversight::Oversight;
use self::proven::ProvenValues;
use crate::master::{NoClock, StandardReports};
use crate::root::{Root, Searchable, with_root};
use crate::{Limits, Line, Master, Observer, Score};

/// Most moves are clear after half of the nodes. A doubtful one gets this many times them all.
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

    /// Judges `played` by a search of up to `nodes` positions, and of five times as many if the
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
        let judged = self.judge_root(
            &Root::from(position),
            played.into(),
            &widened(proven),
            nodes,
        );
        judged.map(Judgement::into_standard)
    }

    /// Like [`judge`](Reviewer::judge), for the next move of a game of any rules. `proven` must
    /// hold under those rules.
    ///
    /// # Errors
    ///
    /// Says which rule the move breaks.
    pub fn judge_in(
        &mut self,
        game: &VariantGame,
        played: VariantMove,
        proven: &[(VariantMove, Outlook)],
        nodes: u64,
    ) -> Result<Judgement<VariantMove>, IllegalMove> {
        with_root!(game, |root| self.judge_root(root, played, proven, nodes))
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
        let observer = &mut StandardReports(observer);
        let game = VariantGame::from_position((*position).into());
        let all = self.survey_game(&game, &widened(proven), limits, observer);
        all.into_iter().map(Variation::into_standard).collect()
    }

    /// Like [`survey`](Reviewer::survey), where a game of any rules stands.
    pub fn survey_in(
        &mut self,
        game: &VariantGame,
        proven: &[(VariantMove, Outlook)],
        limits: Limits,
        observer: &mut impl Observer,
    ) -> Vec<Variation<VariantMove>> {
        self.survey_game(game, proven, limits, observer)
    }

    /// Not generic, so that the search is compiled in this crate.
    fn survey_game(
        &mut self,
        game: &VariantGame,
        proven: &[(VariantMove, Outlook)],
        limits: Limits,
        observer: &mut dyn Observer,
    ) -> Vec<Variation<VariantMove>> {
        with_root!(game, |root| self
            .survey_root(root, proven, limits, observer))
    }

    fn judge_root<P: Searchable>(
        &mut self,
        root: &Root<P>,
        played: VariantMove,
        proven: &[(VariantMove, Outlook)],
        nodes: u64,
    ) -> Result<Judgement<VariantMove>, IllegalMove> {
        root.position.check(played)?;
        let canonical = Canonical::of(root);
        let (root, (played, back)) = (&canonical.root, canonical.image(played));
        let values = ProvenValues::new(&canonical, proven, &self.master);
        self.master.clear();
        self.master.set_lines(1);
        let mut judgement = self.judge_once(root, played, &values, nodes / 2);
        if judgement.is_doubtful() {
            judgement = self.judge_once(root, played, &values, nodes.saturating_mul(RETRY_FACTOR));
        }
        if judgement.verdict.is_poor() {
            self.extend_line(root, &mut judgement.best.moves);
            self.extend_line(root, &mut judgement.played.moves);
        }
        Ok(Judgement {
            played: judgement.played.transformed(back),
            best: judgement.best.transformed(back),
            ..judgement
        })
    }

    fn survey_root<P: Searchable>(
        &mut self,
        root: &Root<P>,
        proven: &[(VariantMove, Outlook)],
        limits: Limits,
        observer: &mut dyn Observer,
    ) -> Vec<Variation<VariantMove>> {
        let canonical = Canonical::of(root);
        let values = ProvenValues::new(&canonical, proven, &self.master);
        self.master.set_lines(usize::MAX);
        let lines = (self.master)
            .best_lines(&canonical.root, &canonical.moves(), limits, observer)
            .into_iter();
        let mut variations: Vec<_> = lines.map(|line| variation(line, &values)).collect();
        variations.sort_by(|a, b| b.compare(a));
        self.master.set_lines(1);
        for variation in variations.iter_mut().take(LEADING_LINES) {
            self.extend_line(&canonical.root, &mut variation.moves);
        }
        let moves = root.position.legal_moves();
        let images: Vec<_> = moves.iter().map(|&mv| canonical.image(mv)).collect();
        let mut all = Vec::with_capacity(moves.len());
        for variation in variations {
            let equals = images.iter().filter(|image| image.0 == variation.first());
            all.extend(equals.map(|&(_, back)| variation.transformed(back)));
        }
        all
    }

    fn judge_once<P: Searchable>(
        &mut self,
        root: &Root<P>,
        played: VariantMove,
        values: &ProvenValues,
        nodes: u64,
    ) -> Judgement<VariantMove> {
        let best = (values.contenders().iter())
            .filter_map(|moves| self.best_among(root, moves, nodes / 2))
            .map(|line| variation(line, values))
            .max_by(Variation::compare)
            .expect("a position with a legal move has a contender");
        let played = if best.first() == played {
            best.clone()
        } else {
            variation(self.line_after(root, played, nodes / 2), values)
        };
        Judgement::new(&root.position, played, best, values.is_complete())
    }

    /// Searches from after `mv`. From before it, coming back to `root` would count as a draw,
    /// and a move that only delays a win would pass for a blunder.
    fn line_after<P: Searchable>(
        &mut self,
        root: &Root<P>,
        mv: VariantMove,
        nodes: u64,
    ) -> Line<VariantMove> {
        let reply = (root.after(mv))
            .and_then(|next| self.best_among(&next, &next.position.legal_moves(), nodes));
        let Some(Line { score, mut moves }) = reply else {
            return self.best_among(root, &[mv], 1).expect("the move is legal");
        };
        moves.insert(0, mv);
        let score = match score {
            Score::Estimate(odds) => Score::Estimate(-odds),
            Score::Win(moves) => Score::Loss(moves + 1),
            Score::Loss(moves) => Score::Win(moves + 1),
        };
        Line { score, moves }
    }

    fn best_among<P: Searchable>(
        &mut self,
        root: &Root<P>,
        moves: &[VariantMove],
        nodes: u64,
    ) -> Option<Line<VariantMove>> {
        (self.master).best_line(root, moves, Limits::nodes(nodes), &mut NoClock)
    }

    fn extend_line<P: Searchable>(&mut self, root: &Root<P>, moves: &mut Vec<VariantMove>) {
        let mut end = (moves.iter()).try_fold(root.clone(), |at, &mv| at.after(mv));
        while moves.len() < LINE_LENGTH
            && let Some(at) = end
            && let Some(line) = self.best_among(&at, &at.position.legal_moves(), NODES_TO_EXTEND)
        {
            end = at.after(line.moves[0]);
            moves.push(line.moves[0]);
        }
    }
}

fn variation(line: Line<VariantMove>, values: &ProvenValues) -> Variation<VariantMove> {
    Variation {
        outlook: values.correct(line.moves[0], line.score.into()),
        score: line.score,
        moves: line.moves,
    }
}

fn widened(proven: &[(Move, Outlook)]) -> Vec<(VariantMove, Outlook)> {
    proven
        .iter()
        .map(|&(mv, outlook)| (mv.into(), outlook))
        .collect()
}
