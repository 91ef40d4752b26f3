//! One player's wins, read back.

use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::Database;
use super::accounts::AccountId;
use super::ranks::{self, ALL_TIME, Standing};
use crate::claim::{Level, Side};
use crate::time::{DAY_MILLIS, Moment};

pub struct StoredWin {
    pub seed: i64,
    pub level: Level,
    pub version: i64,
    pub side: Side,
    pub moves: Vec<String>,
    pub points: i64,
    pub accepted_at: Moment,
}

pub struct Results {
    pub all_time: Standing,
    pub week: Standing,
    /// The shortest at each level, and the earliest of equals.
    pub best: Vec<StoredWin>,
    /// The start of each day with a win, in order, and the points won on it.
    pub days: Vec<(Moment, i64)>,
}

impl Database {
    pub(crate) async fn results(&self, id: AccountId, now: Moment) -> sqlx::Result<Results> {
        let mut tx = self.begin_reading().await?;
        let all_time = ranks::standing(&mut *tx, ALL_TIME, id).await?;
        let week = ranks::standing(&mut *tx, now.week(), id).await?;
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
            .map(|(day, points)| (Moment(day * DAY_MILLIS), points));
        Ok(Results {
            all_time,
            week,
            best,
            days: days.collect(),
        })
    }

    /// Oldest first.
    pub(crate) async fn wins(&self, id: AccountId) -> sqlx::Result<Vec<StoredWin>> {
        sqlx::query_as("SELECT * FROM wins WHERE account_id = $1 ORDER BY accepted_at, seed")
            .bind(id.0)
            .fetch_all(&self.readers)
            .await
    }
}

impl FromRow<'_, AnyRow> for StoredWin {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let unknown =
            |what: &str| sqlx::Error::Decode(format!("a win has an unknown {what}").into());
        let text = |column| row.try_get::<String, _>(column);
        Ok(Self {
            seed: row.try_get("seed")?,
            level: Level::named(&text("level")?).ok_or_else(|| unknown("level"))?,
            version: row.try_get("version")?,
            side: Side::named(&text("side")?).ok_or_else(|| unknown("side"))?,
            moves: text("moves")?.split(' ').map(str::to_owned).collect(),
            points: row.try_get("points")?,
            accepted_at: Moment(row.try_get("accepted_at")?),
        })
    }
}
