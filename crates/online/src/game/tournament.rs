//! What differs in a tournament's game, which must have a result and has an organiser to give one.

use merels_rules::Side;

use super::{Game, Status};
use crate::terms::UNTIMED_WAIT;
use crate::tournament::BoardResult;
use crate::{Command, Ending, Event, Millis, Offer, Reason, Refusal, Terms};

impl Game {
    /// It starts at once.
    pub fn in_tournament(terms: Terms, now: Millis) -> Self {
        let mut game = Self::new(terms, now);
        (game.status, game.in_tournament) = (Status::Playing, true);
        // Nobody has chosen to sit down, so a phone that has died must not seem to be there.
        for side in Side::ALL {
            game.seat_mut(side).away_since = Some(now);
        }
        game.record(Event::Start);
        game
    }

    /// Ends it with the organiser's result, or with none.
    pub fn adjudicate(&mut self, result: Option<BoardResult>, now: Millis) {
        let ending = match result {
            None | Some(BoardResult::BothForfeit) => Ending::ABORTED,
            Some(result) => Ending {
                winner: result.winner(),
                reason: Reason::Adjudication,
            },
        };
        if self.status != Status::Over {
            self.end(ending, now);
        }
    }

    /// The side has gone to another device, which has yet to come.
    pub fn change_device(&mut self, side: Side, now: Millis) {
        self.seat_mut(side).away_since = Some(now);
        let present = false;
        self.record(Event::Presence { side, present });
    }

    /// Whether it has ended for want of a first move.
    pub(crate) fn is_forfeit(&self) -> bool {
        let reason = self.ending().map(|ending| ending.reason);
        !self.has_opened() && matches!(reason, Some(Reason::Abandoned | Reason::Aborted))
    }

    pub(super) fn ensure_fits_tournament(&self, command: &Command) -> Result<(), Refusal> {
        let objection = match command {
            Command::Abort => "A tournament's game cannot be aborted.",
            Command::Claim { .. } => "In a tournament the clock or the organiser ends such a game.",
            Command::Offer { offer, .. } if *offer != Offer::Draw => {
                "A tournament has no take-backs or rematches."
            }
            _ => return Ok(()),
        };
        (!self.in_tournament)
            .then_some(())
            .ok_or(Refusal::NotAllowed(objection))
    }

    /// When and how a missing first move ends it. A class at its boards may first listen to its
    /// teacher, so with minutes on the clock only time away counts.
    pub(super) fn no_show(&self) -> (Millis, Ending) {
        let (side, wait) = (self.turn(), self.terms.first_move_wait());
        let is_there = |side| self.has_come(side) && self.is_present(side);
        let deadline = match self.seat(side).away_since {
            _ if !self.terms.is_live() => self.since + wait,
            _ if is_there(side) => self.since + UNTIMED_WAIT,
            left => left.unwrap_or(self.since).max(self.since) + wait,
        };
        match side == Side::Black || self.has_come(!side) {
            true => (deadline, Ending::won(!side, Reason::Abandoned)),
            false => (deadline, Ending::ABORTED),
        }
    }
}
