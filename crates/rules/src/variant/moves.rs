//! Turns that may take two men.

use std::fmt;
use std::str::FromStr;

use crate::excerpt::excerpt;
use crate::{Bitboard, Move, ParseMoveError, Point, Symmetry};

/// One side's whole turn in any game: a [`Move`] that may take a second man.
///
/// ```
/// use merels_rules::{Move, Point::*, VariantMove};
///
/// let double: VariantMove = "a7xf2xb6".parse()?;
/// assert_eq!(double.to_string(), "a7xb6xf2");
/// assert_eq!(VariantMove::from(Move::place(A7).taking(B6)).taking(F2), Some(double));
/// assert_eq!(double.as_standard(), None);
/// # Ok::<(), merels_rules::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VariantMove {
    first: Move,
    /// It follows the first removal in reading order.
    second: Option<Point>,
}

impl VariantMove {
    /// Where the man comes from: `None` for the hand.
    #[inline]
    pub const fn origin(self) -> Option<Point> {
        self.first.from
    }

    /// Where it arrives.
    #[inline]
    pub const fn to(self) -> Point {
        self.first.to
    }

    /// The enemy men that it takes: none, one or two.
    #[inline]
    pub fn removed(self) -> Bitboard {
        Bitboard::from(self.first.removed) | self.second
    }

    /// The men that it takes, in reading order.
    #[inline]
    pub const fn removals(self) -> [Option<Point>; 2] {
        [self.first.removed, self.second]
    }

    /// Whether it takes a man.
    #[inline]
    pub const fn takes(self) -> bool {
        self.first.removed.is_some()
    }

    /// Whether the move neither places nor removes a man, and so counts toward the draw.
    #[inline]
    pub const fn is_quiet(self) -> bool {
        self.first.is_quiet()
    }

    /// The same turn, taking the man on `point` too. `None` if it takes that one or two already.
    #[inline]
    pub fn taking(self, point: Point) -> Option<VariantMove> {
        let (removed, second) = match self.removals() {
            [None, _] => (point, None),
            [Some(other), None] if reads_before(other, point) => (other, Some(point)),
            [Some(other), None] if other != point => (point, Some(other)),
            _ => return None,
        };
        let first = self.first.taking(removed);
        Some(VariantMove { first, second })
    }

    /// The same turn as the standard game's type, unless it takes two men.
    #[inline]
    pub fn as_standard(self) -> Option<Move> {
        self.second.is_none().then_some(self.first)
    }

    /// The same move in the image of its position.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> VariantMove {
        let first: VariantMove = self.first.transformed(symmetry).into();
        (self
            .second
            .and_then(|point| first.taking(symmetry.point(point))))
        .unwrap_or(first)
    }

    #[inline]
    pub(crate) const fn without_second_removal(self) -> Move {
        self.first
    }
}

pub(super) fn reads_before(a: Point, b: Point) -> bool {
    (b.rank(), a.file()) < (a.rank(), b.file())
}

impl From<Move> for VariantMove {
    #[inline]
    fn from(first: Move) -> VariantMove {
        let second = None;
        VariantMove { first, second }
    }
}

impl fmt::Display for VariantMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.second {
            None => self.first.fmt(f),
            Some(point) => f.pad(&format!("{}x{point}", self.first)),
        }
    }
}

impl fmt::Debug for VariantMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for VariantMove {
    type Err = ParseMoveError;

    /// Reads a [`Move`], or one with two removals in either order.
    fn from_str(text: &str) -> Result<VariantMove, ParseMoveError> {
        match (text.parse::<Move>(), text.rsplit_once(['x', 'X'])) {
            (Err(ParseMoveError::SeveralRemovals(_)), Some((first, second))) => {
                let too_many = || ParseMoveError::Removals(excerpt(text));
                let first: VariantMove = first.parse::<Move>().map_err(|_| too_many())?.into();
                first.taking(second.parse()?).ok_or_else(too_many)
            }
            (mv, _) => mv.map(Into::into),
        }
    }
}

#[cfg(feature = "serde")]
crate::serde_as_text!(VariantMove);
