//! Estimating how hard a puzzle is, from how unlikely a casual player is to stumble on its moves.

use merels_engine::{Idea, IdeaKind};
use merels_goals::Goal;
use merels_rules::{Move, Position};

use crate::Answer;
use crate::theme::allows_mill;

const BASE: f64 = 500.0;
const PER_HALVED_CHANCE: f64 = 80.0;
const PER_MOVE_AHEAD: f64 = 150.0;

/// A rating in steps of 10. No games of people stand behind the scale.
pub(crate) fn estimate(goal: Goal, position: &Position, answers: &[Answer]) -> u16 {
    let surprise = -solve_probability(position, answers).log2();
    let rating =
        BASE + PER_HALVED_CHANCE * surprise + PER_MOVE_AHEAD * f64::from(goal.horizon() - 1);
    (rating / 10.0).round() as u16 * 10
}

/// The chance of getting to the end of `answers` by picking moves in proportion to their weight.
fn solve_probability(position: &Position, answers: &[Answer]) -> f64 {
    let moves = position.legal_moves();
    let all: f64 = moves.iter().map(|&mv| move_weight(position, mv)).sum();
    let through = |answer: &Answer| match answer {
        Answer::Last(_) => 1.0,
        Answer::Then(mv, reply, then) => {
            solve_probability(&position.play_unchecked(*mv).play_unchecked(*reply), then)
        }
    };
    let right = (answers.iter()).map(|answer| move_weight(position, answer.mv()) * through(answer));
    right.sum::<f64>() / all
}

fn move_weight(position: &Position, mv: Move) -> f64 {
    if mv.removed.is_some() {
        return 40.0 / f64::from(position.removable().count());
    }
    let move_weight = match Idea::behind(position, mv).map(Idea::kind) {
        Ok(IdeaKind::Block | IdeaKind::Blockade) => 12.0,
        Ok(IdeaKind::DoubleThreat | IdeaKind::OpenMill) => 6.0,
        Ok(IdeaKind::Threat | IdeaKind::PrepareSwing) => 4.0,
        _ => 1.0,
    };
    if allows_mill(position, mv) {
        move_weight / 3.0
    } else {
        move_weight
    }
}
