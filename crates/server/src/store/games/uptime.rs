//! The servers' heartbeat, from which play time follows.

use merels_online::{Millis, Pace, Uptime};
use sqlx::{AnyConnection, AssertSqlSafe};

use crate::domain::game::GameId;
use crate::domain::time::Clock;
use crate::store::backend::Backend;
use crate::store::{Database, StoreResult};

/// For one transaction.
const MAX_DUE_GAMES: i64 = 256;

pub async fn read(connection: &mut AnyConnection, lock: &str) -> sqlx::Result<Uptime> {
    let select = format!("SELECT last_beat, due, downtime FROM uptime WHERE id = 1 {lock}");
    let row = sqlx::query_as(AssertSqlSafe(select)).fetch_one(connection);
    let (last_beat, due, downtime) = row.await?;
    Ok(Uptime {
        last_beat,
        due,
        downtime,
    })
}

/// The clock is read last, or a stall here would date what follows to before an outage.
pub async fn play_time(connection: &mut AnyConnection, clock: &Clock) -> sqlx::Result<Millis> {
    Ok(read(connection, "").await?.play_time(clock().0))
}

pub async fn beat(
    tx: &mut AnyConnection,
    backend: Backend,
    clock: &Clock,
    pace: Pace,
    interrupted: bool,
) -> sqlx::Result<Uptime> {
    let last = read(tx, backend.for_update()).await?;
    let last = if interrupted {
        last.interrupted()
    } else {
        last
    };
    let next = last.beat(clock().0, pace);
    sqlx::query("UPDATE uptime SET last_beat = $1, due = $2, downtime = $3 WHERE id = 1")
        .bind(next.last_beat)
        .bind(next.due)
        .bind(next.downtime)
        .execute(tx)
        .await?;
    Ok(next)
}

impl Database {
    /// Beats if it is time to. `interrupted` says that this server knows of an outage.
    pub(crate) async fn keep_time(&self, clock: &Clock, interrupted: bool) -> StoreResult<Uptime> {
        self.run(async {
            let mut reader = self.readers.acquire_urgently().await?;
            let live = sqlx::query("SELECT 1 FROM games WHERE live = 1 LIMIT 1");
            let live = live.fetch_optional(&mut *reader).await?;
            let pace = live.map_or(Pace::Slow, |_| Pace::Fast);
            let uptime = read(&mut reader, "").await?;
            drop(reader);
            if !interrupted && !uptime.needs_beat(clock().0, pace) {
                return Ok(uptime);
            }
            let mut writer = self.writers.acquire_urgently().await?;
            let backend = writer.backend;
            let mut tx = writer.begin_write().await?;
            let uptime = beat(&mut tx, backend, clock, pace, interrupted).await?;
            tx.commit().await.map(|()| uptime)
        })
        .await
    }

    /// Some of the games whose deadline may have come.
    pub(crate) async fn due_games(&self, clock: &Clock) -> StoreResult<Vec<GameId>> {
        let select =
            "SELECT id FROM games WHERE ended_at = 0 AND wake_at <= $1 ORDER BY wake_at LIMIT $2";
        self.run(async {
            let mut connection = self.readers.acquire().await?;
            let now = play_time(&mut connection, clock).await?;
            let ids = sqlx::query_scalar(select).bind(now).bind(MAX_DUE_GAMES);
            let ids = ids.fetch_all(&mut *connection).await?;
            Ok(ids.into_iter().map(GameId).collect())
        })
        .await
    }
}
