//! Easy: sensible aims, pursued with a beginner's attention.

use merels_rules::{Move, Position};

use super::allows_mill;
use crate::random::Random;

/// In how many turns of a hundred it notices that it can close a mill.
const SEES_OWN_MILL: u32 = 70;
/// In how many it notices that the opponent is about to.
const SEES_THREAT: u32 = 45;
/// In how many it looks for a way to line up two men.
const PLANS: u32 = 35;

/// The first of `moves`, which are shuffled, that best serves what it has noticed this turn.
pub(super) fn choose(position: &Position, moves: &[Move], random: &mut Random) -> Option<Move> {
    let sees_own_mill = random.percent(SEES_OWN_MILL);
    let sees_threat = random.percent(SEES_THREAT);
    let plans = random.percent(PLANS);
    let faults = |mv: &Move| {
        (
            mv.removed.is_some() != sees_own_mill,
            sees_threat && allows_mill(position, *mv),
            plans && !lines_up_two(position, *mv),
        )
    };
    moves.iter().copied().min_by_key(faults)
}

fn lines_up_two(position: &Position, mv: Move) -> bool {
    let next = position.play_unchecked(mv);
    let open = next.theirs().completions() & next.empty();
    mv.to
        .lines()
        .into_iter()
        .any(|line| !(line & open).is_empty())
}
