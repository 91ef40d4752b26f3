//! The root of the search: one move deeper each time, until the limits say stop.

use merels_rules::{Move, Position};

use super::score::{INFINITE, PROVEN, WIN};
use super::search::{Search, Stopped, Window};
use super::{Line, Report, Score};

const MAX_DEPTH: u32 = 80;

/// A legal move, and its score when it was last among the best.
#[derive(Clone, Copy)]
struct Candidate {
    mv: Move,
    score: i32,
}

impl Search<'_> {
    /// The best of `moves`, which must not be empty. The best `lines` of them get true scores.
    pub fn deepen(&mut self, position: &Position, moves: &[Move], lines: usize) -> Move {
        let mut candidates: Vec<_> = moves.iter().map(|&mv| Candidate { mv, score: 0 }).collect();
        let lines = lines.min(candidates.len());
        for depth in 1..=self.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            let finished = (0..lines).try_for_each(|line| {
                self.put_best_first(position, &mut candidates[line..], depth as i32)
            });
            let best = &mut candidates[..lines];
            if finished.is_ok() {
                best.sort_by_key(|candidate| -candidate.score);
            }
            self.report(position, best, depth - u32::from(finished.is_err()));
            self.may_stop = true;
            let proved =
                |c: &Candidate| c.score.abs() >= PROVEN && WIN - c.score.abs() <= depth as i32;
            let forced = moves.len() == 1 && self.limits.time.is_some();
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
        let mut window = Window {
            alpha: -INFINITE,
            beta: INFINITE,
        };
        for index in 0..candidates.len() {
            let score = self.score_in_turn(position, candidates[index].mv, index, depth, window)?;
            if score > window.alpha {
                window.alpha = score;
                candidates[index].score = score;
                candidates[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    fn report(&mut self, position: &Position, best: &[Candidate], depth: u32) {
        let line = |candidate: &Candidate| Line {
            score: Score::from_search(candidate.score),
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
