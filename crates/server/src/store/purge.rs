//! Deleting what has expired.

use sqlx::AssertSqlSafe;

use super::{Database, StoreResult};
use crate::domain::time::Timestamp;

/// Few enough to meet the deadline, and to let other writers in between.
const ROWS_PER_STATEMENT: u64 = 1000;

impl Database {
    pub(crate) async fn purge_expired(&self, now: Timestamp) -> StoreResult<()> {
        for (table, key, expiry) in [
            ("sessions", "token_hash", "expires_at"),
            ("throttles", "key_hash", "clears_at"),
        ] {
            // The outer condition spares a row that was renewed while its lock was awaited.
            let statement = format!(
                "DELETE FROM {table} WHERE {expiry} <= $1 AND {key} IN (
                     SELECT {key} FROM {table} WHERE {expiry} <= $1 LIMIT {ROWS_PER_STATEMENT})"
            );
            let delete = || async {
                let query = sqlx::query(AssertSqlSafe(statement.as_str())).bind(now.0);
                query.execute(&mut *self.writers.acquire().await?).await
            };
            while self.run(delete()).await?.rows_affected() == ROWS_PER_STATEMENT {}
        }
        Ok(())
    }
}
