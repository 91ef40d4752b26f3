//! Whole turns and their notation.

use std::fmt;
use std::str::FromStr;

use crate::excerpt::excerpt;
use crate::{ParsePointError, Point};

/// One side's whole turn, its removal included. Only a [`Position`](crate::Position) can say
/// whether it is legal.
///
/// ```
/// use merels_rules::{Move, Point::*};
///
/// assert_eq!("d2".parse(), Ok(Move::place(D2)));
/// assert_eq!(Move::slide(D2, D3).taking(A1).to_string(), "d2-d3xa1");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Where the man comes from: `None` for the hand.
    pub from: Option<Point>,
    /// Where it arrives.
    pub to: Point,
    /// The enemy man that its mill takes.
    pub removed: Option<Point>,
}

impl Move {
    /// Puts a man from the hand on `to`.
    #[inline]
    pub const fn place(to: Point) -> Move {
        Move {
            from: None,
            to,
            removed: None,
        }
    }

    /// Slides or flies a man.
    #[inline]
    pub const fn slide(from: Point, to: Point) -> Move {
        Move {
            from: Some(from),
            to,
            removed: None,
        }
    }

    /// The same turn, taking the man on `point`.
    #[inline]
    #[must_use]
    pub const fn taking(self, point: Point) -> Move {
        Move {
            removed: Some(point),
            ..self
        }
    }

    /// Whether the move neither places nor removes a man, and so counts toward the draw.
    #[inline]
    pub const fn is_quiet(self) -> bool {
        self.from.is_some() && self.removed.is_none()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Built whole, so that a width in the format applies to the move and not to its parts.
        let mut text = arrayvec::ArrayString::<8>::new();
        if let Some(from) = self.from {
            text.push_str(from.name());
            text.push('-');
        }
        text.push_str(self.to.name());
        if let Some(removed) = self.removed {
            text.push('x');
            text.push_str(removed.name());
        }
        f.pad(&text)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that is not a [`Move`] in any position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// The text, quoted here, has none of the four forms.
    #[error("`{0}` is not a move: write d2, d2-d3, d2xa1 or d2-d3xa1")]
    Form(String),
    /// The text, quoted here, takes more than one man.
    #[error("`{0}` takes more than one man: a move takes one, even with two mills")]
    SeveralRemovals(String),
    /// The form is right, but the board has no such point.
    #[error(transparent)]
    Point(#[from] ParsePointError),
    /// The text, quoted here, takes one man twice, or more than two men.
    #[error("`{0}` takes too many men: a move takes at most two, and each of them once")]
    Removals(String),
}

impl FromStr for Move {
    type Err = ParseMoveError;

    /// Reads `d2`, `d2-d3`, `d2xa1` or `d2-d3xa1`, in either letter case.
    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let point = |name: &str| match name.as_bytes() {
            [file, rank] if file.is_ascii_alphabetic() && rank.is_ascii_digit() => {
                Ok(name.parse::<Point>()?)
            }
            _ => Err(ParseMoveError::Form(excerpt(text))),
        };
        let mut parts = text.split(['x', 'X']);
        let path = parts.next().unwrap_or_default();
        let (from, to) = match path.split_once('-') {
            Some((from, to)) => (Some(point(from)?), point(to)?),
            None => (None, point(path)?),
        };
        let removed = parts.next().map(point).transpose()?;
        match parts.next().map(point).transpose()? {
            None => Ok(Move { from, to, removed }),
            Some(_) => Err(ParseMoveError::SeveralRemovals(excerpt(text))),
        }
    }
}

#[cfg(feature = "serde")]
crate::serde_as_text!(Move);
