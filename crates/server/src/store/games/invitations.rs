//! How games begin: by an invitation that someone takes up, or by pairing.

use std::sync::Arc;

use merels_online::pairing::{self, Seeker};
use merels_online::{Command, Game, Refusal, Status, Terms};
use merels_rules::{BySide, Side};

use super::lists::listed;
use super::rows;
use super::transaction::GamesTransaction;
use crate::domain::game::{
    GameError, GameId, GameResult, Invitation, InviteCode, MAX_OPEN_GAMES, OnlineGame, Seat,
};
use crate::domain::player::Player;
use crate::domain::time::Clock;
use crate::store::{Database, StoreResult, blocks, ratings};

pub struct Proposal {
    pub host: Player,
    pub side: Side,
    pub terms: Terms,
    pub invitee: Option<Player>,
}

/// Why a transaction is given up.
enum Failure {
    Refused(GameError),
    Database(sqlx::Error),
}

impl From<GameError> for Failure {
    fn from(refusal: GameError) -> Self {
        Self::Refused(refusal)
    }
}

impl From<sqlx::Error> for Failure {
    fn from(cause: sqlx::Error) -> Self {
        Self::Database(cause)
    }
}

type Begun = StoreResult<GameResult<Arc<OnlineGame>>>;

impl Database {
    pub(crate) async fn create_game(&self, proposal: &Proposal, clock: &Clock) -> Begun {
        self.run(async {
            let mut connection = self.writers.acquire().await?;
            let mut games = GamesTransaction::begin(&mut connection, clock).await?;
            games.take_turns(&proposal.host.id.to_string()).await?;
            let created = games.create(proposal).await;
            games.finish(created, self).await
        })
        .await
    }

    pub(crate) async fn join_game(&self, id: &GameId, player: &Player, clock: &Clock) -> Begun {
        self.run(async {
            let mut connection = self.writers.acquire().await?;
            let mut games = GamesTransaction::begin(&mut connection, clock).await?;
            games.take_turns(&player.id.to_string()).await?;
            games.lock([id]).await?;
            let joined = games.join(id, player).await;
            games.finish(joined, self).await
        })
        .await
    }

    /// Joins the best listed game on the proposal's terms, or else keeps one listed.
    pub(crate) async fn pair(
        &self,
        proposal: &Proposal,
        waiting: Option<&GameId>,
        clock: &Clock,
    ) -> Begun {
        self.run(async {
            let mut connection = self.writers.acquire().await?;
            let mut games = GamesTransaction::begin(&mut connection, clock).await?;
            // Or two who ask at once would each list a game.
            games.take_turns("pairing").await?;
            let paired = games.pair(proposal, waiting).await;
            games.finish(paired, self).await
        })
        .await
    }
}

impl GamesTransaction<'_> {
    pub async fn seat(&mut self, player: &Player, terms: Terms) -> sqlx::Result<Seat> {
        let mut rating = None;
        if !player.is_guest {
            let pool = terms.rules.rating_pool();
            let (current, _) = ratings::current(&mut self.tx, player.id, pool, self.wall).await?;
            rating = Some(current.into());
        }
        let player = player.clone();
        Ok(Seat { player, rating })
    }

    pub fn new_game(&self, id: GameId, state: Game, seats: BySide<Option<Seat>>) -> OnlineGame {
        OnlineGame {
            id,
            state,
            seats,
            invitation: None,
            created_at: self.wall,
            ended_at: None,
            now: self.now,
        }
    }

    async fn take_turns(&mut self, key: &str) -> sqlx::Result<()> {
        self.backend.lock_key(&mut self.tx, key).await
    }

    async fn finish(
        self,
        outcome: Result<GameId, Failure>,
        database: &Database,
    ) -> sqlx::Result<GameResult<Arc<OnlineGame>>> {
        match outcome {
            Ok(id) => Ok(Ok(self.commit(database).await?[&id].clone())),
            Err(Failure::Refused(refusal)) => Ok(Err(refusal)),
            Err(Failure::Database(cause)) => Err(cause),
        }
    }

    /// The player's seat, if they may play on these terms against that opponent.
    async fn admit(
        &mut self,
        player: &Player,
        terms: Terms,
        opponent: Option<&Player>,
    ) -> Result<Seat, Failure> {
        if terms.rated && player.is_guest {
            return Err(GameError::AccountNeeded.into());
        }
        if let Some(opponent) = opponent
            && blocks::exists_between(&mut self.tx, player.id, opponent.id).await?
        {
            return Err(GameError::Blocked.into());
        }
        let open = sqlx::query_scalar(
            "SELECT (SELECT COUNT(*) FROM games WHERE white = $1 AND status IN ('waiting', 'playing'))
                 + (SELECT COUNT(*) FROM games WHERE black = $1 AND status IN ('waiting', 'playing'))",
        );
        let open: i64 = open.bind(player.id.0).fetch_one(&mut *self.tx).await?;
        if open >= MAX_OPEN_GAMES {
            return Err(GameError::TooManyGames.into());
        }
        Ok(self.seat(player, terms).await?)
    }

    async fn create(&mut self, proposal: &Proposal) -> Result<GameId, Failure> {
        let (id, terms, invitee) = (GameId::random(), proposal.terms, proposal.invitee.clone());
        let mut seats = BySide::default();
        seats[proposal.side] = Some(self.admit(&proposal.host, terms, invitee.as_ref()).await?);
        let game = self.new_game(id.clone(), Game::new(terms, self.now), seats);
        self.insert(game).await?;

        let listing = terms.listed.then(|| rows::json(&terms)).transpose()?;
        let code =
            loop {
                let code = InviteCode::random();
                let insert = sqlx::query(
                "INSERT INTO invitations (game_id, code, invitee, listing) VALUES ($1, $2, $3, $4)
                 ON CONFLICT (code) DO NOTHING",
            )
            .bind(&id.0)
            .bind(&code.0)
            .bind(rows::nobody_as_zero(invitee.as_ref().map(|player| player.id)))
            .bind(listing.as_deref().unwrap_or_default());
                if insert.execute(&mut *self.tx).await?.rows_affected() == 1 {
                    break code;
                }
            };
        self.game(&id)?.invitation = Some(Invitation { code, invitee });
        Ok(id)
    }

    async fn join(&mut self, id: &GameId, player: &Player) -> Result<GameId, Failure> {
        let mut game = self.game(id)?.clone();
        if game.side_of(player.id).is_some() {
            return Ok(game.id);
        }
        let host = game.host().map(|(side, seat)| (!side, seat.player.clone()));
        let (side, host) = host.ok_or(GameError::Refused(Refusal::SeatsTaken))?;
        game.state.start(self.now).map_err(GameError::from)?;
        if game
            .invitee()
            .is_some_and(|invitee| invitee.id != player.id)
        {
            return Err(GameError::NotInvited.into());
        }
        game.seats[side] = Some(self.admit(player, game.state.terms(), Some(&host)).await?);
        *self.game(id)? = game;
        Ok(id.clone())
    }

    async fn pair(
        &mut self,
        proposal: &Proposal,
        waiting: Option<&GameId>,
    ) -> Result<GameId, Failure> {
        let (player, terms, wall) = (&proposal.host, proposal.terms, self.wall);
        let offered = listed(&mut self.tx, Some(terms), Some(player.id), self.now).await?;
        let (own, others): (Vec<_>, Vec<_>) =
            (offered.iter()).partition(|game| game.side_of(player.id).is_some());
        let seeker = |seat: &Seat, game: Option<&OnlineGame>| Seeker {
            rating: seat.strength(),
            waited: game.map_or(0, |game| wall.0 - game.created_at.0),
        };
        let own_seat = self.seat(player, terms).await?;
        let others = (others.into_iter())
            .filter_map(|game| Some((&game.id, seeker(game.host()?.1, Some(game)))));
        let best = pairing::best(seeker(&own_seat, own.first().copied()), others);
        let own = waiting.or(own.first().map(|game| &game.id));
        self.lock([own, best].into_iter().flatten().collect::<Vec<_>>())
            .await?;

        if let Some(own) = own {
            let game = self.game(own)?;
            game.side_of(player.id).ok_or(GameError::NotAPlayer)?;
            if game.state.status() != Status::Waiting {
                return Ok(own.clone());
            }
        }
        // Someone may have taken it from the lobby meanwhile.
        if let Some(best) = best
            && self.game(best)?.state.status() == Status::Waiting
        {
            if let Some(own) = own {
                let now = self.now;
                let withdrawn = self
                    .game(own)?
                    .state
                    .apply(proposal.side, Command::Abort, now);
                withdrawn.map_err(GameError::from)?;
            }
            return self.join(best, player).await;
        }
        match own {
            Some(own) => Ok(own.clone()),
            None => self.create(proposal).await,
        }
    }
}
