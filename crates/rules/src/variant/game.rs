//! A position under any rules, with its history.

use super::{VariantMove, VariantPosition};
use crate::{Game, IllegalMove, Morris, Outcome, Rules};

/// A start and the legal moves played from it, under any [`Rules`]. It sees positions repeat.
///
/// ```
/// use merels_rules::{Reason, Rules, VariantGame, VariantPosition};
///
/// let start = VariantPosition::parse(Rules::TOURNAMENT, "WW./W../W../....../..B/..B/.BB w 0 0 0")?;
/// let mut game = VariantGame::from_position(start);
/// for text in ["a7-a4", "g1-g4", "a4-a7", "g4-g1"].repeat(2) {
///     game.play(text.parse()?)?;
/// }
/// assert_eq!(game.outcome().unwrap().reason(), Reason::Repetition);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VariantGame {
    moves: Vec<VariantMove>,
    /// The start, then the position after each move.
    positions: Vec<VariantPosition>,
}

impl VariantGame {
    /// A game at the usual start of `rules`.
    pub fn new(rules: Rules) -> VariantGame {
        VariantGame::from_position(VariantPosition::start(rules))
    }

    /// A game that begins at `start`, as its text reads: it has stood once, and bars no return.
    pub fn from_position(start: VariantPosition) -> VariantGame {
        VariantGame {
            moves: Vec::new(),
            positions: vec![start.without_past()],
        }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.start().rules()
    }

    /// Where the game began.
    pub fn start(&self) -> &VariantPosition {
        &self.positions[0]
    }

    /// Where the game stands.
    pub fn position(&self) -> &VariantPosition {
        &self.positions[self.moves.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[VariantPosition] {
        &self.positions
    }

    /// The moves so far.
    pub fn moves(&self) -> &[VariantMove] {
        &self.moves
    }

    /// How the game has ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    /// The position that `mv` would lead to, with its repetitions counted.
    ///
    /// # Errors
    ///
    /// Says which rule the move breaks.
    pub fn after(&self, mv: VariantMove) -> Result<VariantPosition, IllegalMove> {
        Ok(self.position().play(mv)?.after(&self.positions))
    }

    /// Plays `mv`.
    ///
    /// # Errors
    ///
    /// Says which rule the move breaks, and leaves the game as it was.
    pub fn play(&mut self, mv: VariantMove) -> Result<(), IllegalMove> {
        self.positions.push(self.after(mv)?);
        self.moves.push(mv);
        Ok(())
    }

    /// Takes the last move back and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<VariantMove> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        Some(mv)
    }

    /// How many of the last moves still bear on the game. Played from the position before them,
    /// they give a game with the same future. It is 0 unless the rules remember the past.
    pub fn moves_that_matter(&self) -> usize {
        let rules = self.rules();
        let repeatable = if rules.repetition {
            self.position().quiet()
        } else {
            0
        };
        let barring = if rules.may_return { 0 } else { 2 };
        usize::from(repeatable.max(barring)).min(self.moves.len())
    }

    /// The same game as the standard game's type, if its rules are the standard ones.
    pub fn as_standard(&self) -> Option<Game> {
        let mut game = Game::from_position(self.start().as_standard()?);
        for mv in &self.moves {
            game.play(mv.as_standard()?).ok()?;
        }
        Some(game)
    }
}

impl Default for VariantGame {
    fn default() -> VariantGame {
        VariantGame::new(Rules::STANDARD)
    }
}

impl From<&Game> for VariantGame {
    fn from(game: &Game) -> VariantGame {
        VariantGame {
            moves: game.moves().iter().map(|&mv| mv.into()).collect(),
            positions: game
                .positions()
                .iter()
                .map(|&position| position.into())
                .collect(),
        }
    }
}
