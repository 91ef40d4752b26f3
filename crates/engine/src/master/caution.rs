//! Playing safe: a score is the same whether one game in a hundred is lost or one in a million.

use merels_rules::VariantMove;

use super::selectivity::all_placed;
use crate::knowledge::Learned;
use crate::network::ONE;
use crate::root::Searchable;

/// At these log-odds of a loss, about one in 8,000, a move counts as safe.
const SAFE: i32 = -9 * ONE;
/// What a move forfeits in the choice among equals for each unit of log-odds above that.
const PENALTY: i32 = 4;

/// Points for the chance that `mv` loses, as the network sees it after the move and after the most
/// dangerous reply.
pub(super) fn penalty<P: Searchable>(position: &P, mv: VariantMove, learned: &Learned) -> i32 {
    // While men are placed the timid moves are no safer. Without flying, some replies go unjudged.
    if !all_placed(position) || !position.rules().flying {
        return 0;
    }
    let next = position.play_unchecked(mv);
    let Some(odds) = learned.odds(&next) else {
        return 0;
    };
    let replies = next.legal_moves().into_iter();
    let dangers = replies.filter_map(|reply| Some(learned.odds(&next.play_unchecked(reply))?.loss));
    let danger = odds.win.midpoint(dangers.max().unwrap_or(odds.win));
    PENALTY * (danger.clamp(SAFE, 0) - SAFE) / ONE
}
