//! One game between two people.

mod board;
mod clock;
mod moves;
mod offers;
mod presence;
mod tournament;

use merels_rules::{Side, VariantMove};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Command, Ending, Event, MINUTE, Millis, Numbered, Offers, Reason, Refusal, Terms};

pub use self::board::MAX_MOVES;

/// Each side's first move, before which no clock runs and either may abort.
const OPENING_PLIES: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = GameStatus)]
pub enum Status {
    #[default]
    Waiting,
    Playing,
    Over,
}

/// It is stored as JSON. A member that is added later takes its default in the games before it,
/// and keeps an earlier release, which would drop it, from changing the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Game {
    terms: Terms,
    status: Status,
    /// That of the last event.
    seq: u32,
    moves: Vec<VariantMove>,
    /// The mover's clock after each move.
    times: Vec<Millis>,
    /// When the invitation or the turn began.
    since: Millis,
    seats: [Seat; 2],
    offers: Offers,
    last_takeback: u32,
    ending: Option<(Ending, Millis)>,
    rematch: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    in_tournament: bool,
    #[serde(skip)]
    rematch_agreed: bool,
    #[serde(skip)]
    events: Vec<Numbered>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Seat {
    /// From the earlier games of a series.
    half_points: u32,
    /// Whether the player has ever opened its socket.
    has_come: bool,
    away_since: Option<Millis>,
    lag: Millis,
    phrases: u32,
    next_phrase: Millis,
    /// The ply at which each kind of offer was last made.
    offered: [Option<usize>; 3],
}

impl Game {
    /// An invitation.
    pub fn new(terms: Terms, now: Millis) -> Self {
        Self {
            terms,
            since: now,
            ..Self::default()
        }
    }

    /// Takes the second player.
    pub fn start(&mut self, now: Millis) -> Result<(), Refusal> {
        self.expire(now);
        match self.status {
            Status::Waiting => (self.status, self.since) = (Status::Playing, now),
            Status::Playing => return Err(Refusal::SeatsTaken),
            Status::Over => return Err(Refusal::Over),
        }
        self.record(Event::Start);
        Ok(())
    }

    /// For a command that is carried out as it arrives.
    pub fn apply(&mut self, side: Side, command: Command, now: Millis) -> Result<(), Refusal> {
        self.apply_queued(side, command, now, now)
    }

    /// The time between its arrival and now is the server's, and charged to nobody.
    ///
    /// A refused command changes nothing, but a deadline before its arrival takes effect first.
    pub fn apply_queued(
        &mut self,
        side: Side,
        command: Command,
        arrived: Millis,
        now: Millis,
    ) -> Result<(), Refusal> {
        self.expire(arrived);
        self.ensure_fits_tournament(&command)?;
        match command {
            Command::Move { ply, mv, seen } => self.play(side, ply, mv, seen, arrived..now)?,
            Command::Offer { offer, action, ply } => {
                self.negotiate(side, offer, action, ply, now)?;
            }
            Command::Resign => self.resign(side, now)?,
            Command::Abort => self.abort(now)?,
            Command::Claim { win } => self.claim(side, win, now)?,
            Command::Say(phrase) => self.say(side, phrase, now)?,
            Command::Presence(present) => self.set_presence(side, present, now),
            Command::Lag(lag) => self.set_lag(side, lag),
            Command::Sweep => {}
        }
        Ok(())
    }

    /// Those since the last call, to be stored together with the game.
    pub fn take_events(&mut self) -> Vec<Numbered> {
        std::mem::take(&mut self.events)
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn seq(&self) -> u32 {
        self.seq
    }

    pub fn moves(&self) -> &[VariantMove] {
        &self.moves
    }

    /// Whether it has only just started, and the side has yet to move.
    pub fn is_news_to(&self, side: Side, now: Millis) -> bool {
        self.status == Status::Playing && self.last_ply(side).is_none() && now - self.since < MINUTE
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending.map(|(ending, _)| ending)
    }

    /// A side's points in the series of rematches, this game included.
    pub fn score(&self, side: Side) -> f64 {
        f64::from(self.half_points(side)) / 2.0
    }

    /// A side's point or half, if the game has ended in a way that changes ratings.
    pub fn rated_score(&self, side: Side) -> Option<f64> {
        let ending = self
            .ending()
            .filter(|_| self.terms.rated && self.has_opened());
        ending.map(|ending| f64::from(ending.half_points(side)) / 2.0)
    }

    fn half_points(&self, side: Side) -> u32 {
        self.seat(side).half_points + self.ending().map_or(0, |ending| ending.half_points(side))
    }

    fn resign(&mut self, side: Side, now: Millis) -> Result<(), Refusal> {
        self.end_once(Ending::won(!side, Reason::Resignation), now, |game| {
            game.ensure_playing()
        })
    }

    fn abort(&mut self, now: Millis) -> Result<(), Refusal> {
        self.end_once(Ending::ABORTED, now, |game| match game.status {
            Status::Over => Err(Refusal::Over),
            _ if game.has_opened() => Err(Refusal::NotAllowed(
                "A game cannot be aborted once both sides have moved.",
            )),
            _ => Ok(()),
        })
    }

    /// Asking again for the ending that the game has is no fault.
    fn end_once(
        &mut self,
        ending: Ending,
        now: Millis,
        check: impl FnOnce(&Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        if self.ending() != Some(ending) {
            check(self)?;
            self.end(ending, now);
        }
        Ok(())
    }

    fn end(&mut self, ending: Ending, at: Millis) {
        self.status = Status::Over;
        self.ending = Some((ending, at));
        self.offers = Offers::default();
        self.record(Event::End {
            result: ending.result(),
            reason: ending.reason,
        });
    }

    fn ensure_playing(&self) -> Result<(), Refusal> {
        match self.status {
            Status::Waiting => Err(Refusal::NotStarted),
            Status::Playing => Ok(()),
            Status::Over => Err(Refusal::Over),
        }
    }

    fn has_opened(&self) -> bool {
        self.moves.len() >= OPENING_PLIES
    }

    fn turn(&self) -> Side {
        mover(self.moves.len())
    }

    fn seat(&self, side: Side) -> &Seat {
        &self.seats[side as usize]
    }

    fn seat_mut(&mut self, side: Side) -> &mut Seat {
        &mut self.seats[side as usize]
    }

    fn record(&mut self, event: Event) {
        self.seq += 1;
        let seq = self.seq;
        self.events.push(Numbered { seq, event });
    }
}

fn mover(ply: usize) -> Side {
    Side::ALL[ply % 2]
}
