//! Who is at the board, and what they say.

use merels_rules::Side;

use super::{Game, Status};
use crate::{Ending, Event, MINUTE, Millis, Offer, Phrase, Reason, Refusal, SECOND};

const CLAIM_WAIT: Millis = MINUTE;
/// After this, strangers are no longer offered a live game whose host has gone, or never came.
const LISTED_WAIT: Millis = 30 * SECOND;
const PHRASE_INTERVAL: Millis = 2 * SECOND;
const MAX_PHRASES: u32 = 40;

impl Game {
    pub fn is_present(&self, side: Side) -> bool {
        self.seat(side).away_since.is_none()
    }

    /// A script may play with no socket, and is never taken to have left.
    pub fn has_come(&self, side: Side) -> bool {
        self.seat(side).has_come
    }

    /// How long until the game can be claimed from this side. Only its own turn counts, so a phone
    /// may sleep while the other player thinks.
    pub fn claim_in(&self, side: Side, now: Millis) -> Option<Millis> {
        let is_due = self.status == Status::Playing && self.has_opened() && self.turn() == side;
        let left = (self.seat(side).away_since)
            .filter(|_| is_due && self.terms.is_live() && !self.in_tournament)?;
        Some((left.max(self.since) + CLAIM_WAIT - now).max(0))
    }

    pub(super) fn withdrawn_at(&self) -> Option<Millis> {
        let host = self.seats.iter().find(|seat| seat.has_come);
        let left = host.map_or(Some(self.since), |host| host.away_since)?;
        (self.terms.listed && self.terms.is_live()).then_some(left + LISTED_WAIT)
    }

    pub(super) fn set_presence(&mut self, side: Side, present: bool, now: Millis) {
        if self.status != Status::Over {
            self.seat_mut(side).has_come = true;
            if self.is_present(side) != present {
                self.seat_mut(side).away_since = (!present).then_some(now);
                self.record(Event::Presence { side, present });
            }
        } else if !present && self.terms.is_live() && self.offers.rematch == Some(side) {
            self.decline(side, Offer::Rematch);
        }
    }

    pub(super) fn claim(&mut self, side: Side, win: bool, now: Millis) -> Result<(), Refusal> {
        let ending = Ending {
            winner: win.then_some(side),
            reason: Reason::Abandoned,
        };
        self.end_once(ending, now, |game| {
            game.ensure_playing()?;
            match game.claim_in(!side, now) {
                Some(0) => Ok(()),
                _ => Err(Refusal::NotAllowed(
                    "The other player has not been away for a minute of their own turn.",
                )),
            }
        })
    }

    pub(super) fn say(&mut self, side: Side, phrase: Phrase, now: Millis) -> Result<(), Refusal> {
        if self.status == Status::Waiting {
            return Err(Refusal::NotStarted);
        }
        let seat = self.seat_mut(side);
        if seat.phrases == MAX_PHRASES {
            return Err(Refusal::NotAllowed("Enough has been said in this game."));
        }
        if seat.phrases > 0 && now < seat.next_phrase {
            return Err(Refusal::TooSoon(seat.next_phrase - now));
        }
        seat.phrases += 1;
        seat.next_phrase = now + PHRASE_INTERVAL;
        self.record(Event::Phrase { side, phrase });
        Ok(())
    }
}
