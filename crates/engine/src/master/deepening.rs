//! The root of the search: one move deeper each time, until the limits say stop.

use merels_rules::{Value, VariantMove};

use super::caution;
use super::pressure::{self, LEVEL};
use super::score::{INFINITE, PROVEN, WIN};
use super::search::{Search, Stopped, Window};
use super::selectivity::root_lateness;
use super::{Line, Report, Score};
use crate::knowledge::{Knowledge, Learned};
use crate::root::{Root, Searchable};

const MAX_DEPTH: u32 = 80;
/// The least score shown for a known win, and the most for a known draw.
const MIN_WIN_SCORE: i32 = 500;
const MAX_DRAW_SCORE: i32 = 30;

/// A legal move, and its score when it was last among the best.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    mv: VariantMove,
    /// What the book says of it.
    known: Option<Value>,
    /// Search decides only among the moves of the highest class.
    class: i8,
    /// What it gains in the choice for pressing the opponent, less what it loses for its risk.
    /// Reported scores leave it out.
    bonus: i32,
    score: i32,
}

impl Candidate {
    pub fn new(mv: VariantMove, bonus: i32) -> Candidate {
        Candidate {
            mv,
            known: None,
            class: 0,
            bonus,
            score: 0,
        }
    }

    /// `moves` in their order, but with those first that are known to be best, and known losses last.
    pub fn list<P: Searchable>(
        root: &Root<P>,
        moves: &[VariantMove],
        learned: &Learned,
    ) -> Vec<Candidate> {
        let candidate = |&mv| match root.after(mv) {
            Some(next) => {
                let known = learned.value(&next.position).map(|value| -value);
                let penalty =
                    known.map_or_else(|| caution::penalty(&root.position, mv, learned), |_| 0);
                let bonus = pressure::bonus(&root.position, mv, learned) - penalty;
                Candidate {
                    known,
                    ..Candidate::new(mv, bonus)
                }
            }
            None => Candidate {
                known: Some(Value::Draw),
                ..Candidate::new(mv, 0)
            },
        };
        let mut list: Vec<_> = moves.iter().map(candidate).collect();
        let own = learned.value(&root.position);
        for candidate in &mut list {
            candidate.known = candidate.known.or(own.filter(|&own| own == Value::Loss));
            candidate.class = class(candidate.known, own);
        }
        list.sort_by_key(|candidate| -candidate.class);
        list
    }

    /// The score that `rival` must beat to take this one's place.
    fn bar_for(&self, rival: &Candidate, guided: bool) -> i32 {
        let bar = self.score + self.bonus - rival.bonus;
        match guided {
            true if LEVEL.contains(&self.score) => bar.clamp(LEVEL.start() - 1, *LEVEL.end()),
            false if self.score.abs() < PROVEN => bar,
            _ => self.score,
        }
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

impl<P: Searchable, K: Knowledge<P>> Search<'_, P, K> {
    /// The best `lines` of `candidates`, which must not be empty, with their true scores.
    pub fn deepen(
        &mut self,
        mut candidates: Vec<Candidate>,
        lines: usize,
    ) -> Vec<Line<VariantMove>> {
        let (position, mut found) = (&self.shared.root.position, Vec::new());
        let forced =
            lines == 1 && best_class(&mut candidates).len() == 1 && self.limits.time.is_some();
        let lines = lines.min(candidates.len());
        for depth in 1..=self.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            let finished = (0..lines).try_for_each(|line| {
                self.put_best_first(position, best_class(&mut candidates[line..]), depth as i32)
            });
            let best = &mut candidates[..lines];
            if finished.is_ok() {
                best.sort_by_key(|candidate| (-candidate.class, -candidate.score));
            }
            found = self.report(best, depth - u32::from(finished.is_err()));
            self.may_stop = true;
            let proved =
                |c: &Candidate| c.score.abs() >= PROVEN && WIN - c.score.abs() <= depth as i32;
            if finished.is_err() || forced || best.iter().all(proved) || self.must_stop() {
                break;
            }
        }
        found
    }

    /// A move only comes first with a finished search, so stopping midway leaves a sound order.
    fn put_best_first(
        &mut self,
        position: &P,
        candidates: &mut [Candidate],
        depth: i32,
    ) -> Result<(), Stopped> {
        for index in 0..candidates.len() {
            let (rival, guided) = (candidates[index], self.is_guided());
            let alpha = match index {
                0 => -INFINITE,
                _ => candidates[0].bar_for(&rival, guided),
            };
            let window = Window {
                alpha,
                beta: INFINITE,
            };
            let lateness = root_lateness(guided, index);
            let score = self.score_nth_move(position, rival.mv, lateness, depth, window)?;
            if score > alpha {
                candidates[index].score = score;
                candidates[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    fn report(&mut self, best: &[Candidate], depth: u32) -> Vec<Line<VariantMove>> {
        let line = |candidate: &Candidate| Line {
            score: Score::from_search(candidate.corrected_score()),
            moves: self.expected_play(candidate.mv, depth),
        };
        let lines = best.iter().map(line).collect();
        let report = Report {
            depth,
            nodes: self.nodes(),
            elapsed: self.observer.elapsed(),
            lines,
        };
        self.observer.report_variant(&report);
        report.lines
    }

    /// `first`, and after it the best moves that the table remembers.
    fn expected_play(&self, first: VariantMove, depth: u32) -> Vec<VariantMove> {
        let root = self.shared.root;
        let step = |(position, _): &(P, VariantMove)| {
            let mv = self.shared.table.get(position.key())?.best?;
            Some((position.play(mv).ok()?, mv)).filter(|_| !root.is_drawn_at(position))
        };
        let play = std::iter::successors(Some((root.position.play_unchecked(first), first)), step);
        play.take(depth.max(1) as usize).map(|(_, mv)| mv).collect()
    }
}

/// The class of a move, by what is known of its value and of its position's own.
fn class(known: Option<Value>, own: Option<Value>) -> i8 {
    let of_value = |value| 2 * (value as i8 - Value::Draw as i8);
    match (known, own) {
        (Some(value), _) => of_value(value),
        // It may keep the position's value, and cannot beat a move that is known to.
        (None, Some(value)) => of_value(value) - 1,
        (None, None) => 0,
    }
}

/// The first of `candidates`, and those after it of its class.
fn best_class(candidates: &mut [Candidate]) -> &mut [Candidate] {
    let mut classes = candidates.chunk_by_mut(|a, b| a.class == b.class);
    classes.next().unwrap_or_default()
}
