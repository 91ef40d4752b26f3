//! What a socket follows: one game's events, or one player's list of games.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use merels_online::{Command, Millis, Status};
use merels_rules::Side;
use serde::Deserialize;
use tokio::sync::{broadcast, watch};

use super::limits::{Counted, Holder, MAX_SOCKETS_BY_ADDRESS, MAX_SOCKETS_BY_PLAYER};
use crate::domain::game::GameId;
use crate::domain::player::Player;
use crate::services::{Caller, ServiceError, ServiceResult, Services};
use crate::store::games::feed::StoredEvent;
use crate::store::games::{Actor, EVENTS_PER_READ};

/// A reload is no absence.
const LEAVING_GRACE: Duration = Duration::from_secs(3);
const RETURNING_GRACE: Duration = Duration::from_secs(15);
/// Smaller changes of a player's lag are not worth a write.
const LAG_STEP: Millis = 50;

pub trait Subscription: Send + 'static {
    /// The next message, as JSON. Giving up on the wait loses nothing.
    fn next(&mut self) -> impl Future<Output = ServiceResult<Arc<str>>> + Send;

    /// Whether someone needs it to play.
    fn is_seated(&self) -> bool {
        false
    }

    /// Takes the time that the client needed to answer a ping.
    fn measured(&mut self, _round_trip: Duration) {}
}

pub struct PlayerSubscription {
    changes: watch::Receiver<()>,
    _counted: Vec<Counted>,
}

impl Subscription for PlayerSubscription {
    async fn next(&mut self) -> ServiceResult<Arc<str>> {
        self.changes
            .changed()
            .await
            .map_err(ServiceError::internal)?;
        Ok(r#"{"type":"changed"}"#.into())
    }
}

pub struct GameSubscription {
    services: Arc<Services>,
    game: GameId,
    live: broadcast::Receiver<StoredEvent>,
    /// That of the last event handed out.
    seq: u32,
    /// Events that follow it without a gap.
    ready: VecDeque<StoredEvent>,
    is_behind: bool,
    seat: Option<Seated>,
    _counted: Vec<Counted>,
}

/// A socket of one of the game's players.
struct Seated {
    side: Side,
    /// The game's `seq` when it opened.
    since: u32,
    lag: Millis,
    must_object: bool,
}

/// Only an event of presence reads as this.
#[derive(Deserialize, PartialEq)]
struct Presence {
    side: Side,
    present: bool,
}

impl Services {
    pub fn follow_player(
        &self,
        caller: Caller,
        player: &Player,
    ) -> ServiceResult<PlayerSubscription> {
        Ok(PlayerSubscription {
            _counted: self.count_socket(caller, Some(player))?,
            changes: self.database.feed.follow_player(player.id),
        })
    }

    pub async fn follow_game(
        self: &Arc<Self>,
        caller: Caller,
        id: GameId,
        after: u32,
    ) -> ServiceResult<GameSubscription> {
        self.count_game_request(caller)?;
        let (player, game) = (self.player(caller).await?, self.game(&id).await?);
        let mut counted = self.count_socket(caller, player.as_ref())?;
        let side = player.and_then(|player| game.side_of(player.id));
        if let Some(side) = side {
            counted.extend((self.games.census).enter(Holder::Seat(id.clone(), side), usize::MAX));
            let state = &game.state;
            if state.status() != Status::Over && !(state.has_come(side) && state.is_present(side)) {
                self.observe(id.clone(), side, Command::Presence(true))
                    .await?;
            }
            // The other's socket has died with the last server, which told nobody.
            let is_older = self
                .games
                .started_at
                .get()
                .is_some_and(|&at| game.created_at < at);
            if is_older && state.terms().is_live() && state.has_come(!side) {
                self.report_absence(id.clone(), !side, RETURNING_GRACE);
            }
        }
        let since = game.state.seq();
        Ok(GameSubscription {
            services: self.clone(),
            live: self.database.feed.follow_game(&id, since),
            game: id,
            seq: after,
            ready: VecDeque::new(),
            is_behind: true,
            seat: side.map(|side| Seated {
                side,
                since,
                lag: game.state.lag(side),
                must_object: false,
            }),
            _counted: counted,
        })
    }

    fn count_socket(&self, caller: Caller, player: Option<&Player>) -> ServiceResult<Vec<Counted>> {
        let by_player = player.map(|player| (Holder::Player(player.id), MAX_SOCKETS_BY_PLAYER));
        let by_address = (Holder::Address(caller.network), MAX_SOCKETS_BY_ADDRESS);
        (by_player
            .into_iter()
            .chain([by_address, (Holder::Anyone, usize::MAX)]))
        .map(|(holder, limit)| {
            self.games
                .census
                .enter(holder, limit)
                .ok_or(ServiceError::TooManySockets)
        })
        .collect()
    }

    async fn observe(&self, game: GameId, side: Side, command: Command) -> ServiceResult<()> {
        self.enqueue(game, Actor::Seat(side), command)
            .await
            .map(drop)
    }

    /// Unless the side has a socket here after the wait. If this fails, or the server stops first,
    /// the player counts as present and loses nothing.
    fn report_absence(self: &Arc<Self>, game: GameId, side: Side, wait: Duration) {
        let services = self.clone();
        tokio::spawn(async move {
            tokio::time::sleep(wait).await;
            if services
                .games
                .census
                .count(&Holder::Seat(game.clone(), side))
                == 0
            {
                let _ = services.observe(game, side, Command::Presence(false)).await;
            }
        });
    }
}

impl Seated {
    /// Whether the player's socket on another server has closed, while this one is open.
    fn is_reported_absent(&self, event: &StoredEvent) -> bool {
        let absence = Presence {
            side: self.side,
            present: false,
        };
        event.seq > self.since && serde_json::from_str(&event.body).ok() == Some(absence)
    }
}

impl Subscription for GameSubscription {
    async fn next(&mut self) -> ServiceResult<Arc<str>> {
        if let Some(seat) = self.seat.as_mut().filter(|seat| seat.must_object) {
            // A failure closes the socket, and the next one says it again.
            let present = Command::Presence(true);
            Box::pin(self.services.observe(self.game.clone(), seat.side, present)).await?;
            seat.must_object = false;
        }
        let event = loop {
            if let Some(event) = self.ready.pop_front() {
                break event;
            }
            if self.is_behind {
                // Boxed, as this is large and most sockets are idle.
                let read = Box::pin(self.services.database.events(&self.game, self.seq));
                self.ready = read.await?.into();
                self.is_behind = self.ready.len() == EVENTS_PER_READ;
                continue;
            }
            match self.live.recv().await {
                Ok(event) if event.seq <= self.seq => {}
                Ok(event) if event.seq == self.seq + 1 => break event,
                _ => self.is_behind = true,
            }
        };
        self.seq = event.seq;
        if let Some(seat) = &mut self.seat {
            seat.must_object = seat.is_reported_absent(&event);
        }
        Ok(event.body)
    }

    fn is_seated(&self) -> bool {
        self.seat.is_some()
    }

    fn measured(&mut self, round_trip: Duration) {
        let Some(seat) = &mut self.seat else { return };
        let lag = round_trip.as_millis() as Millis;
        if (lag - seat.lag).abs() >= LAG_STEP {
            seat.lag = lag;
            let (services, game, side) = (self.services.clone(), self.game.clone(), seat.side);
            tokio::spawn(async move { services.observe(game, side, Command::Lag(lag)).await });
        }
    }
}

impl Drop for GameSubscription {
    fn drop(&mut self) {
        if let Some(seat) = &self.seat {
            (self.services).report_absence(self.game.clone(), seat.side, LEAVING_GRACE);
        }
    }
}
