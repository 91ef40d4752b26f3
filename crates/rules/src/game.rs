//! A position with its history.

use crate::{IllegalMove, Move, Outcome, Position};

/// A start and the legal moves played from it.
///
/// ```
/// use merels_rules::{Game, Move, Point, Position};
///
/// let mut game = Game::new();
/// game.play(Move::place(Point::D2))?;
/// assert_eq!(game.moves().len(), 1);
/// assert_eq!(game.undo(), Some(Move::place(Point::D2)));
/// assert_eq!(game.position(), &Position::START);
/// # Ok::<(), merels_rules::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    moves: Vec<Move>,
    /// The start, then the position after each move.
    positions: Vec<Position>,
}

impl Game {
    /// No game has more moves than this: 18 placements, then at most 13 removals, each after 39
    /// quiet moves.
    pub const MAX_MOVES: usize = 18 + 13 * 40;

    /// A game at the usual start.
    pub fn new() -> Game {
        Game::from_position(Position::START)
    }

    /// A game that begins at `start`.
    pub fn from_position(start: Position) -> Game {
        Game {
            moves: Vec::new(),
            positions: vec![start],
        }
    }

    /// Where the game began.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// Where the game stands.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How the game has ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    /// Plays `mv`.
    ///
    /// # Errors
    ///
    /// Says which rule the move breaks, and leaves the game as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.positions.push(self.position().play(mv)?);
        self.moves.push(mv);
        Ok(())
    }

    /// Takes the last move back and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        Some(mv)
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::new()
    }
}
