//! Playing for the win: how hard a move makes the opponent's next choice.

use std::ops::RangeInclusive;

use merels_rules::{Morris, VariantMove};

use crate::knowledge::Knowledge;

/// What a move gains in the choice among equals if every plausible reply loses.
const MAX_BONUS: i32 = 20;
/// What it forfeits if it takes a man and lets the opponent take one back.
const EXCHANGE_PENALTY: i32 = 6;
/// At this score a reply counts as wholly lost.
const LOST_SCORE: i32 = 200;

/// Master presses only with moves that score so: it takes no risk for it, and misses no chance.
pub(super) const LEVEL: RangeInclusive<i32> = -6..=25;

/// A few points for leaving the opponent many ways to go wrong, and for keeping the tension.
pub(super) fn bonus<P: Morris>(
    position: &P,
    mv: VariantMove,
    knowledge: &impl Knowledge<P>,
) -> i32 {
    let next = position.play_unchecked(mv);
    // Anybody sees a mill in one, so only the replies that heed those are a test.
    let mut replies = next.legal_moves();
    let takes_back = mv.takes() && next.can_take();
    if next.can_take() {
        replies.retain(|reply| reply.takes());
    } else {
        replies.retain(|&reply| !next.play_unchecked(reply).can_take());
    }
    let harm = |reply| {
        let after = next.play_unchecked(reply);
        if after.outcome().is_some() {
            0
        } else {
            knowledge.guess(&after).score.clamp(0, LOST_SCORE)
        }
    };
    let total: i32 = replies.iter().copied().map(harm).sum();
    let hardness = MAX_BONUS * total / (LOST_SCORE * replies.len().max(1) as i32);
    hardness - EXCHANGE_PENALTY * i32::from(takes_back)
}
