//! The alpha-beta search of Normal and Expert. It starts from nothing for every move.

use std::cmp::Reverse;

use merels_rules::{Move, Position};

use super::evaluation::{evaluate, threats};
use crate::random::{Random, fingerprint};

const WIN: i32 = 1_000_000;
/// What each move of delay takes off a win: more than any whim can add.
const DELAY: i32 = 100;
const TABLE_BITS: u32 = 15;

/// How hard a level tries.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The most moves that it looks ahead, before following removals only.
    pub depth: i32,
    /// The most positions that it visits.
    pub nodes: u32,
    /// The most that chance adds to the score of a move, in hundredths of a man.
    pub whim: u32,
}

/// The best of `moves`, which must not be empty. Among equals the earlier wins.
pub(super) fn best_move(
    position: &Position,
    moves: &[Move],
    effort: Effort,
    random: &mut Random,
) -> Move {
    let whim = |&mv: &Move| (mv, random.below(effort.whim + 1) as i32);
    let mut choices: Vec<(Move, i32)> = moves.iter().map(whim).collect();
    let mut search = Search::new(effort.nodes);
    for depth in 1..=effort.depth {
        match search.put_best_first(position, &mut choices, depth) {
            Some(score) if score.abs() < WIN / 2 => {}
            _ => break,
        }
    }
    choices[0].0
}

/// What a search of one position found: its value lies from `least` to `most`.
#[derive(Clone, Copy)]
struct Finding {
    key: u64,
    depth: i32,
    least: i32,
    most: i32,
    best: Move,
}

struct Search {
    nodes_left: u32,
    findings: Vec<Option<Finding>>,
    /// How often each path has refuted a move, by side, origin and destination.
    refutations: [[[u32; 24]; 25]; 2],
}

/// Functions that return `None` have run out of nodes.
impl Search {
    fn new(nodes: u32) -> Search {
        Search {
            nodes_left: nodes,
            findings: vec![None; 1 << TABLE_BITS],
            refutations: [[[0; 24]; 25]; 2],
        }
    }

    fn put_best_first(
        &mut self,
        position: &Position,
        choices: &mut [(Move, i32)],
        depth: i32,
    ) -> Option<i32> {
        let mut best = -2 * WIN;
        for index in 0..choices.len() {
            let (mv, whim) = choices[index];
            let next = position.play_unchecked(mv);
            let score = whim - self.value(&next, depth - 1, 1, -2 * WIN, whim - best)?;
            if score > best {
                best = score;
                choices[..=index].rotate_right(1);
            }
        }
        Some(best)
    }

    fn value(
        &mut self,
        position: &Position,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if let Some(outcome) = position.outcome() {
            return Some(outcome.winner().map_or(0, |_| DELAY * ply - WIN));
        }
        if depth <= 0 {
            return self.value_after_removals(position, depth, ply, alpha, beta);
        }
        // The ply is part of the key, so that the delay in a stored win is right where it is used.
        let key = fingerprint(position);
        let key = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15)).wrapping_add(ply as u64);
        let slot = (key >> (64 - TABLE_BITS)) as usize;
        let known = self.findings[slot].filter(|finding| finding.key == key);
        match known.filter(|finding| finding.depth >= depth) {
            Some(Finding { least, most, .. }) if least >= beta || least == most => {
                return Some(least);
            }
            Some(Finding { most, .. }) if most <= alpha => return Some(most),
            _ => {}
        }
        let first = known.map(|finding| finding.best);
        let (score, best) = self.try_moves(position, first, depth, ply, alpha, beta)?;
        self.findings[slot] = Some(Finding {
            key,
            depth,
            least: if score > alpha { score } else { -2 * WIN },
            most: if score < beta { score } else { 2 * WIN },
            best,
        });
        Some(score)
    }

    fn try_moves(
        &mut self,
        position: &Position,
        first: Option<Move>,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<(i32, Move)> {
        let mut moves = position.legal_moves();
        let blocks = threats(position, !position.turn());
        // A stable sort has only one right result, whatever the standard library does inside.
        moves.sort_by_key(|&mv| {
            let urgency = (
                Some(mv) == first,
                mv.removed.is_some(),
                blocks.contains(mv.to),
            );
            Reverse((urgency, *self.refutations_by(position, mv)))
        });
        let mut best = (-2 * WIN, moves[0]);
        for (index, &mv) in moves.iter().enumerate() {
            let (next, floor) = (position.play_unchecked(mv), alpha.max(best.0));
            if index > 0 {
                let late = index > 2 && depth > 2 && mv.removed.is_none();
                let glance = -self.value(
                    &next,
                    depth - 1 - i32::from(late),
                    ply + 1,
                    -floor - 1,
                    -floor,
                )?;
                if glance <= floor {
                    best.0 = best.0.max(glance);
                    continue;
                }
            }
            let score = -self.value(&next, depth - 1, ply + 1, -beta, -floor)?;
            if score > best.0 {
                best = (score, mv);
            }
            if score >= beta {
                *self.refutations_by(position, mv) += (depth * depth) as u32;
                break;
            }
        }
        Some(best)
    }

    /// Past the horizon a side may close a mill or stand pat, for two more moves.
    fn value_after_removals(
        &mut self,
        position: &Position,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let mut best = evaluate(position);
        if best >= beta || depth <= -2 || threats(position, position.turn()).is_empty() {
            return Some(best);
        }
        for mv in position
            .legal_moves()
            .iter()
            .filter(|mv| mv.removed.is_some())
        {
            let next = position.play_unchecked(*mv);
            best = best.max(-self.value(&next, depth - 1, ply + 1, -beta, -alpha.max(best))?);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    fn refutations_by(&mut self, position: &Position, mv: Move) -> &mut u32 {
        let from = mv.from.map_or(24, |point| point.index());
        &mut self.refutations[position.turn() as usize][from][mv.to.index()]
    }
}
