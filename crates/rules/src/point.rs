//! The 24 points of the board.

use std::fmt;
use std::str::FromStr;

use crate::Bitboard;
use crate::excerpt::excerpt;

macro_rules! points {
    ($($index:literal $point:ident $name:literal),* $(,)?) => {
        /// A place where a man can stand.
        ///
        /// Points are numbered clockwise round each square from its top left corner, the outer
        /// square first:
        ///
        /// ```text
        /// 0--------1--------2
        /// |  8-----9----10  |
        /// |  | 16-17-18  |  |
        /// 7-15-23    19-11--3
        /// |  | 22-21-20  |  |
        /// | 14----13----12  |
        /// 6--------5--------4
        /// ```
        ///
        /// ```
        /// use merels_rules::Point;
        ///
        /// assert_eq!("d6".parse(), Ok(Point::D6));
        /// assert_eq!(Point::D6.index(), 9);
        /// assert_eq!(Point::D6.neighbours().count(), 4);
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum Point {
            $(#[doc = concat!("`", $name, "`")] $point = $index),*
        }

        impl Point {
            /// Every point, by [`index`](Point::index).
            pub const ALL: [Point; 24] = [$(Point::$point),*];

            /// The point with this [`index`](Point::index), if it is below 24.
            #[inline]
            pub const fn from_index(index: usize) -> Option<Point> {
                match index {
                    $($index => Some(Point::$point),)*
                    _ => None,
                }
            }

            /// The point's name, such as `d6`.
            pub const fn name(self) -> &'static str {
                [$($name),*][self.index()]
            }
        }
    };
}

points! {
     0 A7 "a7",  1 D7 "d7",  2 G7 "g7",  3 G4 "g4",  4 G1 "g1",  5 D1 "d1",  6 A1 "a1",  7 A4 "a4",
     8 B6 "b6",  9 D6 "d6", 10 F6 "f6", 11 F4 "f4", 12 F2 "f2", 13 D2 "d2", 14 B2 "b2", 15 B4 "b4",
    16 C5 "c5", 17 D5 "d5", 18 E5 "e5", 19 E4 "e4", 20 E3 "e3", 21 D3 "d3", 22 C3 "c3", 23 C4 "c4",
}

impl Point {
    /// Every point as one reads a page: ranks 7 to 1, each from left to right.
    #[rustfmt::skip]
    pub const READING_ORDER: [Point; 24] = {
        use Point::*;
        [
            A7,         D7,         G7,
                B6,     D6,     F6,
                    C5, D5, E5,
            A4, B4, C4,     E4, F4, G4,
                    C3, D3, E3,
                B2,     D2,     F2,
            A1,         D1,         G1,
        ]
    };

    /// The point's number from 0 to 23, and its bit in a [`Bitboard`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The column, from 0 for `a` to 6 for `g`.
    pub const fn file(self) -> u8 {
        self.name().as_bytes()[0] - b'a'
    }

    /// The row, from 0 for rank 1 to 6 for rank 7.
    pub const fn rank(self) -> u8 {
        self.name().as_bytes()[1] - b'1'
    }

    /// The two to four points that are one step away along a line.
    #[inline]
    pub const fn neighbours(self) -> Bitboard {
        const NEIGHBOURS: [Bitboard; 24] = {
            let mut table = [Bitboard::EMPTY; 24];
            let mut index = 0;
            while index < 24 {
                table[index] = Bitboard::from_point(Point::ALL[index]).neighbours();
                index += 1;
            }
            table
        };
        NEIGHBOURS[self.index()]
    }

    /// The two lines of three that run through this point.
    #[inline]
    pub const fn lines(self) -> [Bitboard; 2] {
        const LINES: [[Bitboard; 2]; 24] = {
            let mut table = [[Bitboard::EMPTY; 2]; 24];
            let mut cell = 0;
            while cell < 24 * 16 {
                let (index, line) = (cell / 16, Bitboard::LINES[cell % 16]);
                if line.contains(Point::ALL[index]) {
                    table[index] = [table[index][1], line];
                }
                cell += 1;
            }
            table
        };
        LINES[self.index()]
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no [`Point`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a point of the board")]
pub struct ParsePointError(String);

impl FromStr for Point {
    type Err = ParsePointError;

    /// Reads a name such as `d6`, in either letter case.
    fn from_str(text: &str) -> Result<Point, ParsePointError> {
        Point::ALL
            .into_iter()
            .find(|point| point.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| ParsePointError(excerpt(text)))
    }
}
