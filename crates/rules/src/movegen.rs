//! Finding and counting the legal moves.

use std::ops::{Deref, DerefMut};

use arrayvec::ArrayVec;

use crate::{Bitboard, Move, Phase, Point, Position};

/// Nine men lie two to a line on at most nine lines, each closed from at most two points, with
/// nine men to choose from: 162 moves, and the board has only 32 edges for the others.
const MAX_MOVES: usize = 194;

/// The moves of one position, on the stack. It is used as a slice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList(ArrayVec<Move, MAX_MOVES>);

impl MoveList {
    /// Keeps only the moves that `keep` accepts, in their order.
    pub fn retain(&mut self, mut keep: impl FnMut(Move) -> bool) {
        self.0.retain(|mv| keep(*mv));
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = Move;
    type IntoIter = std::iter::Copied<std::slice::Iter<'a, Move>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.0.iter().copied()
    }
}

impl Position {
    /// Every legal move, in the order of [`Move`]'s `Ord`. Each choice of removal is a move of its
    /// own, and a finished game has none.
    ///
    /// ```
    /// use merels_rules::Position;
    ///
    /// let position: Position = "WW./BB./.../....../.../.../... w 7 7 0".parse()?;
    /// let moves = position.legal_moves();
    /// assert_eq!(format!("{:?}", &moves[..3]), "[g7xb6, g7xd6, g4]");
    /// for mv in &moves {
    ///     assert!(position.play(mv).is_ok());
    /// }
    /// # Ok::<(), merels_rules::ParsePositionError>(())
    /// ```
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::default();
        self.for_each_move(|mv| moves.0.push(mv));
        moves
    }

    /// Hands each of the [`legal_moves`](Position::legal_moves) to `visit`, without a list.
    #[inline]
    pub fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        if self.outcome().is_some() {
            return;
        }
        let (ours, empty, removable) = (self.ours(), self.empty(), self.removable());
        let mut arrive = |from: Option<Point>, targets: Bitboard| {
            let closing = (ours ^ from).completions();
            for to in targets {
                let mv = Move {
                    from,
                    to,
                    removed: None,
                };
                if closing.contains(to) && !removable.is_empty() {
                    removable
                        .into_iter()
                        .for_each(|point| visit(mv.taking(point)));
                } else {
                    visit(mv);
                }
            }
        };
        match self.phase(self.turn()) {
            Phase::Placing => arrive(None, empty),
            Phase::Flying => ours.into_iter().for_each(|from| arrive(Some(from), empty)),
            Phase::Moving => {
                for from in ours & empty.neighbours() {
                    arrive(Some(from), from.neighbours() & empty);
                }
            }
        }
    }

    /// How many [`legal_moves`](Position::legal_moves) there are, without finding them one by one.
    #[inline]
    pub fn count_moves(&self) -> u32 {
        if self.outcome().is_some() {
            return 0;
        }
        let (ours, empty) = (self.ours(), self.empty());
        let (paths, closing) = match self.phase(self.turn()) {
            Phase::Placing => (empty.count(), (ours.completions() & empty).count()),
            // Two men share at most one line, and the third flies to its last point.
            Phase::Flying => (3 * empty.count(), (ours.completions() & empty).count()),
            Phase::Moving => {
                let steps = ours.steps().into_iter().zip(ours.completions_by_step());
                steps.fold((0, 0), |(paths, closing), (arrivals, completions)| {
                    let slides = arrivals & empty;
                    (
                        paths + slides.count(),
                        closing + (slides & completions).count(),
                    )
                })
            }
        };
        paths + closing * self.removable().count().saturating_sub(1)
    }
}
