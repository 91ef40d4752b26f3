//! What one side could do if it were its turn.

use crate::{Bitboard, Board, Morris, Move, Phase, Point, Position, Rules, Side};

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
    rules: Rules,
    barred: Option<Move>,
}

impl Position {
    /// The board as `side` would find it, were it its turn.
    #[inline]
    pub fn view(&self, side: Side) -> SideView {
        SideView::new(self, side)
    }

    /// Whether one of the [`legal_moves`](Position::legal_moves) takes a man.
    #[inline]
    pub fn can_take(&self) -> bool {
        Morris::can_take(self)
    }
}

impl SideView {
    #[inline]
    pub(crate) fn new(position: &impl Morris, side: Side) -> SideView {
        SideView {
            men: position.men(side),
            empty: position.empty(),
            hand: position.hand(side),
            rules: position.rules(),
            barred: position.barred(side),
        }
    }

    /// The board that it is on.
    #[inline]
    pub const fn board(self) -> Board {
        self.rules.board()
    }

    /// Whether it may move a man that is on the board, and need not place one.
    #[inline]
    pub const fn may_move(self) -> bool {
        self.rules.may_move(self.hand)
    }

    /// Whether it may move a man on the board to any empty point.
    #[inline]
    pub const fn flies(self) -> bool {
        self.rules.flies(self.men, self.hand)
    }

    /// The move that it could make, but for the rule `return=no`.
    #[inline]
    pub fn barred(self) -> Option<Move> {
        self.barred.filter(|bar| {
            self.men.covers(bar.from.into())
                && self.empty.contains(bar.to)
                && self
                    .board()
                    .completions(self.men ^ bar.from)
                    .contains(bar.to)
        })
    }

    /// Its men on the board.
    #[inline]
    pub const fn men(self) -> Bitboard {
        self.men
    }

    /// How it moves.
    #[inline]
    pub const fn phase(self) -> Phase {
        Phase::of(self.rules, self.men, self.hand)
    }

    /// The empty points that it can get a man to in one move.
    #[inline]
    pub fn reach(self) -> Bitboard {
        match self.phase() {
            Phase::Placing | Phase::Flying => self.empty,
            Phase::Moving => self.board().neighbours(self.men) & self.empty,
        }
    }

    /// The empty points where one move would close a mill.
    #[inline]
    pub fn threats(self) -> Bitboard {
        let board = self.board();
        let closing = match self.phase() {
            _ if self.barred.is_some() => self.threats_one_by_one(),
            Phase::Placing | Phase::Flying => board.completions(self.men),
            Phase::Moving => {
                let steps = board.steps(self.men).into_iter();
                (steps.zip(board.completions_by_step(self.men)))
                    .fold(Bitboard::EMPTY, |all, (ends, mills)| all | ends & mills)
            }
        };
        closing & self.empty
    }

    #[cold]
    fn threats_one_by_one(self) -> Bitboard {
        let closed = |(mv, after): (Move, SideView)| self.board().in_mills(after.men) & mv.to;
        self.moves().flat_map(closed).collect()
    }

    /// How many steps along a line its men on the board have, in any phase.
    #[inline]
    pub fn count_slides(self) -> u32 {
        let steps = self.board().steps(self.men).into_iter();
        steps.map(|ends| (ends & self.empty).count()).sum()
    }

    /// Each of its moves, without a removal, and the view after it.
    pub fn moves(self) -> impl Iterator<Item = (Move, SideView)> {
        let placing = self.hand > 0;
        let movable = if self.may_move() {
            self.men
        } else {
            Bitboard::EMPTY
        };
        let origins = (movable.into_iter().map(Some)).chain(placing.then_some(None));
        origins.flat_map(move |from| {
            self.reach_from(from).into_iter().map(move |to| {
                let after = SideView {
                    men: self.men ^ from ^ to,
                    empty: self.empty ^ from ^ to,
                    hand: self.hand - u8::from(from.is_none()),
                    barred: None,
                    ..self
                };
                let removed = None;
                (Move { from, to, removed }, after)
            })
        })
    }

    fn reach_from(self, from: Option<Point>) -> Bitboard {
        let back = self
            .barred()
            .filter(|bar| bar.from == from)
            .map(|bar| bar.to);
        let range = match from {
            Some(from) if !self.flies() => self.board().neighbours(from.into()),
            _ => Bitboard::ALL,
        };
        range & self.empty & !Bitboard::from(back)
    }
}
