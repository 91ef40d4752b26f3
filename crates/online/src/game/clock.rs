//! The clocks, and every other way in which time ends a game.

use merels_rules::Side;

use super::{Game, Status};
use crate::terms::UNTIMED_WAIT;
use crate::{ClockReading, Ending, Millis, Reason};

/// The most that a move is forgiven for a slow connection.
const MAX_LAG: Millis = 500;

impl Game {
    /// The next moment at which [`Self::expire`] has something to do.
    pub fn deadline(&self) -> Option<Millis> {
        self.fate().map(|(at, _)| at)
    }

    /// Ends the game if its time has come.
    pub fn expire(&mut self, now: Millis) {
        if let Some((at, ending)) = self.fate().filter(|&(at, _)| at <= now) {
            self.end(ending, at);
        }
    }

    /// How long until the game ends by itself, other than by the clock.
    pub fn expires_in(&self, now: Millis) -> Option<Millis> {
        let fate = self.fate().filter(|(_, end)| end.reason != Reason::Time);
        fate.map(|(at, _)| (at - now).max(0))
    }

    pub fn clock(&self, now: Millis) -> Option<ClockReading> {
        let now = self.ending.map_or(now, |(_, at)| at);
        let left = |side| Some((self.time_at_turn(side)? - self.used(side, now)).max(0));
        let is_running = self.status == Status::Playing && self.has_opened();
        Some(ClockReading {
            control: self.terms.clock?,
            white_ms: left(Side::White)?,
            black_ms: left(Side::Black)?,
            running: is_running.then(|| self.turn()),
        })
    }

    /// The mover's clock after each move. Empty with no clock.
    pub fn times(&self) -> &[Millis] {
        &self.times
    }

    pub(super) fn time_after_move(&self, now: Millis) -> Option<Millis> {
        let (control, side) = (self.terms.clock?, self.turn());
        if !self.has_opened() {
            return Some(control.initial());
        }
        let charged = (self.used(side, now) - self.seat(side).lag).max(0);
        Some(control.after_move(self.time_at_turn(side)? - charged))
    }

    pub fn lag(&self, side: Side) -> Millis {
        self.seat(side).lag
    }

    pub(super) fn set_lag(&mut self, side: Side, lag: Millis) {
        if self.terms.is_live() && self.status != Status::Over {
            self.seat_mut(side).lag = lag.clamp(0, MAX_LAG);
        }
    }

    /// How and when the game ends if nobody does anything.
    fn fate(&self) -> Option<(Millis, Ending)> {
        let side = self.turn();
        let (wait, ending) = match (self.status, self.time_at_turn(side)) {
            (Status::Over, _) => return None,
            (Status::Waiting, _) => {
                let expiry = self.since + self.terms.invitation_wait();
                let at = self.withdrawn_at().map_or(expiry, |at| at.min(expiry));
                return Some((at, Ending::ABORTED));
            }
            _ if !self.has_opened() && self.in_tournament => return Some(self.no_show()),
            _ if !self.has_opened() => (self.terms.first_move_wait(), Ending::ABORTED),
            (_, Some(time)) => (time + self.seat(side).lag, Ending::won(!side, Reason::Time)),
            (_, None) => (UNTIMED_WAIT, Ending::won(!side, Reason::Abandoned)),
        };
        Some((self.since + wait, ending))
    }

    fn time_at_turn(&self, side: Side) -> Option<Millis> {
        let initial = self.terms.clock?.initial();
        Some(self.last_ply(side).map_or(initial, |ply| self.times[ply]))
    }

    /// Play time steps back after an outage, perhaps to before the turn began.
    fn used(&self, side: Side, now: Millis) -> Millis {
        if self.has_opened() && side == self.turn() {
            (now - self.since).max(0)
        } else {
            0
        }
    }
}
