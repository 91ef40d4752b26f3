//! The one way in which games change: lock some, change them in memory, and commit them together.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use merels_online::{Millis, Pace, SECOND, Status};
use merels_rules::Side;
use sqlx::AssertSqlSafe;

use super::feed::{News, StoredEvent};
use super::rows::{self, FORMAT, LOCK_ORDER, SELECT_GAMES, Stored};
use super::{uptime, wakeups};
use crate::domain::game::{GameError, GameId, GameResult, OnlineGame, Seat};
use crate::domain::time::{Clock, Timestamp};
use crate::store::backend::Backend;
use crate::store::batch::{chunks, insert_statement, padded, tuples};
use crate::store::pool::{Connection, Transaction};
use crate::store::{Database, ratings};

const LONG_WAIT: Millis = 100;
const UNREADABLE_PAUSE: Millis = 10 * SECOND;

/// Dropped before its commit, it changes nothing.
pub struct GamesTransaction<'c> {
    pub tx: Transaction<'c>,
    pub backend: Backend,
    pub wall: Timestamp,
    /// Play time.
    pub now: Millis,
    games: BTreeMap<GameId, (OnlineGame, Stored)>,
    /// One of these must not fail the others of its batch.
    unreadable: BTreeMap<GameId, String>,
}

/// The games of a transaction, as it has left them.
pub type Committed = BTreeMap<GameId, Arc<OnlineGame>>;

impl<'c> GamesTransaction<'c> {
    pub async fn begin(connection: &'c mut Connection, clock: &Clock) -> sqlx::Result<Self> {
        let backend = connection.backend;
        let mut tx = connection.begin_write().await?;
        let mut uptime = uptime::read(&mut tx, "").await?;
        // This may start a clock, which a crash a moment later must find the heartbeat ready for.
        if uptime.needs_beat(clock().0, Pace::Fast) {
            uptime = uptime::beat(&mut tx, backend, clock, Pace::Fast, false).await?;
        }
        let wall = clock();
        Ok(Self {
            tx,
            backend,
            wall,
            now: uptime.play_time(wall.0),
            games: BTreeMap::new(),
            unreadable: BTreeMap::new(),
        })
    }

    /// Reads the games. Call it once.
    pub async fn lock(&mut self, ids: impl IntoIterator<Item = &GameId>) -> sqlx::Result<()> {
        let ids: Vec<_> = BTreeSet::from_iter(ids).into_iter().collect();
        let lock = self.backend.lock_in_order("g", LOCK_ORDER);
        for (slots, ids) in padded(&ids) {
            let select = format!("{SELECT_GAMES} WHERE g.id IN {slots} {lock}");
            let query = ids.fold(sqlx::query(AssertSqlSafe(select)), |q, id| q.bind(&id.0));
            for row in query.fetch_all(&mut *self.tx).await? {
                match rows::decode(&row, self.now) {
                    Ok(read) => _ = self.games.insert(read.0.id.clone(), read),
                    Err(cause) => _ = self.unreadable.insert(rows::id(&row)?, cause.to_string()),
                }
            }
        }
        for id in self.unreadable.keys() {
            // Or the sweeper would come back for it at once, for ever.
            let postpone =
                sqlx::query("UPDATE games SET wake_at = $2 WHERE id = $1 AND wake_at < $2");
            postpone
                .bind(&id.0)
                .bind(self.now + UNREADABLE_PAUSE)
                .execute(&mut *self.tx)
                .await?;
        }
        Ok(())
    }

    /// After a long wait for locks, so that the next turns do not begin before anyone knows of them.
    pub async fn catch_up(&mut self, clock: &Clock) -> sqlx::Result<()> {
        if clock().0 - self.wall.0 > LONG_WAIT {
            self.now = uptime::play_time(&mut self.tx, clock).await?;
            self.wall = clock();
            (self.games.values_mut()).for_each(|(game, _)| game.now = self.now);
        }
        Ok(())
    }

    pub fn game(&mut self, id: &GameId) -> GameResult<&mut OnlineGame> {
        let missing = || match self.unreadable.get(id) {
            Some(cause) => GameError::Unreadable(cause.clone()),
            None => GameError::NoSuchGame,
        };
        let game = self.games.get_mut(id).map(|(game, _)| game);
        game.ok_or_else(missing)
    }

    /// Gives a side of a game under way to another player.
    pub fn change_seat(&mut self, id: &GameId, side: Side, seat: Seat) {
        let found = self.games.get_mut(id);
        if let Some((game, stored)) = found.filter(|(game, _)| game.ended_at.is_none()) {
            game.seats[side] = Some(seat);
            game.state.change_device(side, self.now);
            // The seats are written with the status.
            stored.status = "";
        }
    }

    /// The commit fills in the row.
    pub async fn insert(&mut self, game: OnlineGame) -> sqlx::Result<&mut OnlineGame> {
        sqlx::query(
            "INSERT INTO games (id, white, black, status, live, created_at, ended_at, wake_at,
                 format, ratings, state) VALUES ($1, 0, 0, '', 0, $2, 0, 0, $3, '', '')",
        )
        .bind(&game.id.0)
        .bind(game.created_at.0)
        .bind(FORMAT)
        .execute(&mut *self.tx)
        .await?;
        let stored = Stored {
            state: String::new(),
            status: "",
            plies: 0,
            wake_at: Millis::MAX,
        };
        Ok(&mut self
            .games
            .entry(game.id.clone())
            .or_insert((game, stored))
            .0)
    }

    /// Only once the changes are durable does anyone hear of them.
    pub async fn commit(mut self, database: &Database) -> sqlx::Result<Committed> {
        let just_ended = (self.games.values_mut().map(|(game, _)| game))
            .filter(|game| game.ended_at.is_none() && game.state.status() == Status::Over);
        ratings::settle(&mut self.tx, self.backend, just_ended.collect(), self.wall).await?;

        let (mut news, mut states) = (News::default(), Vec::new());
        for (game, stored) in self.games.values_mut() {
            let has_new_status = stored.status != rows::status(&game.state);
            if has_new_status || stored.plies != game.state.moves().len() {
                news.players.extend(game.concerned());
            }
            if has_new_status {
                write_status(&mut self.tx, game, self.wall).await?;
            }
            for event in game.state.take_events() {
                let body = rows::json(&event)?.into();
                news.add(
                    &game.id,
                    &event.event,
                    StoredEvent {
                        seq: event.seq,
                        body,
                    },
                );
            }
            let (state, wake_at) = (rows::json(&game.state)?, wake_at(game, stored));
            if state != stored.state || wake_at != stored.wake_at {
                states.push((game.id.clone(), state, wake_at));
            }
        }
        self.write_states(&states).await?;
        self.write_events(&news).await?;
        wakeups::notify(&mut self.tx, self.backend, &database.feed, &news).await?;
        self.tx.commit().await?;
        database.feed.committed(news);
        let games = self.games.into_iter();
        Ok(games.map(|(id, (game, _))| (id, Arc::new(game))).collect())
    }

    async fn write_states(&mut self, states: &[(GameId, String, Millis)]) -> sqlx::Result<()> {
        for chunk in chunks(states) {
            let mut update = sqlx::query(AssertSqlSafe(format!(
                "WITH v (id, state, wake_at) AS (VALUES {})
                 UPDATE games SET format = {FORMAT}, state = v.state, wake_at = v.wake_at
                 FROM v WHERE games.id = v.id",
                tuples(chunk.len(), 3)
            )));
            for (id, state, wake_at) in chunk {
                update = update.bind(&id.0).bind(state).bind(wake_at);
            }
            update.execute(&mut *self.tx).await?;
        }
        Ok(())
    }

    async fn write_events(&mut self, news: &News) -> sqlx::Result<()> {
        for chunk in chunks(&news.events) {
            let columns = ["game_id", "seq", "body"];
            let mut insert = sqlx::query(insert_statement("game_events", &columns, chunk.len()));
            for (id, event) in chunk {
                insert = insert
                    .bind(&id.0)
                    .bind(i64::from(event.seq))
                    .bind(&*event.body);
            }
            insert.execute(&mut *self.tx).await?;
        }
        Ok(())
    }
}

/// A move seldom brings the deadline nearer, so waking too early spares most moves the index.
fn wake_at(game: &OnlineGame, stored: &Stored) -> Millis {
    match game.state.deadline() {
        Some(deadline) if stored.wake_at <= game.now => deadline,
        Some(deadline) => deadline.min(stored.wake_at),
        None => stored.wake_at,
    }
}

async fn write_status(
    tx: &mut Transaction<'_>,
    game: &mut OnlineGame,
    wall: Timestamp,
) -> sqlx::Result<()> {
    let status = game.state.status();
    game.ended_at = (status == Status::Over).then_some(wall);
    if status != Status::Waiting && game.invitation.take().is_some() {
        let delete = sqlx::query("DELETE FROM invitations WHERE game_id = $1");
        delete.bind(&game.id.0).execute(&mut **tx).await?;
    }
    sqlx::query(
        "UPDATE games SET white = $2, black = $3, status = $4, live = $5, ended_at = $6,
             ratings = $7 WHERE id = $1",
    )
    .bind(&game.id.0)
    .bind(rows::seat_id(game, Side::White))
    .bind(rows::seat_id(game, Side::Black))
    .bind(rows::status(&game.state))
    .bind(i64::from(
        status == Status::Playing && game.state.terms().is_live(),
    ))
    .bind(game.ended_at.map_or(0, |at| at.0))
    .bind(rows::ratings_json(game)?)
    .execute(&mut **tx)
    .await
    .map(drop)
}
