//! Version 1 of the ranked levels.

mod easy;
mod evaluation;
mod search;

use merels_rules::{Move, MoveList, Position};

use self::search::Effort;
use crate::random::Random;
use crate::{RankedLevel, Seed};

const NORMAL: Effort = Effort {
    depth: 2,
    nodes: 20_000,
    whim: 45,
};
const EXPERT: Effort = Effort {
    depth: 24,
    nodes: 100_000,
    whim: 3,
};
/// With few men on the board many moves are nearly as good, and a wider choice varies the opening.
const EXPERT_OPENING: Effort = Effort {
    depth: 6,
    whim: 10,
    ..EXPERT
};

pub(super) fn choose(level: RankedLevel, seed: Seed, position: &Position) -> Option<Move> {
    let mut random = Random::for_position(seed, position);
    let mut moves = position.legal_moves();
    random.shuffle(&mut moves);
    if moves.len() < 2 {
        return moves.first().copied();
    }
    let effort = match level {
        RankedLevel::Easy => return easy::choose(position, &moves, &mut random),
        RankedLevel::Normal => {
            drop_oversights(position, &mut moves);
            NORMAL
        }
        RankedLevel::Expert if position.hand(position.turn()) > 7 => EXPERT_OPENING,
        RankedLevel::Expert => EXPERT,
    };
    Some(search::best_move(position, &moves, effort, &mut random))
}

/// Drops the moves that take nothing and let the opponent close a mill, unless all are such.
fn drop_oversights(position: &Position, moves: &mut MoveList) {
    let careful = |mv: Move| mv.removed.is_some() || !allows_mill(position, mv);
    if moves.iter().copied().any(careful) {
        moves.retain(careful);
    }
}

fn allows_mill(position: &Position, mv: Move) -> bool {
    let next = position.play_unchecked(mv);
    next.outcome().is_none() && !evaluation::threats(&next, next.turn()).is_empty()
}
