//! From two variations to a verdict.

use std::fmt;

use merels_rules::{Morris, Move, VariantMove};

use super::{Outlook, Oversight, Variation};

/// A move that loses this much expectation is called a blunder. A certain change of the result loses
/// a half, but a short search sees only a part of that.
const BLUNDER_LOSS: f64 = 0.15;
/// From this loss on, a longer search may find a blunder.
const DOUBTFUL_LOSS: f64 = 0.03;
/// A longer search seldom clears a move that seems to lose the game by so much.
const CLEAR_LOSS: f64 = 0.45;
const MISTAKE_LOSS: f64 = 0.1;
/// Less will do where a mill is overlooked: a draw with a man fewer is hard for a person to hold.
const MILL_LOSS: f64 = 0.04;
/// Moves that the search scores this close are equally good.
const EQUAL_LOSS: f64 = 0.002;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// There was no other move.
    Forced,
    /// No move was found to be better.
    Best,
    /// It keeps the result.
    Good,
    /// It keeps the result but makes it harder to reach, or overlooks something plain in a game
    /// that is decided already.
    Mistake,
    /// It gives away a win or a draw.
    Blunder,
}

impl Verdict {
    /// `forced`, `best`, `good`, `mistake` or `blunder`.
    pub const fn name(self) -> &'static str {
        match self {
            Verdict::Forced => "forced",
            Verdict::Best => "best",
            Verdict::Good => "good",
            Verdict::Mistake => "mistake",
            Verdict::Blunder => "blunder",
        }
    }

    /// Whether it is a mistake or a blunder.
    pub const fn is_poor(self) -> bool {
        matches!(self, Verdict::Mistake | Verdict::Blunder)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A verdict on one move, and the grounds for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement<M = Move> {
    /// How good the move was.
    pub verdict: Verdict,
    /// Whether it is certain that the move is a blunder, or certain that it is none.
    pub proven: bool,
    /// The move, and what it leads to.
    pub played: Variation<M>,
    /// The best move, and what it would have led to. It may be the same.
    pub best: Variation<M>,
    /// What a mistake or a blunder overlooked, if that is simple to say.
    pub oversight: Option<Oversight>,
}

impl Judgement<VariantMove> {
    /// `complete` says that every legal move has a proven value.
    pub(super) fn new(
        position: &impl Morris,
        played: Variation<VariantMove>,
        best: Variation<VariantMove>,
        complete: bool,
    ) -> Self {
        let is_best = played.first() == best.first() || played.compare(&best).is_ge();
        let best = if is_best { played.clone() } else { best };
        let forced = position.count_moves() == 1;
        let oversight = Oversight::find(position, played.first(), best.first());
        let verdict = match (forced, is_best) {
            (true, _) => Verdict::Forced,
            (_, true) => Verdict::Best,
            _ => classify(&played, &best, oversight),
        };
        let both_proven = played.outlook.is_proven() && best.outlook.is_proven();
        let proven = match (verdict, best.outlook) {
            (Verdict::Forced, _) => true,
            (Verdict::Blunder, _) | (_, Outlook::Win(_)) => both_proven,
            // A search proves a loss only when it has seen every move lose.
            (_, Outlook::Loss(_)) => both_proven,
            _ => both_proven && complete,
        };
        Judgement {
            verdict,
            proven,
            played,
            best,
            oversight: oversight.filter(|_| verdict.is_poor()),
        }
    }

    pub(super) fn into_standard(self) -> Judgement {
        Judgement {
            verdict: self.verdict,
            proven: self.proven,
            played: self.played.into_standard(),
            best: self.best.into_standard(),
            oversight: self.oversight,
        }
    }

    /// Whether a longer search might well change the verdict to a blunder, or from one.
    pub(super) fn is_doubtful(&self) -> bool {
        let loss = self.best.outlook.expectation() - self.played.outlook.expectation();
        // A slow win is easily taken for a draw, however great the loss seems.
        let clear = loss > CLEAR_LOSS && self.played.outlook.result() == "loss";
        !self.proven && loss >= DOUBTFUL_LOSS && !clear
    }
}

/// The verdict on a move that is not the best.
fn classify<M>(
    played: &Variation<M>,
    best: &Variation<M>,
    oversight: Option<Oversight>,
) -> Verdict {
    let loss = best.outlook.expectation() - played.outlook.expectation();
    // Where the tables give two moves one value, the search still sees which is harder to play.
    let search_loss = best.score.expectation() - played.score.expectation();
    let plain = match oversight {
        Some(Oversight::MissesWin | Oversight::AllowsWin) => true,
        // In a lost game the scores hardly move, but a man more or less still matters.
        Some(Oversight::MissesMill | Oversight::AllowsMill) => {
            search_loss >= MILL_LOSS || best.outlook.result() == "loss"
        }
        Some(Oversight::AllowsThreat) | None => false,
    };
    if loss >= BLUNDER_LOSS {
        Verdict::Blunder
    } else if search_loss >= MISTAKE_LOSS || plain {
        Verdict::Mistake
    } else if search_loss <= EQUAL_LOSS && loss <= EQUAL_LOSS && best.outlook.result() == "draw" {
        Verdict::Best
    } else {
        Verdict::Good
    }
}
