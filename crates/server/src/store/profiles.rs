//! One player's wins, read back.

use merels_engine::RankedLevel;
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::pool::Transaction;
use super::{Database, StoreResult, ranks};
use crate::domain::account::AccountId;
use crate::domain::ranking::{ALL_TIME, PlayerResults, StoredWin};
use crate::domain::time::{DAY_MILLIS, Timestamp};

impl Database {
    pub(crate) async fn results(
        &self,
        id: AccountId,
        now: Timestamp,
    ) -> StoreResult<PlayerResults> {
        self.run(async {
            results(self.readers.acquire().await?.begin_read().await?, id, now).await
        })
        .await
    }

    /// Oldest first.
    pub(crate) async fn wins(&self, id: AccountId) -> StoreResult<Vec<StoredWin>> {
        self.run(async {
            sqlx::query_as("SELECT * FROM wins WHERE account_id = $1 ORDER BY accepted_at, seed")
                .bind(id.0)
                .fetch_all(&mut *self.readers.acquire().await?)
                .await
        })
        .await
    }
}

async fn results(
    mut tx: Transaction<'_>,
    id: AccountId,
    now: Timestamp,
) -> sqlx::Result<PlayerResults> {
    let all_time = ranks::standing(&mut tx, ALL_TIME, id).await?;
    let week = ranks::standing(&mut tx, now.week(), id).await?;
    let best = sqlx::query_as(
        "SELECT * FROM wins WHERE seed IN (
             SELECT seed FROM (
                 SELECT seed, ROW_NUMBER() OVER (
                     PARTITION BY level ORDER BY move_count, accepted_at, seed) AS place
                 FROM wins WHERE account_id = $1
             ) AS placed WHERE place = 1
         ) ORDER BY points",
    )
    .bind(id.0)
    .fetch_all(&mut *tx)
    .await?;
    let days: Vec<(i64, i64)> = sqlx::query_as(
        "SELECT accepted_at / $2, CAST(SUM(points) AS BIGINT) FROM wins
         WHERE account_id = $1 GROUP BY 1 ORDER BY 1",
    )
    .bind(id.0)
    .bind(DAY_MILLIS)
    .fetch_all(&mut *tx)
    .await?;
    tx.commit().await?;
    let days = days
        .into_iter()
        .map(|(day, points)| (Timestamp(day * DAY_MILLIS), points));
    Ok(PlayerResults {
        all_time,
        week,
        best,
        days: days.collect(),
    })
}

impl FromRow<'_, AnyRow> for StoredWin {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let unknown =
            |what: &str| sqlx::Error::Decode(format!("a win has an unknown {what}").into());
        let text = |column| row.try_get::<String, _>(column);
        let level = text("level")?;
        let level = RankedLevel::ALL
            .into_iter()
            .find(|known| known.name() == level);
        Ok(Self {
            seed: row.try_get("seed")?,
            level: level.ok_or_else(|| unknown("level"))?,
            version: row.try_get("version")?,
            side: text("side")?.parse().map_err(|_| unknown("side"))?,
            moves: text("moves")?.split(' ').map(str::to_owned).collect(),
            points: row.try_get("points")?,
            accepted_at: Timestamp(row.try_get("accepted_at")?),
        })
    }
}
