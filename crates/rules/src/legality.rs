//! Judging one move, and saying what is wrong with it.

use crate::{Bitboard, Morris, Move, Point, Position, VariantMove};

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
    /// The man on this point stands in a mill, which protects it.
    #[error("the man on {0} is protected by its mill")]
    Protected(Point),
    /// The game's board does not have this point.
    #[error("this game's board has no point {0}")]
    OffBoard(Point),
    /// Under `flying=no`, a man moves from the first point to the second, which is no neighbour.
    #[error("{1} is not next to {0} along a line, and under these rules no side flies")]
    NoFlying(Point, Point),
    /// Under `return=no`, the man that came from a mill on this point goes straight back.
    #[error("the man has just left its mill on {0}, and may not go straight back to close one")]
    Returns(Point),
    /// Under `double=2`, the move closes two mills and takes one man where it could take two.
    #[error("the move closes two mills, so it must take a second man")]
    SecondRemovalMissing,
    /// The move takes two men, where the rules give it one.
    #[error("the move may take only one man: two need two mills at once, and the rule double=2")]
    SecondRemoval,
}

pub(crate) fn check_path(
    position: &impl Morris,
    from: Option<Point>,
    to: Point,
) -> Result<(), IllegalMove> {
    let (rules, side) = (position.rules(), position.turn());
    let (board, hand) = (rules.board(), position.hand(side));
    match from {
        _ if position.outcome().is_some() => Err(IllegalMove::GameOver),
        Some(_) if !rules.may_move(hand) => Err(IllegalMove::MustPlace),
        None if hand == 0 => Err(IllegalMove::HandEmpty),
        Some(from) if !position.ours().contains(from) => Err(IllegalMove::NotYourMan(from)),
        _ if !board.points().contains(to) => Err(IllegalMove::OffBoard(to)),
        _ if !position.empty().contains(to) => Err(IllegalMove::Occupied(to)),
        Some(from)
            if !rules.flies(position.ours(), hand)
                && !board.neighbours(from.into()).contains(to) =>
        {
            Err(match rules.flying {
                true => IllegalMove::NotNeighbour(from, to),
                false => IllegalMove::NoFlying(from, to),
            })
        }
        Some(from) if position.view(side).barred() == Some(Move::slide(from, to)) => {
            Err(IllegalMove::Returns(to))
        }
        _ => Ok(()),
    }
}

pub(crate) fn check_removals(position: &impl Morris, mv: VariantMove) -> Result<(), IllegalMove> {
    let (from, to, removed) = (mv.origin(), mv.to(), None);
    let path = VariantMove::from(Move { from, to, removed });
    if mv.as_standard().is_none() && removals_earned(position, mv) < 2 {
        return Err(IllegalMove::SecondRemoval);
    }
    // The text does not say which man went first, so either order will do.
    let [first, second] = mv.removals();
    let in_order = |points: [Option<Point>; 2]| {
        (points.into_iter().flatten()).try_fold(path, |so_far, point| take(position, so_far, point))
    };
    in_order([first, second]).or_else(|fault| in_order([second, first]).map_err(|_| fault))?;
    match position.next_removals(mv).is_empty() {
        true => Ok(()),
        false if mv.takes() => Err(IllegalMove::SecondRemovalMissing),
        false => Err(IllegalMove::RemovalMissing),
    }
}

/// How many men the mills that `mv` closes may take.
pub(crate) fn removals_earned(position: &impl Morris, mv: VariantMove) -> u32 {
    let points = position.mills_closed_by(mv).count();
    u32::from(points > 0) + u32::from(points > 3 && position.rules().double)
}

fn take(position: &impl Morris, mv: VariantMove, point: Point) -> Result<VariantMove, IllegalMove> {
    match mv.taking(point) {
        Some(taken) if position.next_removals(mv).contains(point) => Ok(taken),
        _ if position.mills_closed_by(mv).is_empty() => Err(IllegalMove::NoMill),
        _ if !position.theirs().contains(point) => Err(IllegalMove::NotEnemy(point)),
        _ => Err(IllegalMove::Protected(point)),
    }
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
        Morris::check(self, mv.into())
    }

    /// The points of the one or two mills that `mv` closes, whatever it removes.
    pub fn mills_closed_by(&self, mv: Move) -> Bitboard {
        Morris::mills_closed_by(self, mv.into())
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
        Morris::destinations(self, from)
    }
}
