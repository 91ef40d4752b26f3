//! Sets of points, and the geometry of the board as operations on them.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use crate::Point;

const BOARD: u32 = 0xff_ffff;
pub(crate) const CORNERS: u32 = 0x55_5555;
pub(crate) const MIDPOINTS: u32 = 0xaa_aaaa;

/// A set of points, one bit for each [`Point::index`].
///
/// ```
/// use merels_rules::{Bitboard, Point::*};
///
/// // W-----W-----W
/// // | .---W---. |
/// // | | .-.-. | |
/// let men = Bitboard::from_iter([A7, D7, G7, D6]);
/// assert_eq!(men.in_mills(), Bitboard::from_iter([A7, D7, G7]));
/// assert_eq!(men.completions() & !men, D5.into());
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bitboard(u32);

impl Bitboard {
    /// No point.
    pub const EMPTY: Bitboard = Bitboard(0);

    /// All 24 points.
    pub const ALL: Bitboard = Bitboard(BOARD);

    /// The 16 lines of three: the four sides of each square, then the four connectors.
    pub const LINES: [Bitboard; 16] = {
        let mut lines = [Bitboard::EMPTY; 16];
        let mut quarter = 0;
        while quarter < 4 {
            let side = 0b111_u8.rotate_left(2 * quarter as u32) as u32;
            lines[quarter] = Bitboard(side);
            lines[quarter + 4] = Bitboard(side << 8);
            lines[quarter + 8] = Bitboard(side << 16);
            lines[quarter + 12] = Bitboard(0x02_0202 << (2 * quarter));
            quarter += 1;
        }
        lines
    };

    /// The set with these bits. Those above the 24th are dropped.
    #[inline]
    pub const fn from_bits(bits: u32) -> Bitboard {
        Bitboard(bits & BOARD)
    }

    /// The set of one point.
    #[inline]
    pub const fn from_point(point: Point) -> Bitboard {
        Bitboard(1 << point.index())
    }

    /// The set as a number below 2²⁴.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// How many points the set holds.
    #[inline]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether the set holds no point.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds `point`.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.index() & 1 != 0
    }

    /// Whether the set holds every point of `other`.
    #[inline]
    pub const fn covers(self, other: Bitboard) -> bool {
        self.0 & other.0 == other.0
    }

    /// The point with the lowest index.
    #[inline]
    pub const fn first(self) -> Option<Point> {
        Point::from_index(self.0.trailing_zeros() as usize)
    }

    /// Where these men arrive with one step clockwise, anticlockwise, inward and outward.
    ///
    /// No two men arrive at one point from one direction, so the sizes count slides.
    #[inline]
    pub const fn steps(self) -> [Bitboard; 4] {
        let midpoints = self.0 & MIDPOINTS;
        [
            Bitboard(clockwise(self.0)),
            Bitboard(anticlockwise(self.0)),
            Bitboard::from_bits(midpoints << 8),
            Bitboard(midpoints >> 8),
        ]
    }

    /// The points that are one step from any of these.
    #[inline]
    pub const fn neighbours(self) -> Bitboard {
        let [a, b, c, d] = self.steps();
        Bitboard(a.0 | b.0 | c.0 | d.0)
    }

    /// Those of these men that stand in a mill.
    #[inline]
    pub const fn in_mills(self) -> Bitboard {
        Bitboard(self.0 & self.completions().0)
    }

    /// The points, empty or not, that share a line with two of these men.
    #[inline]
    pub const fn completions(self) -> Bitboard {
        let [a, b, c, _] = self.completions_by_step();
        Bitboard(a.0 | b.0 | c.0)
    }

    /// For each of the [`steps`](Bitboard::steps), the points where a man arriving by that step
    /// would close a mill with two others of these men.
    #[inline]
    pub const fn completions_by_step(self) -> [Bitboard; 4] {
        let men = self.0;
        let (behind, ahead) = (clockwise(men), anticlockwise(men));
        let across = (men << 8 | men >> 16) & (men << 16 | men >> 8) & MIDPOINTS;
        let between = Bitboard(behind & ahead & MIDPOINTS);
        // A slide closes the line that it crosses, never the one that it runs along.
        [
            Bitboard(anticlockwise(men & ahead) & CORNERS | across),
            Bitboard(clockwise(men & behind) & CORNERS | across),
            between,
            between,
        ]
    }

    /// Those of these men that a mill may take: the ones outside mills, or all if there is none.
    #[inline]
    pub const fn removable(self) -> Bitboard {
        match self.0 & !self.completions().0 {
            0 => self,
            loose => Bitboard(loose),
        }
    }
}

#[inline]
pub(crate) const fn clockwise(bits: u32) -> u32 {
    bits << 1 & 0xfe_fefe | bits >> 7 & 0x01_0101
}

#[inline]
pub(crate) const fn anticlockwise(bits: u32) -> u32 {
    bits >> 1 & 0x7f_7f7f | bits << 7 & 0x80_8080
}

macro_rules! set_operator {
    ($operator:ident $method:ident, $assigning:ident $assign:ident) => {
        impl<T: Into<Bitboard>> $operator<T> for Bitboard {
            type Output = Bitboard;

            #[inline]
            fn $method(self, other: T) -> Bitboard {
                Bitboard(self.0.$method(other.into().0))
            }
        }

        impl<T: Into<Bitboard>> $assigning<T> for Bitboard {
            #[inline]
            fn $assign(&mut self, other: T) {
                self.0.$assign(other.into().0);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign);
set_operator!(BitOr bitor, BitOrAssign bitor_assign);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign);

impl Not for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn not(self) -> Bitboard {
        Bitboard(self.0 ^ BOARD)
    }
}

impl From<Point> for Bitboard {
    #[inline]
    fn from(point: Point) -> Bitboard {
        Bitboard::from_point(point)
    }
}

impl From<Option<Point>> for Bitboard {
    #[inline]
    fn from(point: Option<Point>) -> Bitboard {
        point.map_or(Bitboard::EMPTY, Bitboard::from_point)
    }
}

impl FromIterator<Point> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Bitboard {
        points.into_iter().fold(Bitboard::EMPTY, BitOr::bitor)
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The points of a [`Bitboard`], by rising index.
#[derive(Clone, Debug)]
pub struct Points(Bitboard);

impl IntoIterator for Bitboard {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        Points(self)
    }
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let point = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(point)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.0.count() as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Points {}
impl FusedIterator for Points {}
