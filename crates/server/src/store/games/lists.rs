//! Reading games.

use merels_online::{Millis, Terms};
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe};

use super::rows::{self, SELECT_GAMES};
use super::uptime::play_time;
use crate::domain::game::{GameCursor, GameId, InviteCode, OnlineGame};
use crate::domain::player::PlayerId;
use crate::domain::time::Clock;
use crate::store::{Database, StoreResult};

const MAX_LISTED: usize = 200;
const MAX_CHALLENGES: usize = 50;

type Select = Query<'static, Any, AnyArguments>;

fn select(condition: &str) -> Select {
    sqlx::query(AssertSqlSafe(format!("{SELECT_GAMES} WHERE {condition}")))
}

fn decode_all(found: &[AnyRow], now: Millis) -> sqlx::Result<Vec<OnlineGame>> {
    (found.iter().map(|row| Ok(rows::decode(row, now)?.0))).collect()
}

/// The listed games that `viewer` could play now or is the host of, oldest first.
pub async fn listed(
    connection: &mut AnyConnection,
    terms: Option<Terms>,
    viewer: Option<PlayerId>,
    now: Millis,
) -> sqlx::Result<Vec<OnlineGame>> {
    let (compared, listing) = match terms {
        Some(terms) => ("=", rows::json(&terms)?),
        None => (">", String::new()),
    };
    // One of the seats is 0, so their sum is the host.
    let found = select(&format!(
        "i.listing {compared} $1
         AND NOT EXISTS (SELECT 1 FROM blocks WHERE player = $2 AND blocked = g.white + g.black)
         AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocked = $2 AND player = g.white + g.black)
         ORDER BY g.created_at LIMIT {MAX_LISTED}"
    ));
    let found = found.bind(listing).bind(rows::nobody_as_zero(viewer));
    let mut games = decode_all(&found.fetch_all(connection).await?, now)?;
    games.retain(|game| {
        game.host().is_some_and(|(side, seat)| {
            let can_play = game.state.is_present(side) || !game.state.terms().is_live();
            can_play || Some(seat.player.id) == viewer
        })
    });
    Ok(games)
}

impl Database {
    async fn read_games(&self, query: Select, clock: &Clock) -> StoreResult<Vec<OnlineGame>> {
        self.run(async {
            let mut connection = self.readers.acquire().await?;
            let found = query.fetch_all(&mut *connection).await?;
            decode_all(&found, play_time(&mut connection, clock).await?)
        })
        .await
    }

    pub(crate) async fn game(&self, id: &GameId, clock: &Clock) -> StoreResult<Option<OnlineGame>> {
        let query = select("g.id = $1").bind(&id.0);
        Ok(self.read_games(query, clock).await?.pop())
    }

    pub(crate) async fn invited_game(
        &self,
        code: &InviteCode,
        clock: &Clock,
    ) -> StoreResult<Option<OnlineGame>> {
        let query = select("i.code = $1").bind(&code.0);
        Ok(self.read_games(query, clock).await?.pop())
    }

    /// With the challenges to them by those whom they have not blocked, oldest first.
    pub(crate) async fn open_games(
        &self,
        player: PlayerId,
        clock: &Clock,
    ) -> StoreResult<Vec<OnlineGame>> {
        let query = select(&format!(
            "g.id IN (
                 SELECT id FROM games WHERE white = $1 AND status IN ('waiting', 'playing')
                 UNION ALL SELECT id FROM games WHERE black = $1 AND status IN ('waiting', 'playing')
                 UNION ALL SELECT game_id FROM (
                     SELECT game_id FROM invitations JOIN games ON id = game_id WHERE invitee = $1
                     AND NOT EXISTS (SELECT 1 FROM blocks WHERE player = $1 AND blocked = white + black)
                     LIMIT {MAX_CHALLENGES}) AS c
             ) ORDER BY g.created_at, g.id"
        ));
        self.read_games(query.bind(player.0), clock).await
    }

    /// Newest first, without the aborted ones.
    pub(crate) async fn finished_games(
        &self,
        player: PlayerId,
        after: Option<&GameCursor>,
        size: usize,
        clock: &Clock,
    ) -> StoreResult<Vec<OnlineGame>> {
        let newest = |side| {
            format!(
                "SELECT id FROM (SELECT id FROM games WHERE {side} = $1 AND status = 'over'
                     AND ended_at <= $2 AND (ended_at < $2 OR id < $3)
                     ORDER BY ended_at DESC, id DESC LIMIT $4) AS {side}s"
            )
        };
        let query = select(&format!(
            "g.id IN ({} UNION ALL {}) ORDER BY g.ended_at DESC, g.id DESC LIMIT $4",
            newest("white"),
            newest("black")
        ))
        .bind(player.0)
        .bind(after.map_or(i64::MAX, |cursor| cursor.ended_at.0))
        .bind(after.map_or("", |cursor| &cursor.id.0))
        .bind(size as i64);
        self.read_games(query, clock).await
    }

    /// The listed games, and the number of live ones in progress.
    pub(crate) async fn lobby(
        &self,
        viewer: Option<PlayerId>,
        clock: &Clock,
    ) -> StoreResult<(Vec<OnlineGame>, i64)> {
        self.run(async {
            let mut connection = self.readers.acquire().await?;
            let now = play_time(&mut connection, clock).await?;
            let games = listed(&mut connection, None, viewer, now).await?;
            let playing = sqlx::query_scalar("SELECT COUNT(*) FROM games WHERE live = 1");
            Ok((games, playing.fetch_one(&mut *connection).await?))
        })
        .await
    }
}
