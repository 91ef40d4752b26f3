//! Positions that are known to be valid.

use std::fmt;
use std::str::FromStr;

use crate::{
    Bitboard, IllegalMove, InvalidSetup, MEN, Morris, Move, Outcome, ParseSetupError, Point,
    QUIET_LIMIT, Reason, Rules, Setup, Side,
};

/// How a side moves. Each side has its own phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// It has men in hand, and puts one on any empty point. In Lasker Morris it may move instead.
    Placing,
    /// It slides a man to a neighbouring point.
    Moving,
    /// It has three men, and moves one to any empty point.
    Flying,
}

impl Phase {
    #[inline]
    pub(crate) const fn of(rules: Rules, men: Bitboard, hand: u8) -> Phase {
        if hand > 0 {
            Phase::Placing
        } else if rules.flies(men, 0) {
            Phase::Flying
        } else {
            Phase::Moving
        }
    }
}

/// Everything that decides what may happen next. Always valid, and cheap to copy.
///
/// Valid means that no side has more than nine men, the side to move has at least two and the
/// other at least three, the hands fit the turn, and the quiet count is at most 40, and 0 while
/// men are in hand. No game needs to reach it. [`Setup`] describes its text.
///
/// ```
/// use merels_rules::{Phase, Position, Side};
///
/// let position: Position = "WW./B../..B/.....W/W../BB./... w 0 0 0".parse()?;
/// let next = position.play("g4-g7xb6".parse()?)?;
/// assert_eq!(next.turn(), Side::Black);
/// assert_eq!(next.phase(Side::Black), Phase::Flying);
/// assert_eq!(next.phase(Side::White), Phase::Moving);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    // Stored for the side to move, so that making and finding moves never branch on colour.
    ours: Bitboard,
    theirs: Bitboard,
    our_hand: u8,
    their_hand: u8,
    turn: Side,
    quiet: u8,
}

impl Position {
    /// The empty board, with nine men in each hand and White to move.
    pub const START: Position = Position {
        ours: Bitboard::EMPTY,
        theirs: Bitboard::EMPTY,
        our_hand: MEN,
        their_hand: MEN,
        turn: Side::White,
        quiet: 0,
    };

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The moves since the last placement or removal.
    #[inline]
    pub const fn quiet(&self) -> u8 {
        self.quiet
    }

    /// The men of the side to move.
    #[inline]
    pub const fn ours(&self) -> Bitboard {
        self.ours
    }

    /// The men of the side that waits.
    #[inline]
    pub const fn theirs(&self) -> Bitboard {
        self.theirs
    }

    /// The points with no man.
    #[inline]
    pub fn empty(&self) -> Bitboard {
        !(self.ours | self.theirs)
    }

    /// The men that `side` has on the board.
    #[inline]
    pub fn men(&self, side: Side) -> Bitboard {
        if side == self.turn {
            self.ours
        } else {
            self.theirs
        }
    }

    /// How many men `side` has still to place.
    #[inline]
    pub fn hand(&self, side: Side) -> u8 {
        if side == self.turn {
            self.our_hand
        } else {
            self.their_hand
        }
    }

    /// How many men `side` has, hand and board together.
    #[inline]
    pub fn men_left(&self, side: Side) -> u8 {
        self.men(side).count() as u8 + self.hand(side)
    }

    /// Whose man stands on `point`.
    pub fn man_at(&self, point: Point) -> Option<Side> {
        Morris::man_at(self, point)
    }

    /// How `side` moves on its next turn.
    #[inline]
    pub fn phase(&self, side: Side) -> Phase {
        Phase::of(Rules::STANDARD, self.men(side), self.hand(side))
    }

    /// How the game has ended, or `None` while it goes on.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        let men = self.men_left(self.turn);
        let lost = |reason| Some(Outcome::loss(self.turn, reason, men));
        if men < 3 {
            lost(Reason::TwoMen)
        } else if self.our_hand > 0 {
            None
        } else if men > 3 && (self.ours.neighbours() & self.empty()).is_empty() {
            lost(Reason::Blockade)
        } else if self.quiet >= QUIET_LIMIT {
            Some(Outcome::draw(Reason::QuietMoves, QUIET_LIMIT))
        } else {
            None
        }
    }

    /// The position after `mv`.
    ///
    /// # Errors
    ///
    /// Says which rule the move breaks.
    pub fn play(&self, mv: Move) -> Result<Position, IllegalMove> {
        self.check(mv)?;
        Ok(self.play_unchecked(mv))
    }

    /// The position after `mv`, which must be one of the [`legal_moves`](Position::legal_moves).
    ///
    /// Any other move gives a position that makes no sense, and later calls on it may panic.
    #[inline]
    #[must_use]
    pub fn play_unchecked(&self, mv: Move) -> Position {
        Position {
            ours: self.theirs ^ mv.removed,
            theirs: self.ours ^ mv.from ^ mv.to,
            our_hand: self.their_hand,
            their_hand: self.our_hand.saturating_sub(1),
            turn: !self.turn,
            quiet: if mv.is_quiet() { self.quiet + 1 } else { 0 },
        }
    }

    /// The position's parts, to edit.
    pub fn setup(&self) -> Setup {
        Morris::setup(self)
    }

    /// The same position with both sides' men moved by `change`, a permutation of the points.
    #[inline]
    pub(crate) fn permuted(&self, change: impl Fn(Bitboard) -> Bitboard) -> Position {
        Position {
            ours: change(self.ours),
            theirs: change(self.theirs),
            ..*self
        }
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::START
    }
}

impl TryFrom<Setup> for Position {
    type Error = InvalidSetup;

    fn try_from(setup: Setup) -> Result<Position, InvalidSetup> {
        setup.validate(Rules::STANDARD, setup.quiet.into())?;
        let Setup {
            men,
            hand,
            turn,
            quiet,
        } = setup;
        Ok(Position {
            ours: men[turn],
            theirs: men[!turn],
            our_hand: hand[turn],
            their_hand: hand[!turn],
            turn,
            quiet,
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

/// Text that is not a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePositionError {
    /// The text has the wrong form.
    #[error("malformed position: {0}")]
    Malformed(ParseSetupError),
    /// The text is well formed, and describes what cannot be.
    #[error("impossible position: {0}")]
    Impossible(InvalidSetup),
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Position, ParsePositionError> {
        let setup: Setup = text.parse().map_err(ParsePositionError::Malformed)?;
        setup.try_into().map_err(ParsePositionError::Impossible)
    }
}
