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
use crate::domain::tournament::TournamentId;
use crate::store::batch::padded;
use crate::store::{Database, StoreError, StoreResult};

const MAX_LISTED: usize = 200;
const MAX_CHALLENGES: usize = 50;

type Select = Query<'static, Any, AnyArguments>;

fn select(condition: &str) -> Select {
    sqlx::query(AssertSqlSafe(format!("{SELECT_GAMES} WHERE {condition}")))
}

/// One that cannot be read must not hide the others.
fn decode_all(found: &[AnyRow], now: Millis) -> Vec<OnlineGame> {
    let warn = |cause: &sqlx::Error| tracing::warn!(%cause, "a stored game cannot be read");
    let games = found
        .iter()
        .map(|row| rows::decode(row, now).inspect_err(warn));
    games.flatten().map(|(game, _)| game).collect()
}

/// A player's games that are not over, oldest first, with the latest challenges to them by those
/// whom they have not blocked.
fn select_open(player: PlayerId) -> Select {
    let challenges = format!(
        "SELECT game_id FROM invitations JOIN games ON id = game_id WHERE invitee = $1
         AND NOT EXISTS (SELECT 1 FROM blocks WHERE player = $1 AND blocked = white + black)
         ORDER BY created_at DESC LIMIT {MAX_CHALLENGES}"
    );
    let open = "status IN ('waiting', 'playing')";
    let query = select(&format!(
        "g.id IN (SELECT id FROM games WHERE white = $1 AND {open}
             UNION ALL SELECT id FROM games WHERE black = $1 AND {open}
             UNION ALL SELECT game_id FROM ({challenges}) AS challenges)
         ORDER BY g.created_at, g.id"
    ));
    query.bind(player.0)
}

/// Those in which the player has a seat.
pub async fn open(
    connection: &mut AnyConnection,
    player: PlayerId,
    now: Millis,
) -> sqlx::Result<Vec<OnlineGame>> {
    let mut games = decode_all(&select_open(player).fetch_all(connection).await?, now);
    games.retain(|game| game.side_of(player).is_some());
    Ok(games)
}

/// The latest listed games that `viewer` could play now or is the host of, oldest first.
pub async fn listed(
    connection: &mut AnyConnection,
    terms: Option<Terms>,
    viewer: Option<PlayerId>,
    now: Millis,
) -> sqlx::Result<Vec<OnlineGame>> {
    let (compared, listing) = match terms {
        Some(terms) => ("=", terms.listing()),
        None => (">", String::new()),
    };
    // One of the seats is 0, so their sum is the host.
    let found = select(&format!(
        "i.listing {compared} $1
         AND NOT EXISTS (SELECT 1 FROM blocks WHERE player = $2 AND blocked = g.white + g.black)
         AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocked = $2 AND player = g.white + g.black)
         ORDER BY g.created_at DESC LIMIT {MAX_LISTED}"
    ));
    let found = found.bind(listing).bind(rows::nobody_as_zero(viewer));
    let mut games = decode_all(&found.fetch_all(connection).await?, now);
    games.reverse();
    games.retain(|game| {
        game.host().is_some_and(|(side, seat)| {
            let can_play = game.state.is_present(side) || !game.state.terms().is_live();
            can_play || Some(seat.player.id) == viewer
        })
    });
    Ok(games)
}

/// Those of a tournament's games that have ended, and whose results it has yet to store.
pub async fn just_ended_in(
    connection: &mut AnyConnection,
    tournament: &TournamentId,
) -> sqlx::Result<Vec<OnlineGame>> {
    let query = select("t.tournament_id = $1 AND t.awaited = 1 AND g.ended_at <> 0");
    Ok(decode_all(
        &query.bind(&tournament.0).fetch_all(connection).await?,
        0,
    ))
}

impl Database {
    async fn read_rows(&self, query: Select, clock: &Clock) -> StoreResult<(Vec<AnyRow>, Millis)> {
        self.run(async {
            let mut connection = self.readers.acquire().await?;
            let found = query.fetch_all(&mut *connection).await?;
            Ok((found, play_time(&mut connection, clock).await?))
        })
        .await
    }

    async fn read_games(&self, query: Select, clock: &Clock) -> StoreResult<Vec<OnlineGame>> {
        let (found, now) = self.read_rows(query, clock).await?;
        Ok(decode_all(&found, now))
    }

    pub(crate) async fn game(&self, id: &GameId, clock: &Clock) -> StoreResult<Option<OnlineGame>> {
        let (found, now) = self
            .read_rows(select("g.id = $1").bind(&id.0), clock)
            .await?;
        let game = found.first().map(|row| rows::decode(row, now)).transpose();
        Ok(game.map_err(StoreError::Driver)?.map(|(game, _)| game))
    }

    /// In no order, and without those that are gone.
    pub(crate) async fn games_by_id(
        &self,
        ids: &[String],
        clock: &Clock,
    ) -> StoreResult<Vec<OnlineGame>> {
        let mut games = Vec::new();
        for (slots, ids) in padded(ids) {
            let query = ids.fold(select(&format!("g.id IN {slots}")), |query, id| {
                query.bind(id)
            });
            games.extend(self.read_games(query, clock).await?);
        }
        Ok(games)
    }

    pub(crate) async fn invited_game(
        &self,
        code: &InviteCode,
        clock: &Clock,
    ) -> StoreResult<Option<OnlineGame>> {
        let query = select("i.code = $1").bind(&code.0);
        Ok(self.read_games(query, clock).await?.pop())
    }

    pub(crate) async fn open_games(
        &self,
        player: PlayerId,
        clock: &Clock,
    ) -> StoreResult<Vec<OnlineGame>> {
        self.read_games(select_open(player), clock).await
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
