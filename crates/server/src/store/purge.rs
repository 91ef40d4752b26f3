//! Deleting what has expired.

use sqlx::AssertSqlSafe;

use super::{Database, StoreResult};
use crate::domain::time::{DAY_MILLIS, Timestamp};

/// For so long, a link to one still says what became of it.
const ABORTED_GAMES_DAYS: i64 = 30;

/// Few enough to meet the deadline, and to let other writers in between.
const ROWS_PER_STATEMENT: u64 = 1000;

impl Database {
    pub(crate) async fn purge_expired(&self, now: Timestamp) -> StoreResult<()> {
        let expired = "(SELECT id FROM guests WHERE expires_at <= $1)";
        for column in ["player", "blocked"] {
            let delete = AssertSqlSafe(format!("DELETE FROM blocks WHERE {column} IN {expired}"));
            let delete = sqlx::query(delete).bind(now.0);
            self.run(async { delete.execute(&mut *self.writers.acquire().await?).await })
                .await?;
        }
        let aborted_before = now.0 - ABORTED_GAMES_DAYS * DAY_MILLIS;
        for (table, key, expiry, moment) in [
            ("sessions", "token_hash", "expires_at", now.0),
            ("guests", "id", "expires_at", now.0),
            ("passkey_challenges", "challenge", "expires_at", now.0),
            ("device_links", "token_hash", "expires_at", now.0),
            ("reset_links", "account_id", "expires_at", now.0),
            ("throttles", "key_hash", "clears_at", now.0),
            (
                "games",
                "id",
                "status = 'aborted' AND ended_at",
                aborted_before,
            ),
        ] {
            // The outer condition spares a row that was renewed while its lock was awaited.
            let statement = format!(
                "DELETE FROM {table} WHERE {expiry} <= $1 AND {key} IN (
                     SELECT {key} FROM {table} WHERE {expiry} <= $1 LIMIT {ROWS_PER_STATEMENT})"
            );
            let delete = || async {
                let query = sqlx::query(AssertSqlSafe(statement.as_str())).bind(moment);
                query.execute(&mut *self.writers.acquire().await?).await
            };
            while self.run(delete()).await?.rows_affected() == ROWS_PER_STATEMENT {}
        }
        Ok(())
    }
}
