//! Finding and counting the legal moves under any rules.

use super::moves::reads_before;
use super::{VariantMove, VariantPosition};
use crate::legality::removals_earned;
use crate::{Bitboard, Morris, Move, Point};

#[inline]
pub(super) fn for_each_move(position: &VariantPosition, mut visit: impl FnMut(VariantMove)) {
    if position.outcome().is_some() {
        return;
    }
    let (rules, ours, empty) = (position.rules(), position.ours(), position.empty());
    let (board, hand) = (rules.board(), position.hand(position.turn()));
    let removable = rules.removable(position.theirs());
    let mut arrive = |from: Option<Point>, targets: Bitboard| {
        let closing = board.completions(ours ^ from);
        for to in targets {
            let removed = None;
            let mv = Move { from, to, removed };
            if !closing.contains(to) || removable.is_empty() {
                visit(mv.into());
            } else if rules.double && removals_earned(position, mv.into()) == 2 {
                for_each_double(position, mv, &mut visit);
            } else {
                (removable.into_iter()).for_each(|point| visit(mv.taking(point).into()));
            }
        }
    };
    if hand > 0 {
        arrive(None, empty);
    }
    if rules.may_move(hand) {
        let flies = rules.flies(ours, hand);
        let barred = position.view(position.turn()).barred();
        for from in if flies {
            ours
        } else {
            ours & board.neighbours(empty)
        } {
            let reach = if flies {
                empty
            } else {
                board.neighbours(from.into()) & empty
            };
            let back = barred
                .filter(|bar| bar.from == Some(from))
                .map(|bar| bar.to);
            arrive(Some(from), reach & !Bitboard::from(back));
        }
    }
}

/// The ways for `path`, which closes two mills, to take its men. Each pair comes once.
#[cold]
fn for_each_double(position: &VariantPosition, path: Move, visit: &mut dyn FnMut(VariantMove)) {
    let (rules, theirs) = (position.rules(), position.theirs());
    let removable = rules.removable(theirs);
    let follows =
        |a: Point, b: Point| removable.contains(a) && rules.removable(theirs ^ a).contains(b);
    for first in theirs {
        let mv = VariantMove::from(path.taking(first));
        if removable.contains(first) && rules.removable(theirs ^ first).is_empty() {
            visit(mv);
        }
        (theirs.into_iter())
            .filter(|&second| reads_before(first, second))
            .filter(|&second| follows(first, second) || follows(second, first))
            .filter_map(|second| mv.taking(second))
            .for_each(&mut *visit);
    }
}

#[inline]
pub(super) fn count_moves(position: &VariantPosition) -> u32 {
    let (rules, ours, empty) = (position.rules(), position.ours(), position.empty());
    if rules.double || position.barred(position.turn()).is_some() {
        return count_one_by_one(position);
    } else if position.outcome().is_some() {
        return 0;
    }
    let (board, hand) = (rules.board(), position.hand(position.turn()));
    let (mut paths, mut closing) = (0, 0);
    if hand > 0 {
        (paths, closing) = (empty.count(), (board.completions(ours) & empty).count());
    }
    if rules.flies(ours, hand) {
        paths += ours.count() * empty.count();
        // Two men share at most one line, and only a third on the board can fly to its last point.
        closing += u32::from(hand == 0) * (board.completions(ours) & empty).count();
    } else if rules.may_move(hand) {
        for (arrivals, mills) in board
            .steps(ours)
            .into_iter()
            .zip(board.completions_by_step(ours))
        {
            paths += (arrivals & empty).count();
            closing += (arrivals & empty & mills).count();
        }
    }
    if closing == 0 {
        return paths;
    }
    paths + closing * rules.removable(position.theirs()).count().saturating_sub(1)
}

#[inline(never)]
fn count_one_by_one(position: &VariantPosition) -> u32 {
    let mut count = 0;
    for_each_move(position, |_| count += 1);
    count
}

/// Whether the side to move has no move on a board that is not full.
#[inline]
pub(super) fn is_blockaded(position: &VariantPosition) -> bool {
    let (side, view) = (position.turn(), position.view(position.turn()));
    match position.barred(side) {
        _ if position.hand(side) > 0 => false,
        None => view.reach().is_empty(),
        Some(_) => view.moves().next().is_none(),
    }
}
