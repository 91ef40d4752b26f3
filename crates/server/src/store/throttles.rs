//! Rate limits, kept in the database so that all servers share them and a restart forgets none.

use std::fmt::Display;
use std::time::Duration;

use sha2::{Digest, Sha256};

use super::Database;
use crate::secrets::Hash;
use crate::time::Moment;

/// Allows `burst` attempts at once, and forgets one attempt every `interval`.
#[derive(Clone, Copy)]
pub struct Limit {
    pub name: &'static str,
    pub burst: u32,
    pub interval: Duration,
}

impl Limit {
    /// Only a hash is kept, since people type passwords where names belong.
    pub fn on(self, subject: impl Display) -> Throttle {
        let key = Sha256::digest(format!("{} {subject}", self.name)).into();
        Throttle { limit: self, key }
    }
}

/// A limit on one account or address.
pub struct Throttle {
    limit: Limit,
    key: Hash,
}

impl Throttle {
    /// An attempt is allowed if those before it will have been forgotten by this moment.
    fn horizon(&self, now: Moment) -> Moment {
        now + self.limit.interval * (self.limit.burst - 1)
    }
}

impl Database {
    /// Counts an attempt against each throttle, or says how long to wait before one is allowed.
    pub(crate) async fn attempt(
        &self,
        throttles: &[Throttle],
        now: Moment,
    ) -> sqlx::Result<Result<(), Duration>> {
        // Reading first, a flood of refused attempts costs the writers nothing.
        for throttle in throttles {
            let clears_at =
                sqlx::query_scalar("SELECT clears_at FROM throttles WHERE key_hash = $1")
                    .bind(&throttle.key[..])
                    .fetch_optional(&self.readers)
                    .await?;
            let wait = throttle.horizon(now).until(clears_at.map_or(now, Moment));
            if !wait.is_zero() {
                return Ok(Err(wait));
            }
        }
        for (counted, throttle) in throttles.iter().enumerate() {
            if !self.count(throttle, now).await? {
                self.forgive(&throttles[..counted]).await?;
                return Ok(Err(throttle.limit.interval));
            }
        }
        Ok(Ok(()))
    }

    /// One statement, so that attempts at the same moment cannot all slip through.
    async fn count(&self, throttle: &Throttle, now: Moment) -> sqlx::Result<bool> {
        let counted = sqlx::query(
            "INSERT INTO throttles AS t (key_hash, clears_at) VALUES ($1, $2 + $3)
             ON CONFLICT (key_hash) DO UPDATE
             SET clears_at = CASE WHEN t.clears_at > $2 THEN t.clears_at ELSE $2 END + $3
             WHERE t.clears_at <= $4",
        )
        .bind(&throttle.key[..])
        .bind(now.0)
        .bind(throttle.limit.interval.as_millis() as i64)
        .bind(throttle.horizon(now).0)
        .execute(&self.writers)
        .await?;
        Ok(counted.rows_affected() == 1)
    }

    /// Takes back one attempt, which has turned out to be innocent.
    pub(crate) async fn forgive(&self, throttles: &[Throttle]) -> sqlx::Result<()> {
        for throttle in throttles {
            sqlx::query("UPDATE throttles SET clears_at = clears_at - $2 WHERE key_hash = $1")
                .bind(&throttle.key[..])
                .bind(throttle.limit.interval.as_millis() as i64)
                .execute(&self.writers)
                .await?;
        }
        Ok(())
    }

    pub(crate) async fn forget_cleared_throttles(&self, now: Moment) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM throttles WHERE clears_at <= $1")
            .bind(now.0)
            .execute(&self.writers)
            .await
            .map(drop)
    }
}
