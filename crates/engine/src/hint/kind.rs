//! The things that a move can be for.

/// The claim that an [`Idea`](crate::Idea) makes, and the points that go with it.
///
/// A side *threatens* an empty point if it could close a mill there, were it its turn. A *double
/// threat* is threats on two points or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IdeaKind {
    /// Closes a mill that leaves the opponent two men or fewer. The points are the mill.
    WinningMill,
    /// Leaves the opponent no move. The points are its men.
    Blockade,
    /// Is the last quiet move, which draws. The point is the man that moves.
    Draw,
    /// Leaves one mill and closes another. The points are both.
    Swing,
    /// Closes a mill, and with that ends all the opponent's threats, of which there was at least
    /// one. The points are the mill and the lines that the opponent threatened to fill.
    DefendingMill,
    /// Closes a mill and takes a man. The points are the mill.
    Mill,
    /// Is the only legal move. The point is the man that moves.
    OnlyMove,
    /// Makes a double threat where there was none. The points are the threatened lines.
    DoubleThreat,
    /// Threatens a [`Swing`](IdeaKind::Swing) where there was none. The points are its two lines.
    PrepareSwing,
    /// Takes a point that the opponent threatened. The points are the line that it blocks.
    Block,
    /// Leaves the opponent no threat and no way to make a double threat, which it had before. The
    /// points are the lines of that double threat.
    PreventDoubleThreat,
    /// Opens a mill whose gap no enemy man can reach in one move. The points are the mill.
    OpenMill,
    /// Threatens a point that was not threatened. The points are its line.
    Threat,
    /// Takes a point with four neighbours. The points are those of the four that were empty.
    CrossPoint,
    /// Makes a double threat possible on the next move, where none was. The points are its lines.
    PrepareDoubleThreat,
    /// Leaves the opponent, which does not fly, fewer slides. The points are its men next to
    /// where the man arrives.
    Restrict,
    /// Gives the mover, which does not fly, more slides. The point is the man that moves, if it
    /// is on the board.
    Free,
    /// Takes no man and makes no new threat. The point is the man that moves, if it is on the
    /// board.
    Quiet,
    /// Brings a position about for the third time, which draws. The point is the man that moves.
    Repetition,
    /// Fills the board, which draws. There are no points.
    FullBoard,
}

impl IdeaKind {
    /// A name for programs, such as `double-threat`.
    pub const fn name(self) -> &'static str {
        match self {
            IdeaKind::WinningMill => "winning-mill",
            IdeaKind::Blockade => "blockade",
            IdeaKind::Draw => "draw",
            IdeaKind::Swing => "swing",
            IdeaKind::DefendingMill => "defending-mill",
            IdeaKind::Mill => "mill",
            IdeaKind::OnlyMove => "only-move",
            IdeaKind::DoubleThreat => "double-threat",
            IdeaKind::PrepareSwing => "prepare-swing",
            IdeaKind::Block => "block",
            IdeaKind::PreventDoubleThreat => "prevent-double-threat",
            IdeaKind::OpenMill => "open-mill",
            IdeaKind::Threat => "threat",
            IdeaKind::CrossPoint => "cross-point",
            IdeaKind::PrepareDoubleThreat => "prepare-double-threat",
            IdeaKind::Restrict => "restrict",
            IdeaKind::Free => "free",
            IdeaKind::Quiet => "quiet",
            IdeaKind::Repetition => "repetition",
            IdeaKind::FullBoard => "full-board",
        }
    }
}
