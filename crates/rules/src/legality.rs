//! Judging one move, and saying what is wrong with it.

use crate::{Bitboard, Move, Phase, Point, Position};

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// A man moves while its side still has men to place.
    #[error("all men in hand must be placed before one moves")]
    MustPlace,
    /// A man is placed from an empty hand.
    #[error("there is no man left in hand to place")]
    HandEmpty,
    /// The side to move has no man on this point.
    #[error("the side to move has no man on {0}")]
    NotYourMan(Point),
    /// A man already stands on this point.
    #[error("{0} is taken")]
    Occupied(Point),
    /// A side that cannot fly moves from the first point to the second, which is no neighbour.
    #[error("{1} is not next to {0} along a line, and only a side with three men may fly")]
    NotNeighbour(Point, Point),
    /// The move closes a mill and takes nothing.
    #[error("the move closes a mill, so it must take a man")]
    RemovalMissing,
    /// The move takes a man without closing a mill.
    #[error("the move closes no mill, so it cannot take a man")]
    NoMill,
    /// The other side has no man on this point.
    #[error("there is no enemy man on {0} to take")]
    NotEnemy(Point),
    /// The man on this point stands in a mill, and others do not.
    #[error("the man on {0} is protected by its mill")]
    Protected(Point),
}

impl Position {
    /// Checks `mv` in the order in which a player makes it: the man, its path, the removal.
    ///
    /// So [`IllegalMove::RemovalMissing`] means that all else about the move is right.
    ///
    /// # Errors
    ///
    /// Gives the first rule that the move breaks.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.check_path(mv)?;
        let takes = !self.mills_closed_by(mv).is_empty() && !self.theirs().is_empty();
        match mv.removed {
            None if takes => Err(IllegalMove::RemovalMissing),
            None => Ok(()),
            Some(_) if self.mills_closed_by(mv).is_empty() => Err(IllegalMove::NoMill),
            Some(point) if !self.theirs().contains(point) => Err(IllegalMove::NotEnemy(point)),
            Some(point) if !self.removable().contains(point) => Err(IllegalMove::Protected(point)),
            Some(_) => Ok(()),
        }
    }

    fn check_path(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        match (self.phase(self.turn()), mv.from) {
            (Phase::Placing, Some(_)) => Err(IllegalMove::MustPlace),
            (Phase::Moving | Phase::Flying, None) => Err(IllegalMove::HandEmpty),
            (_, Some(from)) if !self.ours().contains(from) => Err(IllegalMove::NotYourMan(from)),
            _ if !self.empty().contains(mv.to) => Err(IllegalMove::Occupied(mv.to)),
            (Phase::Moving, Some(from)) if !from.neighbours().contains(mv.to) => {
                Err(IllegalMove::NotNeighbour(from, mv.to))
            }
            _ => Ok(()),
        }
    }

    /// The points of the one or two mills that `mv` closes, whatever it removes.
    pub fn mills_closed_by(&self, mv: Move) -> Bitboard {
        let men = self.ours() & !Bitboard::from(mv.from) | mv.to;
        let closed = mv.to.lines().into_iter().filter(|&line| men.covers(line));
        closed.fold(Bitboard::EMPTY, |points, line| points | line)
    }

    /// The enemy men that a mill closed now may take.
    #[inline]
    pub fn removable(&self) -> Bitboard {
        self.theirs().removable()
    }

    /// Where the man on `from` may go, or a man from the hand if `from` is `None`.
    ///
    /// ```
    /// use merels_rules::{Bitboard, Point::*, Position};
    ///
    /// let position: Position = "WW./B../..B/.....W/W../BB./... w 0 0 0".parse()?;
    /// assert_eq!(position.destinations(Some(D7)), Bitboard::from_iter([G7, D6]));
    /// assert!(position.destinations(None).is_empty());
    /// # Ok::<(), merels_rules::ParsePositionError>(())
    /// ```
    pub fn destinations(&self, from: Option<Point>) -> Bitboard {
        let reachable = |&to: &Point| {
            self.check_path(Move {
                from,
                to,
                removed: None,
            })
            .is_ok()
        };
        self.empty().into_iter().filter(reachable).collect()
    }
}
