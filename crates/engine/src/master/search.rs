//! The alpha-beta search below the root.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use merels_rules::{Morris, VariantMove};

use super::ordering::{History, pick_best};
use super::score::{INFINITE, PROVEN, WIN, adjust_for_ply};
use super::selectivity::{Effort, blocks_by_placing, effort, reduction};
use super::table::{Bound, Entry, TranspositionTable};
use super::{Limits, Observer};
use crate::knowledge::Knowledge;
use crate::root::{Root, Searchable};

pub(super) const MAX_PLY: usize = 128;
const NODES_BETWEEN_CHECKS: u64 = 512;

/// What the threads of one search have in common.
pub(super) struct SharedState<'a, P> {
    pub root: &'a Root<P>,
    pub table: &'a TranspositionTable,
    pub stop: AtomicBool,
    pub nodes: AtomicU64,
}

impl<'a, P> SharedState<'a, P> {
    pub fn new(root: &'a Root<P>, table: &'a TranspositionTable) -> Self {
        SharedState {
            root,
            table,
            stop: AtomicBool::new(false),
            nodes: AtomicU64::new(0),
        }
    }
}

/// The limits are reached: scores on the way out mean nothing.
pub(super) struct Stopped;

/// The scores that would change the result: above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether a score is above `alpha`.
    pub fn above(alpha: i32) -> Window {
        Window {
            alpha,
            beta: alpha + 1,
        }
    }

    pub fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn for_opponent(self) -> Window {
        Window {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}

/// One thread's search.
pub(super) struct Search<'a, P, K> {
    pub shared: &'a SharedState<'a, P>,
    pub limits: Limits,
    pub observer: &'a mut dyn Observer,
    /// False until there is a move to answer with.
    pub may_stop: bool,
    uncounted_nodes: u64,
    knowledge: K,
    history: History,
    /// The keys of the positions from the root to the current one.
    path: Vec<u64>,
    /// The moves of those positions, each list above its parent's.
    moves: Vec<(i32, VariantMove)>,
}

impl<'a, P: Searchable, K: Knowledge<P>> Search<'a, P, K> {
    pub fn new(
        shared: &'a SharedState<'a, P>,
        knowledge: K,
        limits: Limits,
        observer: &'a mut dyn Observer,
    ) -> Self {
        Search {
            shared,
            limits,
            observer,
            may_stop: false,
            uncounted_nodes: 0,
            knowledge,
            history: History::new(),
            path: Vec::with_capacity(MAX_PLY),
            moves: Vec::with_capacity(1024),
        }
    }

    #[inline]
    pub fn is_guided(&self) -> bool {
        self.knowledge.guides()
    }

    pub fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed) + self.uncounted_nodes
    }

    /// The score of playing `mv`, looking `depth` moves ahead with that one counted.
    #[inline]
    pub fn score_move(
        &mut self,
        position: &P,
        mv: VariantMove,
        depth: i32,
        window: Window,
    ) -> Result<i32, Stopped> {
        let extension = i32::from(self.is_guided() && blocks_by_placing(position, mv));
        self.path.push(position.key());
        let score = self.score(
            &position.play_unchecked(mv),
            depth - 1 + extension,
            window.for_opponent(),
        );
        self.path.pop();
        Ok(-score?)
    }

    fn score(&mut self, position: &P, depth: i32, window: Window) -> Result<i32, Stopped> {
        self.count_node()?;
        let ply = self.path.len() as i32;
        if let Some(outcome) = position.outcome() {
            return Ok(outcome.winner().map_or(0, |_| ply - WIN));
        } else if let Some(plies) = self.knowledge.plies_to_end(position).map(i32::from) {
            let win = if plies == 0 { 0 } else { WIN - ply - plies };
            return Ok(if plies % 2 == 1 { win } else { -win });
        } else if self.repeats(position) || self.shared.root.is_drawn_at(position) {
            return Ok(0);
        } else if depth <= 0 || self.path.len() >= MAX_PLY {
            return Ok(self.knowledge.guess(position).score);
        } else if window.alpha >= WIN - ply - 1 {
            return Ok(window.alpha);
        }
        let known = self.shared.table.get(position.key());
        if let Some(score) =
            known.and_then(|entry| table_cutoff(entry, position, depth, ply, window))
        {
            return Ok(score);
        }
        let (first, base) = (known.and_then(|entry| entry.best), self.moves.len());
        let result = match effort(&self.knowledge, position, depth, window, first.is_some()) {
            Effort::Guess(score) => return Ok(score),
            Effort::Search(reach) => self.try_moves(position, first, reach, window),
        };
        self.moves.truncate(base);
        let (score, best) = result?;
        let bound = match score {
            _ if score >= window.beta => Bound::AtLeast,
            _ if score <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let (best, quiet) = (best.or(first), position.quiet() as u8);
        self.shared.table.put(
            position.key(),
            Entry {
                best,
                score: adjust_for_ply(score, -ply),
                bound,
                depth,
                quiet,
            },
        );
        Ok(score)
    }

    /// The best score, and the move that got it if it is above the window's floor.
    fn try_moves(
        &mut self,
        position: &P,
        first: Option<VariantMove>,
        depth: i32,
        mut window: Window,
    ) -> Result<(i32, Option<VariantMove>), Stopped> {
        let base = self.moves.len();
        self.history.push_moves(position, &mut self.moves);
        if let Some(remembered) = self.moves[base..]
            .iter_mut()
            .find(|(_, mv)| Some(*mv) == first)
        {
            remembered.0 = i32::MAX;
        }
        let count = self.moves.len() - base;
        let depth = depth + i32::from(count == 1);
        let (mut best_score, mut best) = (-INFINITE, None);
        for index in 0..count {
            let mv = pick_best(&mut self.moves[base + index..]);
            let score = self.score_nth_move(position, mv, index, depth, window)?;
            best_score = best_score.max(score);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(mv));
            }
            if score >= window.beta {
                let bonus = (32 * depth * depth).min(2000);
                self.history.reward(position, mv, bonus);
                for &(_, failed) in &self.moves[base..base + index] {
                    self.history.reward(position, failed, -bonus);
                }
                break;
            }
        }
        Ok((best_score, best))
    }

    /// Scores the move that comes at `index` in the order. Later ones must first pass cheaper tests.
    pub fn score_nth_move(
        &mut self,
        position: &P,
        mv: VariantMove,
        index: usize,
        depth: i32,
        window: Window,
    ) -> Result<i32, Stopped> {
        if index > 0 {
            let test = Window::above(window.alpha);
            // While every move so far loses, none may be passed over: a loss must be a proof.
            let reduction = if window.alpha > -PROVEN {
                reduction(self.is_guided(), mv, index, depth)
            } else {
                0
            };
            let mut score = self.score_move(position, mv, depth - reduction, test)?;
            if score > window.alpha && reduction > 0 {
                score = self.score_move(position, mv, depth, test)?;
            }
            if score <= window.alpha || !window.is_open() {
                return Ok(score);
            }
        }
        self.score_move(position, mv, depth, window)
    }

    /// Going round in a circle only runs the draw count down, so it is worth a draw.
    fn repeats(&self, position: &P) -> bool {
        let since_removal = self.path.iter().rev().take(position.quiet().into());
        since_removal
            .skip(3)
            .step_by(2)
            .any(|&earlier| earlier == position.key())
    }

    #[inline]
    fn count_node(&mut self) -> Result<(), Stopped> {
        self.uncounted_nodes += 1;
        if self.uncounted_nodes < NODES_BETWEEN_CHECKS {
            return Ok(());
        }
        self.shared
            .nodes
            .fetch_add(std::mem::take(&mut self.uncounted_nodes), Relaxed);
        if self.may_stop && self.must_stop() {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    pub fn must_stop(&self) -> bool {
        self.shared.stop.load(Relaxed)
            || self.limits.nodes.is_some_and(|nodes| self.nodes() >= nodes)
            || self
                .limits
                .time
                .is_some_and(|time| self.observer.elapsed() >= time)
            || self.observer.should_stop()
    }
}

/// The score, if `entry` makes a search needless.
fn table_cutoff(
    entry: Entry,
    position: &impl Morris,
    depth: i32,
    ply: i32,
    window: Window,
) -> Option<i32> {
    // What was found at another quiet count holds only if the draw is out of sight at both.
    let horizon = if entry.score.abs() >= PROVEN {
        WIN - entry.score.abs()
    } else {
        entry.depth
    };
    let (then, now) = (i32::from(entry.quiet), i32::from(position.quiet()));
    let out_of_sight = |limit: u8| then.max(now) + horizon < limit.into();
    let applies = then == now || position.quiet_limit().is_none_or(out_of_sight);
    let score = adjust_for_ply(entry.score, ply);
    let decisive = match entry.bound {
        Bound::Exact => true,
        Bound::AtLeast => score >= window.beta,
        Bound::AtMost => score <= window.alpha,
    };
    (applies && decisive && entry.depth >= depth && !window.is_open()).then_some(score)
}
