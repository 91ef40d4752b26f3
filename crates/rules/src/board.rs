//! The boards that the games are played on.

use crate::bitboard::{CORNERS, MIDPOINTS, anticlockwise, clockwise};
use crate::{Bitboard, Point, Symmetry};

/// Which points there are, and the lines between them. [`Bitboard`]'s own geometry is that of
/// [`Board::Nine`].
///
/// ```
/// use merels_rules::{Bitboard, Board, Point::*};
///
/// let men = Bitboard::from_iter([A7, B6]);
/// assert!(Board::Nine.completions(men).is_empty());
/// assert_eq!(Board::Twelve.completions(men), C5.into());
/// assert_eq!(Board::Six.points().count(), 16);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// Three squares, joined at the middles of their sides.
    Nine,
    /// The same, joined at their corners too.
    Twelve,
    /// The middle and the inner square. Their connectors carry slides and no mills.
    Six,
}

const DIAGONALS: [Bitboard; 4] = [
    Bitboard::from_bits(0x01_0101),
    Bitboard::from_bits(0x04_0404),
    Bitboard::from_bits(0x10_1010),
    Bitboard::from_bits(0x40_4040),
];

impl Board {
    /// `nine`, `twelve` or `six`.
    pub const fn name(self) -> &'static str {
        match self {
            Board::Nine => "nine",
            Board::Twelve => "twelve",
            Board::Six => "six",
        }
    }

    /// Where men can stand.
    #[inline]
    pub const fn points(self) -> Bitboard {
        match self {
            Board::Nine | Board::Twelve => Bitboard::ALL,
            Board::Six => Bitboard::from_bits(0xff_ff00),
        }
    }

    /// The points from which a line leads to another square.
    #[inline]
    const fn connectors(self) -> u32 {
        match self {
            Board::Nine => MIDPOINTS,
            Board::Twelve => MIDPOINTS | CORNERS,
            Board::Six => MIDPOINTS & Board::Six.points().bits(),
        }
    }

    /// The lines of three that run through `point`.
    pub fn lines_through(self, point: Point) -> impl Iterator<Item = Bitboard> {
        let on_diagonal = self == Board::Twelve && point.index().is_multiple_of(2);
        let diagonal = on_diagonal.then_some(DIAGONALS[point.index() % 8 / 2]);
        (point.lines().into_iter().chain(diagonal)).filter(move |&line| self.points().covers(line))
    }

    /// The symmetries that map this board onto itself.
    pub const fn symmetries(self) -> &'static [Symmetry] {
        match self {
            Board::Nine | Board::Twelve => &Symmetry::ALL,
            Board::Six => Symmetry::ALL.split_at(8).0,
        }
    }

    /// Where `men` arrive with one step clockwise, anticlockwise, inward and outward.
    ///
    /// No two men arrive at one point from one direction, so the sizes count slides.
    #[inline]
    pub const fn steps(self, men: Bitboard) -> [Bitboard; 4] {
        let (men, connectors) = (men.bits(), self.connectors());
        [
            Bitboard::from_bits(clockwise(men)),
            Bitboard::from_bits(anticlockwise(men)),
            Bitboard::from_bits(men << 8 & connectors),
            Bitboard::from_bits(men >> 8 & connectors),
        ]
    }

    /// The points that are one step from any of `men`.
    #[inline]
    pub const fn neighbours(self, men: Bitboard) -> Bitboard {
        let [a, b, c, d] = self.steps(men);
        Bitboard::from_bits(a.bits() | b.bits() | c.bits() | d.bits())
    }

    /// The points, empty or not, that share a line with two of `men`.
    #[inline]
    pub const fn completions(self, men: Bitboard) -> Bitboard {
        let [a, b, c, _] = self.completions_by_step(men);
        Bitboard::from_bits(a.bits() | b.bits() | c.bits())
    }

    /// For each of the [`steps`](Board::steps), the points where a man arriving by that step would
    /// close a mill with two others of `men`.
    #[inline]
    pub const fn completions_by_step(self, men: Bitboard) -> [Bitboard; 4] {
        let (men, connectors) = (men.bits(), self.connectors());
        let (behind, ahead) = (clockwise(men), anticlockwise(men));
        let across = (men << 8 | men >> 16) & (men << 16 | men >> 8) & connectors;
        let begins = anticlockwise(men & ahead) & CORNERS;
        let ends = clockwise(men & behind) & CORNERS;
        let along = Bitboard::from_bits((behind & ahead & MIDPOINTS | begins | ends) & connectors);
        // A slide closes the line that it crosses, never the one that it runs along.
        [
            Bitboard::from_bits(begins | across),
            Bitboard::from_bits(ends | across),
            along,
            along,
        ]
    }

    /// Those of `men` that stand in a mill.
    #[inline]
    pub const fn in_mills(self, men: Bitboard) -> Bitboard {
        Bitboard::from_bits(men.bits() & self.completions(men).bits())
    }
}
