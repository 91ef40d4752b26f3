//! Carrying out many games' commands in one commit.

use std::collections::HashMap;
use std::sync::Arc;

use merels_online::{Action, Command, Offer, Refusal, Status};
use merels_rules::{BySide, Side};

use super::transaction::GamesTransaction;
use crate::domain::game::{GameError, GameId, GameResult, MAX_OPEN_GAMES, OnlineGame};
use crate::domain::player::{Player, PlayerId};
use crate::domain::secrets::Sha256Hash;
use crate::domain::time::{Clock, Timestamp};
use crate::store::{Database, StoreResult, blocks, players};

#[derive(Clone, Copy)]
pub enum Actor {
    /// Whoever has this token, which may be worthless.
    Session(Sha256Hash),
    /// The server, on behalf of a side.
    Seat(Side),
}

pub struct Request {
    pub game: GameId,
    pub actor: Actor,
    pub command: Command,
    pub arrived: Timestamp,
}

impl Database {
    /// In their order. Each answer is the game after all of them.
    pub(crate) async fn apply_commands(
        &self,
        requests: &[Request],
        clock: &Clock,
    ) -> StoreResult<Vec<GameResult<Arc<OnlineGame>>>> {
        let tokens = requests.iter().filter_map(|request| match request.actor {
            Actor::Session(token) => Some(token),
            Actor::Seat(_) => None,
        });
        let tokens: Vec<_> = tokens.collect();
        self.run(async {
            let mut connection = self.writers.acquire_urgently().await?;
            let mut games = GamesTransaction::begin(&mut connection, clock).await?;
            let callers = players::of_tokens(&mut games.tx, &tokens, games.wall).await?;
            let ids: Vec<_> = requests.iter().map(|request| &request.game).collect();
            games.lock(ids).await?;
            games.catch_up(clock).await?;
            let mut outcomes = Vec::new();
            for request in requests {
                outcomes.push(games.carry_out(request, &callers).await?);
            }
            let committed = games.commit(self).await?;
            let answers = outcomes.into_iter().zip(requests);
            Ok(answers
                .map(|(outcome, request)| outcome.map(|()| committed[&request.game].clone()))
                .collect())
        })
        .await
    }

    /// Aborts or resigns all of a player's games, so that nobody waits for an account that is gone.
    pub(crate) async fn leave_games(&self, player: PlayerId, clock: &Clock) -> StoreResult<()> {
        let open = self.open_games(player, clock).await?;
        let requests = open.iter().flat_map(|game| {
            let actor = Actor::Seat(game.side_of(player).unwrap_or(Side::White));
            [Command::Abort, Command::Resign].map(|command| Request {
                game: game.id.clone(),
                actor,
                command,
                arrived: clock(),
            })
        });
        let requests: Vec<_> = requests.collect();
        if !requests.is_empty() {
            self.apply_commands(&requests, clock).await?;
        }
        Ok(())
    }
}

impl GamesTransaction<'_> {
    async fn carry_out(
        &mut self,
        request: &Request,
        callers: &HashMap<Sha256Hash, PlayerId>,
    ) -> sqlx::Result<GameResult<()>> {
        let now = self.now;
        let arrived = now - (self.wall.0 - request.arrived.0).max(0);
        let seated = self.game(&request.game).and_then(|game| {
            let players = Side::ALL.map(|side| game.player(side).cloned());
            Ok((side_for(game, request, callers)?, players))
        });
        let (side, players) = match seated {
            Ok(seated) => seated,
            Err(refusal) => return Ok(Err(refusal)),
        };
        if let Command::Offer {
            offer: Offer::Rematch,
            action,
            ..
        } = request.command
            && action != Action::Decline
            && let [Some(white), Some(black)] = players
            && let Err(refusal) = self.may_play_again([&white, &black]).await?
        {
            return Ok(Err(refusal));
        }
        let applied = self.game(&request.game).and_then(|game| {
            (game.state).apply_queued(side, request.command.clone(), arrived, now)?;
            let rematch = game.state.start_rematch(|| GameId::random().0, now);
            Ok(rematch.map(|rematch| (rematch, game.seats.clone())))
        });
        if let Ok(Some(((id, state), old_seats))) = applied.clone() {
            let mut seats = BySide::default();
            for side in Side::ALL {
                if let Some(old) = &old_seats[!side] {
                    seats[side] = Some(self.seat(&old.player, state.terms()).await?);
                }
            }
            self.insert(self.new_game(GameId(id), state, seats)).await?;
        }
        Ok(applied.map(drop))
    }

    async fn may_play_again(&mut self, players: [&Player; 2]) -> sqlx::Result<GameResult<()>> {
        for player in players {
            if player.is_gone() {
                return Ok(Err(Refusal::NotAllowed(
                    "The other player has left for good.",
                )
                .into()));
            }
            if self.count_open(player.id).await? >= MAX_OPEN_GAMES {
                return Ok(Err(GameError::TooManyGames));
            }
        }
        let blocked = blocks::exists_between(&mut self.tx, players[0].id, players[1].id).await?;
        Ok(if blocked {
            Err(GameError::Blocked)
        } else {
            Ok(())
        })
    }
}

fn side_for(
    game: &OnlineGame,
    request: &Request,
    callers: &HashMap<Sha256Hash, PlayerId>,
) -> GameResult<Side> {
    let player = match request.actor {
        Actor::Seat(side) => return Ok(side),
        Actor::Session(token) => *callers.get(&token).ok_or(GameError::Nobody)?,
    };
    let declines = request.command == Command::Abort
        && game.state.status() == Status::Waiting
        && game.invitee().is_some_and(|invitee| invitee.id == player);
    let empty_seat = game.host().filter(|_| declines).map(|(side, _)| !side);
    (game.side_of(player).or(empty_seat)).ok_or(GameError::NotAPlayer)
}
