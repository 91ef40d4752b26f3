//! The 16 ways to map the board onto itself.

use crate::{Bitboard, Morris, Move, Point, Position};

const QUARTER_TURNS: u8 = 0b0011;
const MIRROR: u8 = 0b0100;
const INSIDE_OUT: u8 = 0b1000;

/// A map of the board onto itself that keeps its lines: one of the square's eight, with or without
/// swapping the inner and the outer square.
///
/// ```
/// use merels_rules::{Point, Position, Symmetry};
///
/// // There are only four different first moves.
/// let mut openings: Vec<Position> = (Position::START.legal_moves().iter())
///     .map(|&mv| Position::START.play_unchecked(mv).canonical().0)
///     .collect();
/// openings.sort_by_key(Position::theirs);
/// openings.dedup();
/// assert_eq!(openings.len(), 4);
///
/// assert!(Symmetry::ALL.iter().any(|symmetry| symmetry.point(Point::A7) == Point::E3));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    /// Leaves every point where it is.
    pub const IDENTITY: Symmetry = Symmetry(0);

    /// All 16. The one at `i` mirrors left and right if `i & 4` is set, then turns the board
    /// clockwise by `i & 3` quarters, then swaps the inner and outer squares if `i & 8` is set.
    pub const ALL: [Symmetry; 16] = {
        let mut all = [Symmetry::IDENTITY; 16];
        let mut index = 0;
        while index < 16 {
            all[index] = Symmetry(index as u8);
            index += 1;
        }
        all
    };

    /// Its place in [`Symmetry::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The symmetry that undoes this one.
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Symmetry {
        if self.0 & MIRROR != 0 {
            self
        } else {
            Symmetry(self.0 & INSIDE_OUT | self.0.wrapping_neg() & QUARTER_TURNS)
        }
    }

    /// The image of a point.
    #[inline]
    pub const fn point(self, point: Point) -> Point {
        let image = self.bitboard(Bitboard::from_point(point));
        Point::ALL[image.bits().trailing_zeros() as usize]
    }

    /// The image of a set of points.
    #[inline]
    pub const fn bitboard(self, points: Bitboard) -> Bitboard {
        let mut bits = points.bits();
        let mut steps = 2 * (self.0 & QUARTER_TURNS) as u32;
        if self.0 & MIRROR != 0 {
            // Reversing a square's bits maps step s to 7 - s, and the mirror maps it to 2 - s.
            bits = bits.reverse_bits().swap_bytes();
            steps = (steps + 3) % 8;
        }
        let wrapped = 0x01_0101 * ((1 << steps) - 1);
        bits = bits << steps & !wrapped | bits >> (8 - steps) & wrapped;
        if self.0 & INSIDE_OUT != 0 {
            bits = bits.swap_bytes() >> 8;
        }
        Bitboard::from_bits(bits)
    }
}

impl Move {
    /// The same move in the image of its position.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Move {
        let image = |point| symmetry.point(point);
        Move {
            from: self.from.map(image),
            to: image(self.to),
            removed: self.removed.map(image),
        }
    }
}

impl Position {
    /// The image of this position, which has the same value and as many moves.
    #[inline]
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Position {
        self.permuted(|men| symmetry.bitboard(men))
    }

    /// The one image that stands for all 16, and a symmetry that leads to it: the image with the
    /// least [`theirs`](Position::theirs), and among those the least [`ours`](Position::ours).
    pub fn canonical(&self) -> (Position, Symmetry) {
        Morris::canonical(self)
    }
}
