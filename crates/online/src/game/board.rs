//! What the moves so far have led to.

use merels_rules::{Morris, Outcome, VariantGame, VariantPosition};

use super::Game;
use crate::{Ending, Reason};

/// So many moves draw a game, which bounds what each command reads and writes. With a `draw` of
/// up to 50 no game gets there.
pub const MAX_MOVES: usize = 2000;

impl Game {
    /// It knows nothing of repetition.
    pub fn position(&self) -> VariantPosition {
        self.position_at(self.moves.len())
    }

    /// How the last move, which led to `position`, has ended the game.
    pub(super) fn ending_at(&self, position: &VariantPosition) -> Option<Ending> {
        let outcome = position.outcome().or_else(|| self.repetition(position));
        let is_too_long = self.moves.len() >= MAX_MOVES;
        (outcome.map(Ending::from)).or(is_too_long.then_some(Ending::level(Reason::MoveLimit)))
    }

    fn position_at(&self, ply: usize) -> VariantPosition {
        let start = VariantPosition::start(self.terms.rules);
        (self.moves[..ply].iter()).fold(start, |position, &mv| position.play_unchecked(mv))
    }

    /// No position comes back after a placement or a removal, so only the moves since are judged.
    fn repetition(&self, position: &VariantPosition) -> Option<Outcome> {
        if !self.terms.rules.repetition {
            return None;
        }
        let first = self.moves.len() - usize::from(position.quiet());
        let mut run = VariantGame::from_position(self.position_at(first));
        (self.moves[first..].iter().try_for_each(|&mv| run.play(mv))).ok()?;
        run.outcome()
    }
}
