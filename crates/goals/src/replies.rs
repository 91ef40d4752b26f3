//! The opponent's part: resisting a right move and punishing a wrong one.

use std::cmp::Reverse;
use std::iter::successors;

use merels_rules::{Move, Position};

use crate::Goal;
use crate::search::ordered_moves;

impl Goal {
    /// The reply to `mv`, an answer, that holds out longest. Among those it takes a man if it can,
    /// and leaves the fewest answers. `None` if `mv` completes the goal.
    pub fn best_resistance(self, position: &Position, mv: Move) -> Option<Move> {
        let rest = self.after(position, mv)?;
        let next = position.play_unchecked(mv);
        ordered_moves(&next).into_iter().min_by_key(|&reply| {
            let then = next.play_unchecked(reply);
            let quicker = successors(rest.shortened(), |goal| goal.shortened());
            let spare_moves = quicker.take_while(|goal| goal.is_reachable(&then)).count();
            let answers = rest.answers(&then).len();
            (spare_moves, Reverse(reply.removed.is_some()), answers)
        })
    }

    /// The reply that shows why `mv`, a legal move, is no answer. `None` if it is one, or if it
    /// misses the goal whatever the opponent does.
    pub fn refutation(self, position: &Position, mv: Move) -> Option<Move> {
        let next = position.play_unchecked(mv);
        if let Goal::Safe(moves) = self {
            return (1..=moves).find_map(|moves| Goal::Mill(moves).answers(&next).first().copied());
        }
        let rest = self.after(position, mv)?;
        let replies = ordered_moves(&next);
        (replies.into_iter()).find(|&reply| !rest.survives(&next.play_unchecked(reply)))
    }
}
