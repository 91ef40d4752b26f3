//! Draws, take-backs and rematches: what takes both players' consent.

use merels_rules::Side;

use super::{Game, Status};
use crate::{Action, Ending, Event, Millis, Offer, Offers, Reason, Refusal};

impl Game {
    pub fn offers(&self) -> Offers {
        self.offers
    }

    /// The id of the next game.
    pub fn rematch(&self) -> Option<&str> {
        self.rematch.as_deref()
    }

    /// If the last command agreed on a rematch, starts it with the sides changed.
    pub fn start_rematch(
        &mut self,
        new_id: impl FnOnce() -> String,
        now: Millis,
    ) -> Option<(String, Self)> {
        if !std::mem::take(&mut self.rematch_agreed) {
            return None;
        }
        // A stored rated game may lack the repetition rule that new ones have.
        let terms = self.terms.for_new_game().unwrap_or(self.terms);
        let (id, mut next) = (new_id(), Self::new(terms, now));
        for side in Side::ALL {
            next.seat_mut(!side).half_points = self.half_points(side);
        }
        next.start(now).ok()?;
        self.rematch = Some(id.clone());
        self.record(Event::Rematch { game: id.clone() });
        Some((id, next))
    }

    pub(super) fn negotiate(
        &mut self,
        side: Side,
        offer: Offer,
        action: Action,
        seen_ply: Option<usize>,
        now: Millis,
    ) -> Result<(), Refusal> {
        if self.is_agreed(offer) && action != Action::Decline {
            return Ok(());
        }
        let ply = self.moves.len();
        if seen_ply.is_some_and(|seen| seen != ply) {
            return Err(Refusal::WrongPly(ply));
        }
        match (action, *self.offers.of(offer)) {
            (Action::Decline, _) => self.decline(side, offer),
            (_, Some(by)) if by != side => self.agree(offer, by, now),
            (Action::Make, Some(_)) => {}
            (Action::Make, None) => self.make(side, offer)?,
            (Action::Accept, _) => {
                return Err(Refusal::NotAllowed("No such offer stands."));
            }
        }
        Ok(())
    }

    pub(super) fn decline(&mut self, side: Side, offer: Offer) {
        let Some(by) = self.offers.of(offer).take() else {
            return;
        };
        // After the end no move comes that would allow the offer again.
        if offer == Offer::Rematch && by == side {
            self.seat_mut(side).offered = Default::default();
        }
        self.record(Event::Decline { side, offer });
    }

    fn is_agreed(&self, offer: Offer) -> bool {
        match offer {
            Offer::Draw => self.ending() == Some(Ending::level(Reason::Agreement)),
            Offer::Takeback => false,
            Offer::Rematch => self.rematch.is_some(),
        }
    }

    fn make(&mut self, side: Side, offer: Offer) -> Result<(), Refusal> {
        if offer != Offer::Rematch {
            self.ensure_playing()?;
        }
        let ply = Some(self.moves.len());
        let objection = match offer {
            Offer::Draw if !self.has_opened() => "A draw can be offered once both have moved.",
            Offer::Takeback if self.terms.rated => "A rated game has no take-backs.",
            Offer::Takeback if self.last_ply(side).is_none() => "There is no move to take back.",
            Offer::Rematch if self.status != Status::Over => "The game is not over.",
            _ if self.seat(side).offered[offer as usize] == ply => "That has been offered already.",
            _ => {
                self.seat_mut(side).offered[offer as usize] = ply;
                *self.offers.of(offer) = Some(side);
                self.record(Event::Offer { side, offer });
                return Ok(());
            }
        };
        Err(Refusal::NotAllowed(objection))
    }

    fn agree(&mut self, offer: Offer, by: Side, now: Millis) {
        *self.offers.of(offer) = None;
        match offer {
            Offer::Draw => self.end(Ending::level(Reason::Agreement), now),
            Offer::Takeback => self.take_back(by, now),
            Offer::Rematch => self.rematch_agreed = true,
        }
    }
}
