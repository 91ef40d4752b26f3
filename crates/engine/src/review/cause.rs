//! What two lines of play, one after a poor move and one after a better, show of its harm.

use merels_rules::{Bitboard, Morris, Reason, Side, VariantMove};

use crate::hint::swing;

/// A side with no more slides than this, and clearly fewer than its opponent, is hemmed in.
const FEW_SLIDES: u32 = 2;
const CLEARLY_MORE: u32 = 3;
/// Damage counts only if it lasts for so many moves more.
pub(super) const LASTING: usize = 3;

/// Why a move is poor. It is true of the [line](super::Explanation::moves) that comes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The line begins with the poor move, and ends with this done to the side that made it.
    Allows(Damage),
    /// The line begins with the better move, and ends with this done to the opponent.
    Misses(Damage),
    /// The line begins with the poor move, and ends in the draw by quiet moves. After the better
    /// move the side takes a man in time.
    OutOfMoves,
    /// No short line shows the harm. This is worse at once than after the better move.
    Deep(Setback),
}

/// Harm that a beginner can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Damage {
    /// The game is lost.
    Defeat,
    /// The other side has a man that closes a mill by leaving another.
    DoubleMill,
    /// A man is taken, and none in return.
    LostMan,
    /// The side is to move, and has one or two slides.
    HemmedIn,
}

/// What a move does worse than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setback {
    /// The side's men have fewer slides.
    Room,
    /// The opponent's men have more slides.
    OpponentsRoom,
    /// The side threatens fewer mills.
    Threats,
    /// Nothing that can be counted on the board, but only the chances.
    Chances,
}

impl Cause {
    /// `allows-` or `misses-` before `defeat`, `double-mill`, `lost-man` or `hemmed-in`;
    /// `out-of-moves`; or `deep-` before `room`, `opponents-room`, `threats` or `chances`.
    pub const fn name(self) -> &'static str {
        match self {
            Cause::Allows(Damage::Defeat) => "allows-defeat",
            Cause::Allows(Damage::DoubleMill) => "allows-double-mill",
            Cause::Allows(Damage::LostMan) => "allows-lost-man",
            Cause::Allows(Damage::HemmedIn) => "allows-hemmed-in",
            Cause::Misses(Damage::Defeat) => "misses-defeat",
            Cause::Misses(Damage::DoubleMill) => "misses-double-mill",
            Cause::Misses(Damage::LostMan) => "misses-lost-man",
            Cause::Misses(Damage::HemmedIn) => "misses-hemmed-in",
            Cause::OutOfMoves => "out-of-moves",
            Cause::Deep(Setback::Room) => "deep-room",
            Cause::Deep(Setback::OpponentsRoom) => "deep-opponents-room",
            Cause::Deep(Setback::Threats) => "deep-threats",
            Cause::Deep(Setback::Chances) => "deep-chances",
        }
    }
}

/// Moves, and the position before the first and after each.
pub(super) struct Play<P> {
    pub moves: Vec<VariantMove>,
    pub positions: Vec<P>,
}

impl<P: Morris> Play<P> {
    /// The position after so many moves, or the last one.
    fn at(&self, length: usize) -> &P {
        &self.positions[length.min(self.moves.len())]
    }

    pub fn ends_by(&self, reason: Reason) -> bool {
        (self.at(usize::MAX).outcome()).is_some_and(|outcome| outcome.reason() == reason)
    }

    fn is_lost_by(&self, side: Side, length: usize) -> bool {
        (self.at(length).outcome()).is_some_and(|outcome| outcome.winner() == Some(!side))
    }

    /// How many men `side` is ahead.
    fn lead(&self, side: Side, length: usize) -> i32 {
        let position = self.at(length);
        i32::from(position.men_left(side)) - i32::from(position.men_left(!side))
    }

    /// A defeat of `victim` within `length` moves that `other` does not have, and its men.
    pub fn defeat(&self, other: &Self, victim: Side, length: usize) -> Option<Bitboard> {
        (self.is_lost_by(victim, length) && !other.is_lost_by(victim, length))
            .then(|| self.at(length).men(victim))
    }

    /// What move number `length` does to `victim` that lasts and that `other` does not have, and
    /// the points where it shows.
    pub fn damage(&self, other: &Self, victim: Side, length: usize) -> Option<(Damage, Bitboard)> {
        let (mv, position) = (self.moves.get(length - 1)?, self.at(length));
        if position.turn() != victim || position.outcome().is_some() {
            return None;
        }
        let double_mill = |play: &Self, length| swing(play.at(length).view(!victim));
        if let Some(mills) = double_mill(self, length)
            && double_mill(self, length + 1).is_some()
            && double_mill(other, length + 1).is_none()
        {
            return Some((Damage::DoubleMill, mills));
        }
        let is_behind =
            |later| self.lead(victim, length + later) < other.lead(victim, length + later);
        // Nothing is lost by a trade, and no mill is missed by a move that closes one too.
        let is_trade = self.lead(victim, length + 1) >= self.lead(victim, (length + 1) % 2);
        let is_matched = length == 1 && other.moves[0].takes();
        if mv.takes()
            && !is_trade
            && !is_matched
            && !self.moves.get(length).is_some_and(|reply| reply.takes())
            && is_behind(1)
            && is_behind(LASTING)
        {
            return Some((Damage::LostMan, self.at(length - 1).mills_closed_by(*mv)));
        }
        let stuck = hemmed_in(position, victim)?;
        (hemmed_in(self.at(length + 2), victim).is_some()
            && hemmed_in(other.at(length), victim).is_none())
        .then_some((Damage::HemmedIn, stuck))
    }
}

/// The men that cannot move, if `side` is hemmed in.
fn hemmed_in(position: &impl Morris, side: Side) -> Option<Bitboard> {
    let [view, others] = [side, !side].map(|side| position.view(side));
    let slides = view.count_slides();
    let is_hemmed = position.hand(side) == 0
        && !view.flies()
        && slides <= FEW_SLIDES
        && others.count_slides() >= slides + CLEARLY_MORE;
    is_hemmed.then(|| view.men() & !position.board().neighbours(position.empty()))
}

/// What is worse for `side` in `now` than in `instead`.
pub(super) fn setback<P: Morris>(now: &P, instead: &P, side: Side) -> Setback {
    let slides = |position: &P, side| {
        let view = position.view(side);
        if view.flies() { 0 } else { view.count_slides() }
    };
    let threats = |position: &P| position.view(side).threats().count();
    let lost = slides(instead, side).saturating_sub(slides(now, side));
    let given = slides(now, !side).saturating_sub(slides(instead, !side));
    if lost > 0 && lost >= given {
        Setback::Room
    } else if given > 0 {
        Setback::OpponentsRoom
    } else if threats(now) < threats(instead) {
        Setback::Threats
    } else {
        Setback::Chances
    }
}
