//! What one side could do if it were its turn.

use crate::{Bitboard, Move, Phase, Position, Side};

/// One side's men and the room that they have, whoever is to move. Unlike a [`Position`], it can
/// move twice in a row, and it does not know whether the game is over.
///
/// ```
/// use merels_rules::{Point, Position, Side};
///
/// let position: Position = "WW./B../..B/.....W/W../BB./... b 0 0 0".parse()?;
/// let white = position.view(Side::White);
/// assert_eq!(white.threats(), Point::G7.into());
/// assert_eq!(white.count_slides(), 8);
/// # Ok::<(), merels_rules::ParsePositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SideView {
    men: Bitboard,
    empty: Bitboard,
    hand: u8,
}

impl Position {
    /// The board as `side` would find it, were it its turn.
    #[inline]
    pub fn view(&self, side: Side) -> SideView {
        SideView {
            men: self.men(side),
            empty: self.empty(),
            hand: self.hand(side),
        }
    }

    /// Whether one of the [`legal_moves`](Position::legal_moves) takes a man.
    #[inline]
    pub fn can_take(&self) -> bool {
        !self.view(self.turn()).threats().is_empty()
            && !self.theirs().is_empty()
            && self.outcome().is_none()
    }
}

impl SideView {
    /// Its men on the board.
    #[inline]
    pub const fn men(self) -> Bitboard {
        self.men
    }

    /// How it moves.
    #[inline]
    pub const fn phase(self) -> Phase {
        Phase::of(self.men, self.hand)
    }

    /// The empty points that it can get a man to in one move.
    #[inline]
    pub fn reach(self) -> Bitboard {
        self.reach_of(self.men)
    }

    /// The empty points where one move would close a mill.
    #[inline]
    pub fn threats(self) -> Bitboard {
        let closing = match self.phase() {
            Phase::Placing | Phase::Flying => self.men.completions(),
            Phase::Moving => {
                let steps = self.men.steps().into_iter();
                (steps.zip(self.men.completions_by_step()))
                    .fold(Bitboard::EMPTY, |all, (ends, mills)| all | ends & mills)
            }
        };
        closing & self.empty
    }

    /// How many steps along a line its men on the board have, in any phase.
    #[inline]
    pub fn count_slides(self) -> u32 {
        let steps = self.men.steps().into_iter();
        steps.map(|ends| (ends & self.empty).count()).sum()
    }

    /// Each of its moves, without a removal, and the view after it.
    pub fn moves(self) -> impl Iterator<Item = (Move, SideView)> {
        let placing = self.phase() == Phase::Placing;
        let movable = if placing { Bitboard::EMPTY } else { self.men };
        let origins = (movable.into_iter().map(Some)).chain(placing.then_some(None));
        origins.flat_map(move |from| {
            self.reach_of(from.into()).into_iter().map(move |to| {
                let after = SideView {
                    men: self.men ^ from ^ to,
                    empty: self.empty ^ from ^ to,
                    hand: self.hand.saturating_sub(1),
                };
                let removed = None;
                (Move { from, to, removed }, after)
            })
        })
    }

    #[inline]
    fn reach_of(self, men: Bitboard) -> Bitboard {
        match self.phase() {
            Phase::Placing | Phase::Flying => self.empty,
            Phase::Moving => men.neighbours() & self.empty,
        }
    }
}
