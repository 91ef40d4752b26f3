//! Deciding whether a move reaches a goal, against every defence.

use merels_rules::{Move, Position, Side};

use crate::Goal;

/// Where one move leaves a goal.
pub(crate) enum Progress {
    Reached,
    Missed,
    /// This much is left to do after the opponent's reply.
    Open(Goal),
}

impl Goal {
    /// Every move that reaches the goal, or keeps it in reach whatever the opponent does.
    pub fn answers(self, position: &Position) -> Vec<Move> {
        let moves = position.legal_moves();
        (moves.into_iter().filter(|&mv| self.accepts(position, mv))).collect()
    }

    /// Whether the goal has an answer.
    pub fn is_reachable(self, position: &Position) -> bool {
        if self.can_be_pruned(position) {
            return false;
        }
        if matches!(self, Goal::Mill(_)) && position.can_take() {
            return true;
        }
        let moves = ordered_moves(position);
        moves.into_iter().any(|mv| self.accepts(position, mv))
    }

    /// What is left of the goal after `mv`, which must be legal. `None` once that move settles it,
    /// for better or worse.
    pub fn after(self, position: &Position, mv: Move) -> Option<Goal> {
        match self.progress(position, mv) {
            Progress::Open(rest) => Some(rest),
            _ => None,
        }
    }

    fn accepts(self, position: &Position, mv: Move) -> bool {
        match self.progress(position, mv) {
            Progress::Reached => true,
            Progress::Missed => false,
            Progress::Open(rest) => {
                let next = position.play_unchecked(mv);
                let replies = ordered_moves(&next);
                (replies.into_iter()).all(|reply| rest.survives(&next.play_unchecked(reply)))
            }
        }
    }

    /// Whether the goal stands after a reply, which may have ended the game.
    pub(crate) fn survives(self, position: &Position) -> bool {
        match position.outcome() {
            Some(outcome) => matches!(self, Goal::Draw(_)) && outcome.winner().is_none(),
            None => self.is_reachable(position),
        }
    }

    fn progress(self, position: &Position, mv: Move) -> Progress {
        let (next, side) = (position.play_unchecked(mv), position.turn());
        let reached = match (self, next.outcome()) {
            (Goal::Draw(_) | Goal::Safe(_) | Goal::Move, Some(_)) => true,
            (_, Some(outcome)) => outcome.winner().is_some(),
            (Goal::Move, _) => true,
            (Goal::Threat, _) => !next.view(side).threats().is_empty(),
            (Goal::CrossPoint, _) => mv.to.neighbours().count() == 4,
            (Goal::Free, _) => {
                slides_after_each(position, side).max() == Some(next.view(side).count_slides())
            }
            (Goal::Restrict, _) => {
                slides_after_each(position, !side).min() == Some(next.view(!side).count_slides())
            }
            (Goal::Safe(moves), _) => !Goal::Mill(moves).is_reachable(&next),
            (Goal::Mill(_), _) => mv.removed.is_some(),
            (Goal::TwoMills(moves @ 2..), _) if mv.removed.is_some() => {
                return Progress::Open(Goal::Mill(moves - 1));
            }
            (Goal::TwoMills(_) | Goal::Win(_) | Goal::Draw(_), _) => false,
        };
        match self.shortened() {
            _ if reached => Progress::Reached,
            Some(rest) => Progress::Open(rest),
            None => Progress::Missed,
        }
    }

    /// Spares most of the search: a side that still places cannot be blockaded, and a last move
    /// that closes no mill has to shut the only exit.
    fn can_be_pruned(self, position: &Position) -> bool {
        let side = position.turn();
        let exits = position.theirs().neighbours() & position.empty();
        match self {
            Goal::Win(moves) if position.hand(!side) >= moves => {
                position.men_left(!side) > moves + 2
            }
            Goal::Mill(1) | Goal::Win(1) => {
                exits.count() > 1 && position.view(side).threats().is_empty()
            }
            _ => false,
        }
    }
}

/// The legal moves: mills, then blocks, then the others. These settle most questions soonest, and
/// are the replies that a person would try.
pub(crate) fn ordered_moves(position: &Position) -> merels_rules::MoveList {
    let mut moves = position.legal_moves();
    let danger = position.view(!position.turn()).threats();
    let mut sorted = 0;
    for wants_mill in [true, false] {
        let unsorted = sorted..moves.len();
        for index in unsorted {
            let mv = moves[index];
            if mv.removed.is_some() || !wants_mill && danger.contains(mv.to) {
                moves.swap(sorted, index);
                sorted += 1;
            }
        }
    }
    moves
}

fn slides_after_each(position: &Position, side: Side) -> impl Iterator<Item = u32> {
    let moves = position.legal_moves().to_vec();
    (moves.into_iter()).map(move |mv| position.play_unchecked(mv).view(side).count_slides())
}
