//! Which moves and positions are searched less deeply than others, or more.
//!
//! Knowledge that [guides](Knowledge::guides) is trusted at any depth. Other knowledge is trusted
//! only near the horizon, and the bots' strength rests on that.

use merels_rules::{Morris, Side, VariantMove};

use super::score::PROVEN;
use super::search::Window;
use crate::knowledge::Knowledge;

/// So near the horizon, a position that a rough guess finds good enough, by so much for each move
/// left, is not searched.
const ROUGH_DEPTH: i32 = 4;
const ROUGH_MARGIN: i32 = 50;
/// The margin of a guiding guess, for each move left.
const MARGIN: i32 = 30;
/// The side to move may have one good move that the guess has missed, so a poor guess needs more.
const POOR_MARGIN: i32 = 60;
/// From this [calm](crate::knowledge::Guess::calm) on, each two more cost a move of depth.
const LEAST_CALM: i32 = 5;
/// The same once all men are placed. That phase has so many turns that the guess's rare slips lose
/// more games than a shallower search does.
const LEAST_CALM_MOVING: i32 = 13;

/// What is done with a position.
pub(super) enum Effort {
    /// This score will do.
    Guess(i32),
    /// It is searched so deep.
    Search(i32),
}

/// `has_best` says whether an earlier search found a good move here.
#[inline]
pub(super) fn effort<P: Morris>(
    knowledge: &impl Knowledge<P>,
    position: &P,
    depth: i32,
    window: Window,
    has_best: bool,
) -> Effort {
    let may_guess = !window.is_open() && window.beta.abs() < PROVEN;
    if !knowledge.guides() {
        let guess = (may_guess && depth <= ROUGH_DEPTH).then(|| knowledge.guess(position).score);
        let enough = guess.filter(|score| score - ROUGH_MARGIN * depth >= window.beta);
        return enough.map_or(Effort::Search(depth), Effort::Guess);
    }
    let reach = depth - i32::from(!has_best && depth > 1);
    if !may_guess {
        return Effort::Search(reach);
    }
    let (guess, margin) = (knowledge.guess(position), MARGIN * depth);
    // Most positions are plain draws, and a search of one only learns how plain.
    let least_calm = if all_placed(position) {
        LEAST_CALM_MOVING
    } else {
        LEAST_CALM
    };
    let reach = reach - (guess.calm - least_calm + 2).max(0) / 2;
    if reach <= 0
        || guess.score - margin >= window.beta
        || guess.score + margin + POOR_MARGIN <= window.alpha
    {
        Effort::Guess(guess.score)
    } else {
        Effort::Search(reach)
    }
}

/// How much less deep a move is searched for coming late in the order.
#[inline]
pub(super) fn reduction(guided: bool, mv: VariantMove, index: usize, depth: i32) -> i32 {
    if depth < 3 || index < 2 || (mv.takes() && !guided) {
        return 0;
    }
    let lateness = 4 + (depth.ilog2() * index.ilog2()) as i32;
    (lateness / if guided { 8 } else { 4 }).min(depth - 2)
}

/// How late a move at the root counts as coming. The one that the guesses like least may be the one
/// that the search is for.
pub(super) fn root_lateness(guided: bool, index: usize) -> usize {
    if guided { index.min(1) } else { index }
}

#[inline]
pub(super) fn all_placed(position: &impl Morris) -> bool {
    Side::ALL.iter().all(|&side| position.hand(side) == 0)
}

/// Whether `mv` places a man to stop a mill. That costs no depth, so a run of threats is seen through.
#[inline]
pub(super) fn blocks_by_placing(position: &impl Morris, mv: VariantMove) -> bool {
    let threats = position.board().completions(position.theirs());
    mv.origin().is_none() && threats.contains(mv.to())
}
