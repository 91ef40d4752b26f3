//! What a position of any game can do.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use crate::{
    Bitboard, Board, BySide, IllegalMove, Move, Outcome, Phase, Point, Position, Rules, Setup,
    Side, SideView, Symmetry, VariantMove, diagram, legality,
};

mod private {
    pub trait Sealed {}
    impl Sealed for crate::Position {}
    impl Sealed for crate::VariantPosition {}
}

/// A valid position of some game. [`Position`] is the standard game's, and the faster.
/// [`VariantPosition`](crate::VariantPosition) plays by any [`Rules`].
///
/// ```
/// use merels_rules::{Morris, Position, VariantPosition};
///
/// fn choices(position: &impl Morris) -> usize {
///     position.legal_moves().len()
/// }
///
/// assert_eq!(choices(&Position::START), 24);
/// assert_eq!(choices(&VariantPosition::start("six".parse()?)), 16);
/// # Ok::<(), merels_rules::ParseRulesError>(())
/// ```
pub trait Morris: Copy + Eq + Hash + Debug + Display + Send + Sync + private::Sealed {
    /// The rules that it is played by.
    fn rules(&self) -> Rules;

    /// The side to move.
    fn turn(&self) -> Side;

    /// The men of the side to move.
    fn ours(&self) -> Bitboard;

    /// The men of the side that waits.
    fn theirs(&self) -> Bitboard;

    /// How many men `side` has still to place.
    fn hand(&self, side: Side) -> u8;

    /// The moves since the last placement or removal.
    fn quiet(&self) -> u16;

    /// Under `return=no`, the way back with which `side` may not close a mill on its next turn.
    fn barred(&self, side: Side) -> Option<Move>;

    /// How the game has ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// Hands each of the [`legal_moves`](Morris::legal_moves) to `visit`, without a list.
    fn for_each_move(&self, visit: impl FnMut(VariantMove));

    /// How many [`legal_moves`](Morris::legal_moves) there are.
    fn count_moves(&self) -> u32;

    /// The position after `mv`, which must be one of the [`legal_moves`](Morris::legal_moves).
    #[must_use]
    fn play_unchecked(&self, mv: VariantMove) -> Self;

    /// The image of this position under one of its board's [`symmetries`](Board::symmetries).
    #[must_use]
    fn transformed(&self, symmetry: Symmetry) -> Self;

    /// The one image that stands for all, and a symmetry that leads to it: the image with the least
    /// [`theirs`](Morris::theirs), and among those the least [`ours`](Morris::ours).
    #[inline]
    fn canonical(&self) -> (Self, Symmetry) {
        let men =
            |symmetry: &Symmetry| [self.theirs(), self.ours()].map(|men| symmetry.bitboard(men));
        let least = self.board().symmetries().iter().copied().min_by_key(men);
        let least = least.unwrap_or(Symmetry::IDENTITY);
        (self.transformed(least), least)
    }

    /// The board that it is played on.
    #[inline]
    fn board(&self) -> Board {
        self.rules().board()
    }

    /// The board's points with no man.
    #[inline]
    fn empty(&self) -> Bitboard {
        self.board().points() ^ self.ours() ^ self.theirs()
    }

    /// The men that `side` has on the board.
    #[inline]
    fn men(&self, side: Side) -> Bitboard {
        if side == self.turn() {
            self.ours()
        } else {
            self.theirs()
        }
    }

    /// How many men `side` has, hand and board together.
    #[inline]
    fn men_left(&self, side: Side) -> u8 {
        self.men(side).count() as u8 + self.hand(side)
    }

    /// Whose man stands on `point`.
    fn man_at(&self, point: Point) -> Option<Side> {
        (Side::ALL.into_iter()).find(|&side| self.men(side).contains(point))
    }

    /// The quiet count at which the game is drawn, with the men that are left.
    #[inline]
    fn quiet_limit(&self) -> Option<u8> {
        let least = self.men_left(Side::White).min(self.men_left(Side::Black));
        self.rules().quiet_limit(least)
    }

    /// The board as `side` would find it, were it its turn.
    #[inline]
    fn view(&self, side: Side) -> SideView {
        SideView::new(self, side)
    }

    /// How `side` moves on its next turn.
    #[inline]
    fn phase(&self, side: Side) -> Phase {
        self.view(side).phase()
    }

    /// Every legal move, in the order of [`VariantMove`]'s `Ord`. Each choice of removals is a move
    /// of its own, and a finished game has none.
    fn legal_moves(&self) -> Vec<VariantMove> {
        let mut moves = Vec::new();
        self.for_each_move(|mv| moves.push(mv));
        moves
    }

    /// Whether one of the [`legal_moves`](Morris::legal_moves) takes a man.
    #[inline]
    fn can_take(&self) -> bool {
        !self.view(self.turn()).threats().is_empty()
            && !self.rules().removable(self.theirs()).is_empty()
            && self.outcome().is_none()
    }

    /// The points of the mills that `mv` closes, whatever it removes.
    fn mills_closed_by(&self, mv: VariantMove) -> Bitboard {
        let men = self.ours() & !Bitboard::from(mv.origin()) | mv.to();
        let closed = (self.board().lines_through(mv.to())).filter(|&line| men.covers(line));
        closed.fold(Bitboard::EMPTY, |points, line| points | line)
    }

    /// The enemy men of which `mv` must take one more to be whole. Empty if it has taken enough.
    fn next_removals(&self, mv: VariantMove) -> Bitboard {
        if mv.removed().count() < legality::removals_earned(self, mv) {
            self.rules().removable(self.theirs() & !mv.removed())
        } else {
            Bitboard::EMPTY
        }
    }

    /// Where the man on `from` may go, or a man from the hand if `from` is `None`.
    fn destinations(&self, from: Option<Point>) -> Bitboard {
        let reachable = |&to: &Point| legality::check_path(self, from, to).is_ok();
        self.empty().into_iter().filter(reachable).collect()
    }

    /// Checks `mv` in the order in which a player makes it: the man, its path, the removals.
    ///
    /// # Errors
    ///
    /// Gives the first rule that the move breaks.
    fn check(&self, mv: VariantMove) -> Result<(), IllegalMove> {
        legality::check_path(self, mv.origin(), mv.to())?;
        legality::check_removals(self, mv)
    }

    /// The position after `mv`. Only a [`VariantGame`](crate::VariantGame) sees it repeat.
    ///
    /// # Errors
    ///
    /// Says which rule the move breaks.
    fn play(&self, mv: VariantMove) -> Result<Self, IllegalMove> {
        self.check(mv)?;
        Ok(self.play_unchecked(mv))
    }

    /// The position's parts, to edit. A quiet count above 255 is given as 255.
    fn setup(&self) -> Setup {
        Setup {
            men: BySide::from_fn(|side| self.men(side)),
            hand: BySide::from_fn(|side| self.hand(side)),
            turn: self.turn(),
            quiet: self.quiet().try_into().unwrap_or(u8::MAX),
        }
    }

    /// The board in lines of ASCII, with `W`, `B` or `.` on each point.
    fn diagram(&self) -> String {
        diagram::draw(self.board(), &self.setup())
    }
}

impl Morris for Position {
    #[inline]
    fn rules(&self) -> Rules {
        Rules::STANDARD
    }

    #[inline]
    fn turn(&self) -> Side {
        self.turn()
    }

    #[inline]
    fn ours(&self) -> Bitboard {
        self.ours()
    }

    #[inline]
    fn theirs(&self) -> Bitboard {
        self.theirs()
    }

    #[inline]
    fn hand(&self, side: Side) -> u8 {
        self.hand(side)
    }

    #[inline]
    fn quiet(&self) -> u16 {
        self.quiet().into()
    }

    #[inline]
    fn barred(&self, _: Side) -> Option<Move> {
        None
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    #[inline]
    fn for_each_move(&self, mut visit: impl FnMut(VariantMove)) {
        self.for_each_move(|mv| visit(mv.into()));
    }

    #[inline]
    fn count_moves(&self) -> u32 {
        self.count_moves()
    }

    #[inline]
    fn play_unchecked(&self, mv: VariantMove) -> Position {
        self.play_unchecked(mv.without_second_removal())
    }

    #[inline]
    fn transformed(&self, symmetry: Symmetry) -> Position {
        self.transformed(symmetry)
    }
}
