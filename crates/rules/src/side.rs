//! The two players.

use std::fmt;
use std::ops::{Index, IndexMut, Not};
use std::str::FromStr;

use crate::excerpt::excerpt;

/// One of the two players. `!side` is the other.
///
/// ```
/// use merels_rules::Side;
///
/// assert_eq!(!Side::White, Side::Black);
/// assert_eq!("black".parse(), Ok(Side::Black));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Side {
    /// The first player.
    White,
    /// The second player.
    Black,
}

impl Side {
    /// Both sides, in the order of play.
    pub const ALL: [Side; 2] = [Side::White, Side::Black];

    /// `white` or `black`, as [`FromStr`] reads it. [`Display`](fmt::Display) gives a capital.
    pub const fn name(self) -> &'static str {
        match self {
            Side::White => "white",
            Side::Black => "black",
        }
    }
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        match self {
            Side::White => Side::Black,
            Side::Black => Side::White,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Side::White => "White",
            Side::Black => "Black",
        })
    }
}

/// Text that names no [`Side`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a side: use white or black")]
pub struct ParseSideError(String);

impl FromStr for Side {
    type Err = ParseSideError;

    fn from_str(text: &str) -> Result<Side, ParseSideError> {
        Side::ALL
            .into_iter()
            .find(|side| side.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| ParseSideError(excerpt(text)))
    }
}

/// A value for each side, indexed by [`Side`].
///
/// ```
/// use merels_rules::{BySide, Side};
///
/// let mut wins = BySide { white: 0, black: 0 };
/// wins[Side::Black] += 1;
/// assert_eq!(wins.black, 1);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySide<T> {
    /// The first player's value.
    pub white: T,
    /// The second player's value.
    pub black: T,
}

impl<T> BySide<T> {
    /// Asks `value` for each side's value, White's first.
    #[inline]
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> BySide<T> {
        BySide {
            white: value(Side::White),
            black: value(Side::Black),
        }
    }

    /// Applies `change` to both values.
    #[inline]
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> BySide<U> {
        BySide {
            white: change(self.white),
            black: change(self.black),
        }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        match side {
            Side::White => &self.white,
            Side::Black => &self.black,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::White => &mut self.white,
            Side::Black => &mut self.black,
        }
    }
}

#[cfg(all(test, feature = "serde"))]
mod tests {
    use super::*;

    #[test]
    fn json_holds_the_name_in_lower_case() {
        let json = r#"["white","black"]"#;
        assert_eq!(serde_json::to_string(&Side::ALL).unwrap(), json);
        assert_eq!(serde_json::from_str(json).ok(), Some(Side::ALL));
        assert!(serde_json::from_str::<Side>(r#""White""#).is_err());
    }
}
