//! Making a move, and taking it back.

use std::ops::Range;

use merels_rules::{Morris, Side, VariantMove};

use super::{Game, mover};
use crate::{Event, Millis, Refusal};

impl Game {
    pub(super) fn play(
        &mut self,
        side: Side,
        ply: usize,
        mv: VariantMove,
        seen: Option<u32>,
        queued: Range<Millis>,
    ) -> Result<(), Refusal> {
        if mover(ply) == side && self.moves.get(ply) == Some(&mv) {
            return Ok(());
        }
        self.ensure_playing()?;
        if side != self.turn() {
            return Err(Refusal::OutOfTurn(self.turn()));
        }
        if ply != self.moves.len() || seen.is_some_and(|seen| seen < self.last_takeback) {
            return Err(Refusal::WrongPly(self.moves.len()));
        }
        let position =
            (self.position().play(mv)).map_err(|reason| Refusal::Illegal { mv, reason })?;

        let now = queued.end;
        self.times.extend(self.time_after_move(queued.start));
        self.moves.push(mv);
        self.since = now;
        self.offers.takeback = None;
        self.offers.draw.take_if(|by| *by != side);
        self.record(Event::Move {
            ply,
            mv,
            clock: self.clock(now),
            offers: self.offers,
            expires_in_ms: self.expires_in(now),
        });
        if let Some(ending) = self.ending_at(&position) {
            self.end(ending, now);
        }
        Ok(())
    }

    /// The ply of the side's last move.
    pub(super) fn last_ply(&self, side: Side) -> Option<usize> {
        (0..self.moves.len()).rfind(|&ply| mover(ply) == side)
    }

    /// The clocks go back with the moves.
    pub(super) fn take_back(&mut self, asker: Side, now: Millis) {
        let ply = self.last_ply(asker).unwrap_or(self.moves.len());
        self.moves.truncate(ply);
        self.times.truncate(ply);
        self.since = now;
        self.offers = Default::default();
        self.seats
            .iter_mut()
            .for_each(|seat| seat.offered = Default::default());
        self.record(Event::Takeback { ply });
        self.last_takeback = self.seq;
    }
}
