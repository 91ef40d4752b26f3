//! How games begin: by an invitation that someone takes up.

use std::sync::Arc;

use merels_online::{Game, Refusal, Status, Terms, rating_pool};
use merels_rules::{BySide, Side};

use super::transaction::GamesTransaction;
use super::{lists, rows};
use crate::domain::game::{
    GameError, GameId, GameResult, Invitation, InviteCode, MAX_LISTED_GAMES, MAX_OPEN_GAMES,
    OnlineGame, Seat,
};
use crate::domain::player::{Player, PlayerId};
use crate::domain::time::Clock;
use crate::store::{Database, StoreResult, blocks, ratings};

pub struct Proposal {
    pub host: Player,
    pub side: Side,
    pub terms: Terms,
    pub invitee: Option<Player>,
}

/// Why a transaction is given up.
pub enum Failure {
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

pub type Begun = StoreResult<GameResult<Arc<OnlineGame>>>;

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
}

impl GamesTransaction<'_> {
    pub async fn seat(&mut self, player: &Player, terms: Terms) -> sqlx::Result<Seat> {
        let mut rating = None;
        if !player.is_guest {
            let pool = rating_pool(terms.rules);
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
            tournament: None,
            created_at: self.wall,
            ended_at: None,
            now: self.now,
        }
    }

    pub async fn take_turns(&mut self, key: &str) -> sqlx::Result<()> {
        self.backend.lock_key(&mut self.tx, key).await
    }

    pub async fn finish(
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

    pub async fn count_open(&mut self, player: PlayerId) -> sqlx::Result<i64> {
        let count = sqlx::query_scalar(
            "SELECT COUNT(*) FROM games WHERE white = $1 AND status IN ('waiting', 'playing')
                 OR black = $1 AND status IN ('waiting', 'playing')",
        );
        count.bind(player.0).fetch_one(&mut *self.tx).await
    }

    /// So that nobody fills the lobby, or another's list.
    async fn ensure_room(&mut self, proposal: &Proposal) -> Result<(), Failure> {
        let invitee = proposal.invitee.as_ref().map(|player| player.id);
        if !proposal.terms.listed && invitee.is_none() {
            return Ok(());
        }
        let mut waiting = lists::open(&mut self.tx, proposal.host.id, self.now).await?;
        waiting.retain(|game| game.state.status() == Status::Waiting);
        let mut challenged = waiting.iter().filter_map(OnlineGame::invitee);
        if challenged.any(|player| Some(player.id) == invitee) {
            let refusal = Refusal::NotAllowed("A challenge to that player waits already.");
            return Err(GameError::Refused(refusal).into());
        }
        waiting.retain(|game| game.state.terms().listed);
        if proposal.terms.listed && waiting.len() >= MAX_LISTED_GAMES {
            return Err(GameError::TooManyGames.into());
        }
        Ok(())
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
        if self.count_open(player.id).await? >= MAX_OPEN_GAMES {
            return Err(GameError::TooManyGames.into());
        }
        Ok(self.seat(player, terms).await?)
    }

    pub async fn create(&mut self, proposal: &Proposal) -> Result<GameId, Failure> {
        let (id, terms, invitee) = (GameId::random(), proposal.terms, proposal.invitee.clone());
        let mut seats = BySide::default();
        seats[proposal.side] = Some(self.admit(&proposal.host, terms, invitee.as_ref()).await?);
        self.ensure_room(proposal).await?;
        let game = self.new_game(id.clone(), Game::new(terms, self.now), seats);
        self.insert(game).await?;

        let listing = if terms.listed {
            terms.listing()
        } else {
            String::new()
        };
        let invitee_id = rows::nobody_as_zero(invitee.as_ref().map(|player| player.id));
        let insert = "INSERT INTO invitations (game_id, code, invitee, listing)
            VALUES ($1, $2, $3, $4) ON CONFLICT (code) DO NOTHING";
        let code = loop {
            let code = InviteCode::random();
            let insert = sqlx::query(insert).bind(&id.0).bind(&code.0);
            let insert = insert.bind(invitee_id).bind(&listing);
            if insert.execute(&mut *self.tx).await?.rows_affected() == 1 {
                break code;
            }
        };
        self.game(&id)?.invitation = Some(Invitation { code, invitee });
        Ok(id)
    }

    pub async fn join(&mut self, id: &GameId, player: &Player) -> Result<GameId, Failure> {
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
}
