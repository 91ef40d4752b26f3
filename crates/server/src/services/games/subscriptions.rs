//! What a socket follows: one game's events, or one player's list of games.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use merels_online::{Command, Millis};
use merels_rules::Side;
use serde::Deserialize;
use tokio::sync::{broadcast, watch};

use super::limits::{Counted, Holder, MAX_SOCKETS_BY_ADDRESS, MAX_SOCKETS_BY_PLAYER};
use crate::domain::game::GameId;
use crate::domain::player::Player;
use crate::services::{Caller, ServiceError, ServiceResult, Services};
use crate::store::games::feed::StoredEvent;
use crate::store::games::{Actor, EVENTS_PER_READ, Request};

/// A reload is no absence.
const LEAVING_GRACE: Duration = Duration::from_secs(3);
/// Smaller changes of a player's lag are not worth a write.
const LAG_STEP: Millis = 50;

pub trait Subscription: Send + 'static {
    /// The next message, as JSON. Giving up on the wait loses nothing.
    fn next(&mut self) -> impl Future<Output = ServiceResult<Arc<str>>> + Send;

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
            counted.push((self.games.sockets).enter(Holder::Seat(id.clone(), side), usize::MAX)?);
            if !game.state.is_present(side) {
                self.observe(id.clone(), side, Command::Presence(true))
                    .await?;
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
        .map(|(holder, limit)| self.games.sockets.enter(holder, limit))
        .collect()
    }

    async fn observe(&self, game: GameId, side: Side, command: Command) -> ServiceResult<()> {
        let actor = Actor::Seat(side);
        self.enqueue(Request {
            game,
            actor,
            command,
        })
        .await
        .map(drop)
    }
}

impl GameSubscription {
    fn observe_in_background(&self, side: Side, command: Command) {
        let (services, game) = (self.services.clone(), self.game.clone());
        tokio::spawn(async move { services.observe(game, side, command).await });
    }

    /// The player's socket on another server has closed, but this one is still open.
    fn deny_absence(&self, event: &StoredEvent) {
        if let Some(Seated { side, since, .. }) = self.seat
            && event.seq > since
            && serde_json::from_str(&event.body).ok()
                == Some(Presence {
                    side,
                    present: false,
                })
        {
            self.observe_in_background(side, Command::Presence(true));
        }
    }
}

impl Subscription for GameSubscription {
    async fn next(&mut self) -> ServiceResult<Arc<str>> {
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
        self.deny_absence(&event);
        Ok(event.body)
    }

    fn measured(&mut self, round_trip: Duration) {
        let Some(seat) = &mut self.seat else { return };
        let lag = round_trip.as_millis() as Millis;
        if (lag - seat.lag).abs() >= LAG_STEP {
            seat.lag = lag;
            let side = seat.side;
            self.observe_in_background(side, Command::Lag(lag));
        }
    }
}

impl Drop for GameSubscription {
    fn drop(&mut self) {
        let Some(Seated { side, .. }) = self.seat else {
            return;
        };
        let (services, game) = (self.services.clone(), self.game.clone());
        // If this fails, or the server stops first, the player counts as present and loses nothing.
        tokio::spawn(async move {
            tokio::time::sleep(LEAVING_GRACE).await;
            if services
                .games
                .sockets
                .count(&Holder::Seat(game.clone(), side))
                == 0
            {
                let _ = services.observe(game, side, Command::Presence(false)).await;
            }
        });
    }
}
