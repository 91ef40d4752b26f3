//! What a move leads to, as a proof or as a guess.

use std::cmp::Ordering;
use std::fmt;

use merels_rules::{Move, Symmetry, VariantMove};

use crate::Score;
use crate::root::standard_move;

/// Where a win becomes likelier than a draw, on the scale of [`Score::Estimate`].
const LIKELY_WIN: i32 = 110;

/// What a move is worth to the side that makes it, with best play from there on.
///
/// ```
/// use merels_engine::review::Outlook;
///
/// assert_eq!(Outlook::Draw.to_string(), "draw");
/// assert_eq!(Outlook::Estimate(0).to_string(), "likely draw (50%)");
/// assert_eq!(Outlook::Estimate(300).to_string(), "likely win (95%)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outlook {
    /// A proven win: within so many moves of both sides, where a search saw the end.
    Win(Option<u32>),
    /// A proven draw.
    Draw,
    /// A proven loss: within so many moves of both sides, where a search saw the end.
    Loss(Option<u32>),
    /// A guess, on the scale of [`Score::Estimate`].
    Estimate(i32),
}

impl Outlook {
    /// Whether this is certain.
    pub fn is_proven(self) -> bool {
        !matches!(self, Outlook::Estimate(_))
    }

    /// The result to expect, from 0 for a loss over ½ for a draw to 1 for a win.
    pub fn expectation(self) -> f64 {
        match self {
            Outlook::Win(_) => 1.0,
            Outlook::Draw => 0.5,
            Outlook::Loss(_) => 0.0,
            Outlook::Estimate(odds) => Score::Estimate(odds).expectation(),
        }
    }

    /// The proven result, or else the likeliest one: `win`, `draw` or `loss`.
    pub fn result(self) -> &'static str {
        match self {
            Outlook::Win(_) | Outlook::Estimate(LIKELY_WIN..) => "win",
            Outlook::Loss(_) => "loss",
            Outlook::Estimate(odds) if odds <= -LIKELY_WIN => "loss",
            Outlook::Draw | Outlook::Estimate(_) => "draw",
        }
    }

    /// Orders by worth alone: of two wins, neither is better.
    pub(super) fn compare(self, other: Outlook) -> Ordering {
        self.worth().cmp(&other.worth())
    }

    fn worth(self) -> i32 {
        match self {
            Outlook::Win(_) => i32::MAX,
            Outlook::Draw => 0,
            Outlook::Loss(_) => i32::MIN,
            Outlook::Estimate(odds) => odds,
        }
    }
}

impl From<Score> for Outlook {
    fn from(score: Score) -> Outlook {
        match score {
            Score::Estimate(odds) => Outlook::Estimate(odds),
            Score::Win(moves) => Outlook::Win(Some(moves)),
            Score::Loss(moves) => Outlook::Loss(Some(moves)),
        }
    }
}

impl fmt::Display for Outlook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_proven() {
            return f.pad(self.result());
        }
        // A guess never reads as certain.
        let percent = (100.0 * self.expectation()).clamp(1.0, 99.0);
        f.pad(&format!("likely {} ({percent:.0}%)", self.result()))
    }
}

/// A move, its outlook, and the play that the engine expects after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation<M = Move> {
    pub(super) outlook: Outlook,
    /// The search's own opinion, which tells apart moves of one proven value.
    pub(super) score: Score,
    pub(super) moves: Vec<M>,
}

impl<M: Copy> Variation<M> {
    /// The move that it begins with.
    pub fn first(&self) -> M {
        self.moves[0]
    }

    /// That move and those expected after it. They are legal, but not proven to be best.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// What the first move is worth to the side that makes it.
    pub fn outlook(&self) -> Outlook {
        self.outlook
    }
}

impl Variation<VariantMove> {
    pub(super) fn into_standard(self) -> Variation {
        Variation {
            outlook: self.outlook,
            score: self.score,
            moves: self.moves.into_iter().map(standard_move).collect(),
        }
    }

    pub(super) fn transformed(&self, symmetry: Symmetry) -> Self {
        let moves = self.moves.iter().map(|mv| mv.transformed(symmetry));
        Variation {
            moves: moves.collect(),
            ..*self
        }
    }

    /// Orders by outlook, then as the search would: quick wins first, and slow losses.
    pub(super) fn compare(&self, other: &Self) -> Ordering {
        let rank = |score| match score {
            Score::Win(moves) => (1, -i64::from(moves)),
            Score::Estimate(odds) => (0, i64::from(odds)),
            Score::Loss(moves) => (-1, i64::from(moves)),
        };
        let by_score = rank(self.score).cmp(&rank(other.score));
        self.outlook.compare(other.outlook).then(by_score)
    }
}
