//! The records that an account's devices keep in step.

use sqlx::AnyConnection;

use super::{Database, StoreResult};
use crate::domain::account::AccountId;
use crate::domain::record::{CHECKSUM_MODULUS, Page, Record, Totals, Write};
use crate::domain::time::Timestamp;

impl Database {
    /// Passes over a write whose base is stale. Returns the keys of those that the quota refused.
    pub(crate) async fn write_records(
        &self,
        id: AccountId,
        writes: &[Write],
        now: Timestamp,
    ) -> StoreResult<Vec<String>> {
        self.run(async {
            let mut refused = Vec::new();
            let mut connection = self.writers.acquire().await?;
            // Under the lock, revisions are committed in their order, and no reader misses one.
            let Some(mut locked) = connection.lock(id).await? else {
                return Ok(refused);
            };
            let mut totals = totals(&mut locked.tx, id).await?;
            for write in writes {
                let stored = sqlx::query_as(
                    "SELECT revision, bytes FROM records WHERE account_id = $1 AND name = $2",
                );
                let stored = stored.bind(id.0).bind(&write.key);
                let (revision, bytes): (i64, i64) =
                    (stored.fetch_optional(&mut *locked.tx).await?).unwrap_or_default();
                if revision != write.base {
                    continue;
                }
                match totals.admit(write.bytes() - bytes, now) {
                    Some(revision) => put(&mut locked.tx, id, write, revision).await?,
                    None => refused.push(write.key.clone()),
                }
            }
            locked.commit().await.map(|_| refused)
        })
        .await
    }

    /// Stops with the record that passes `max_bytes`.
    pub(crate) async fn records_after(
        &self,
        id: AccountId,
        revision: i64,
        max_bytes: i64,
    ) -> StoreResult<Page> {
        let select = "SELECT name, revision, content FROM records
            WHERE account_id = $1 AND revision > $2 AND revision <= (
                SELECT MAX(revision) FROM (
                    SELECT revision, SUM(bytes) OVER (ORDER BY revision) - bytes AS bytes_before
                    FROM records WHERE account_id = $1 AND revision > $2) AS later
                WHERE bytes_before < $3)
            ORDER BY revision";
        self.run(async {
            let mut connection = self.readers.acquire().await?;
            let mut tx = connection.begin_read().await?;
            let rows = sqlx::query_as(select).bind(id.0).bind(revision);
            let rows = rows.bind(max_bytes).fetch_all(&mut *tx).await?;
            let record = |(key, revision, value)| Record {
                key,
                revision,
                value,
            };
            Ok(Page {
                records: rows.into_iter().map(record).collect(),
                totals: totals(&mut tx, id).await?,
            })
        })
        .await
    }
}

async fn totals(tx: &mut AnyConnection, id: AccountId) -> sqlx::Result<Totals> {
    let (bytes, latest_revision, checksum) = sqlx::query_as(
        "SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT), COALESCE(MAX(revision), 0),
             CAST(COALESCE(SUM(revision % $2), 0) AS BIGINT)
         FROM records WHERE account_id = $1",
    )
    .bind(id.0)
    .bind(CHECKSUM_MODULUS)
    .fetch_one(tx)
    .await?;
    Ok(Totals {
        bytes,
        latest_revision,
        checksum,
    })
}

async fn put(
    tx: &mut AnyConnection,
    id: AccountId,
    write: &Write,
    revision: i64,
) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO records (account_id, name, revision, bytes, content)
         VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (account_id, name) DO UPDATE SET revision = $3, bytes = $4, content = $5",
    )
    .bind(id.0)
    .bind(&write.key)
    .bind(revision)
    .bind(write.bytes())
    .bind(&write.value)
    .execute(tx)
    .await
    .map(drop)
}
