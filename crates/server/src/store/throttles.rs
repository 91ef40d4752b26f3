//! Rate limits, kept in the database so that all servers share them and a restart forgets none.

use std::time::Duration;

use sqlx::AnyConnection;

use super::{Database, StoreResult};
use crate::domain::rate_limit::Throttle;
use crate::domain::time::Timestamp;

impl Database {
    /// Counts an attempt against each throttle, or says how long to wait before one is allowed.
    pub(crate) async fn count_attempt(
        &self,
        throttles: &[Throttle],
        now: Timestamp,
    ) -> StoreResult<Result<(), Duration>> {
        self.run(async {
            // Reading first, a flood of refused attempts costs the writers nothing.
            for throttle in throttles {
                let wait = wait(&mut *self.readers.acquire().await?, throttle, now).await?;
                if !wait.is_zero() {
                    return Ok(Err(wait));
                }
            }
            let mut connection = self.writers.acquire().await?;
            for (counted, throttle) in throttles.iter().enumerate() {
                if !count(&mut connection, throttle, now).await? {
                    refund(&mut connection, &throttles[..counted]).await?;
                    return Ok(Err(throttle.limit.interval));
                }
            }
            Ok(Ok(()))
        })
        .await
    }

    /// Takes back one attempt, which has turned out to be innocent.
    pub(crate) async fn refund_attempt(&self, throttles: &[Throttle]) -> StoreResult<()> {
        self.run(async { refund(&mut *self.writers.acquire().await?, throttles).await })
            .await
    }
}

async fn wait(
    connection: &mut AnyConnection,
    throttle: &Throttle,
    now: Timestamp,
) -> sqlx::Result<Duration> {
    let clears_at = sqlx::query_scalar("SELECT clears_at FROM throttles WHERE key_hash = $1")
        .bind(&throttle.key[..])
        .fetch_optional(connection)
        .await?;
    Ok(throttle
        .limit
        .horizon(now)
        .until(clears_at.map_or(now, Timestamp)))
}

/// One statement, so that attempts at the same moment cannot all slip through.
async fn count(
    connection: &mut AnyConnection,
    throttle: &Throttle,
    now: Timestamp,
) -> sqlx::Result<bool> {
    let counted = sqlx::query(
        "INSERT INTO throttles AS t (key_hash, clears_at) VALUES ($1, $2 + $3)
         ON CONFLICT (key_hash) DO UPDATE
         SET clears_at = CASE WHEN t.clears_at > $2 THEN t.clears_at ELSE $2 END + $3
         WHERE t.clears_at <= $4",
    )
    .bind(&throttle.key[..])
    .bind(now.0)
    .bind(throttle.limit.interval.as_millis() as i64)
    .bind(throttle.limit.horizon(now).0)
    .execute(connection)
    .await?;
    Ok(counted.rows_affected() == 1)
}

async fn refund(connection: &mut AnyConnection, throttles: &[Throttle]) -> sqlx::Result<()> {
    for throttle in throttles {
        sqlx::query("UPDATE throttles SET clears_at = clears_at - $2 WHERE key_hash = $1")
            .bind(&throttle.key[..])
            .bind(throttle.limit.interval.as_millis() as i64)
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}
