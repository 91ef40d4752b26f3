//! The root of the search: one move deeper each time, until the limits say stop.

use merels_rules::{Move, MoveList, Position, Value};

use super::score::{INFINITE, PROVEN, WIN};
use super::search::{Search, Stopped, Window};
use super::{Line, Report, Score, pressure};
use crate::MasterData;
use crate::network::Evaluator;

const MAX_DEPTH: u32 = 80;
/// The least score shown for a known win, and the most for a known draw.
const MIN_WIN_SCORE: i32 = 500;
const MAX_DRAW_SCORE: i32 = 30;

/// A legal move, and its score when it was last among the best.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    mv: Move,
    /// What the book says of it.
    known: Option<Value>,
    /// What it gains in the choice for pressing the opponent. Reported scores leave it out.
    bonus: i32,
    score: i32,
}

impl Candidate {
    /// `moves` in their order, but with known wins first and known losses last.
    pub fn list(position: &Position, moves: &MoveList, data: &MasterData) -> Vec<Candidate> {
        let mut evaluator = Evaluator::new(data.network());
        let candidate = |mv| Candidate {
            mv,
            known: data
                .value_with(&position.play_unchecked(mv), |at| evaluator.odds(at))
                .map(|value| -value),
            bonus: pressure::bonus(position, mv, &mut evaluator),
            score: 0,
        };
        let mut list: Vec<_> = moves.into_iter().map(candidate).collect();
        list.sort_by_key(|candidate| -candidate.class());
        list
    }

    /// Search decides only among moves of one class.
    fn class(&self) -> Value {
        self.known.unwrap_or(Value::Draw)
    }

    /// The search's score, put right where the book knows better.
    fn corrected_score(&self) -> i32 {
        match self.known {
            Some(Value::Win) => self.score.max(MIN_WIN_SCORE),
            Some(Value::Draw) => self.score.clamp(-MAX_DRAW_SCORE, MAX_DRAW_SCORE),
            Some(Value::Loss) => self.score.min(-MIN_WIN_SCORE),
            None => self.score,
        }
    }
}

impl Search<'_> {
    /// The best of `candidates`, which must not be empty. The best `lines` of them get true scores.
    pub fn deepen(
        &mut self,
        position: &Position,
        mut candidates: Vec<Candidate>,
        lines: usize,
    ) -> Move {
        let forced =
            lines == 1 && best_class(&mut candidates).len() == 1 && self.limits.time.is_some();
        let lines = lines.min(candidates.len());
        for depth in 1..=self.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            let finished = (0..lines).try_for_each(|line| {
                self.put_best_first(position, best_class(&mut candidates[line..]), depth as i32)
            });
            let best = &mut candidates[..lines];
            if finished.is_ok() {
                best.sort_by_key(|candidate| (-candidate.class(), -candidate.score));
            }
            self.report(position, best, depth - u32::from(finished.is_err()));
            self.may_stop = true;
            let proved =
                |c: &Candidate| c.score.abs() >= PROVEN && WIN - c.score.abs() <= depth as i32;
            if finished.is_err() || forced || best.iter().all(proved) || self.must_stop() {
                break;
            }
        }
        candidates[0].mv
    }

    /// A move only comes first with a finished search, so stopping midway leaves a sound order.
    fn put_best_first(
        &mut self,
        position: &Position,
        candidates: &mut [Candidate],
        depth: i32,
    ) -> Result<(), Stopped> {
        for index in 0..candidates.len() {
            let (best, rival) = (candidates[0], candidates[index]);
            let alpha = match index {
                0 => -INFINITE,
                _ if best.score.abs() >= PROVEN => best.score,
                _ => best.score + best.bonus - rival.bonus,
            };
            let window = Window {
                alpha,
                beta: INFINITE,
            };
            let score = self.score_nth_move(position, rival.mv, index, depth, window)?;
            if score > alpha {
                candidates[index].score = score;
                candidates[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    fn report(&mut self, position: &Position, best: &[Candidate], depth: u32) {
        let line = |candidate: &Candidate| Line {
            score: Score::from_search(candidate.corrected_score()),
            moves: self.expected_play(position, candidate.mv, depth),
        };
        let lines = best.iter().map(line).collect();
        let report = Report {
            depth,
            nodes: self.nodes(),
            elapsed: self.observer.elapsed(),
            lines,
        };
        self.observer.report(&report);
    }

    /// `first`, and after it the best moves that the table remembers.
    fn expected_play(&self, position: &Position, first: Move, depth: u32) -> Vec<Move> {
        let step = |(position, _): &(Position, Move)| {
            let mv = self.shared.table.get(position)?.best?;
            Some((position.play(mv).ok()?, mv))
        };
        let play = std::iter::successors(Some((position.play_unchecked(first), first)), step);
        play.take(depth as usize).map(|(_, mv)| mv).collect()
    }
}

/// The first of `candidates`, and those after it of its class.
fn best_class(candidates: &mut [Candidate]) -> &mut [Candidate] {
    let mut classes = candidates.chunk_by_mut(|a, b| a.class() == b.class());
    classes.next().unwrap_or_default()
}
