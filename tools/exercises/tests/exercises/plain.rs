//! The goals once more, as slowly and plainly as possible, to hold the real search against.

use merels_exercises::Answer;
use merels_goals::Goal;
use merels_rules::{Bitboard, Move, Point, Position, Side};

/// Asserts that `answers` holds every right move and no other, at every step.
pub fn assert_exact(name: &str, goal: Goal, start: &Position, answers: &[Answer]) {
    let task = Task { goal, start };
    task.assert_exact(name, start, goal.horizon(), answers);
}

struct Task<'a> {
    goal: Goal,
    start: &'a Position,
}

impl Task<'_> {
    fn assert_exact(&self, name: &str, position: &Position, left: u8, answers: &[Answer]) {
        let mut right = position.legal_moves();
        right.retain(|mv| self.is_right(position, mv, left));
        let given: Vec<Move> = answers.iter().map(Answer::mv).collect();
        assert_eq!(given, right[..], "{name}: in {position}");
        for answer in answers {
            let next = position.play(answer.mv()).unwrap();
            let done = self.is_done(answer.mv(), &next);
            assert_eq!(
                done,
                matches!(answer, Answer::Last(_)),
                "{name}: {answer:?}"
            );
            if let Answer::Then(_, reply, then) = answer {
                self.assert_exact(name, &next.play(*reply).unwrap(), left - 1, then);
            }
        }
    }

    fn is_right(&self, position: &Position, mv: Move, left: u8) -> bool {
        let next = position.play(mv).unwrap();
        if self.is_done(mv, &next) {
            return true;
        }
        let goes_on = matches!(
            self.goal,
            Goal::Mill(_) | Goal::TwoMills(_) | Goal::Win(_) | Goal::Draw(_)
        );
        let can_go_on = |reply: &Move| {
            let then = next.play(*reply).unwrap();
            let drawn = then.outcome().is_some_and(|end| end.winner().is_none());
            drawn && matches!(self.goal, Goal::Draw(_)) || self.can(&then, left - 1)
        };
        goes_on && left > 1 && next.outcome().is_none() && next.legal_moves().iter().all(can_go_on)
    }

    fn can(&self, position: &Position, left: u8) -> bool {
        (position.legal_moves().iter()).any(|&mv| self.is_right(position, mv, left))
    }

    fn is_done(&self, mv: Move, next: &Position) -> bool {
        let side = self.start.turn();
        let taken = self.start.men_left(!side) - next.men_left(!side);
        let others = || {
            let moves = self.start.legal_moves().to_vec();
            moves.into_iter().map(|mv| self.start.play(mv).unwrap())
        };
        let won = next.outcome().is_some_and(|end| end.winner() == Some(side));
        won || match self.goal {
            Goal::Move => true,
            Goal::Threat => {
                assert!(next.hand(side) > 0, "only known for placing");
                let owned = |line: Bitboard| (line & next.men(side)).count();
                let open = |line: Bitboard| !(line & next.empty()).is_empty();
                (Bitboard::LINES.into_iter()).any(|line| owned(line) == 2 && open(line))
            }
            Goal::CrossPoint => [Point::D6, Point::F4, Point::D2, Point::B4].contains(&mv.to),
            Goal::Free => others().all(|other| slides(&other, side) <= slides(next, side)),
            Goal::Restrict => others().all(|other| slides(&other, !side) >= slides(next, !side)),
            Goal::Mill(_) => taken == 1,
            Goal::TwoMills(_) => taken == 2,
            Goal::Win(_) => false,
            Goal::Draw(_) => next.outcome().is_some(),
            Goal::Safe(moves) => {
                let goal = Goal::Mill(moves);
                !Task { goal, start: next }.can(next, moves)
            }
            goal => panic!("`{goal}` has no plain search"),
        }
    }
}

fn slides(position: &Position, side: Side) -> usize {
    let steps = position.men(side).into_iter().flat_map(Point::neighbours);
    steps.filter(|&to| position.man_at(to).is_none()).count()
}
