//! The move from one database to another.

use std::pin::pin;

use futures_util::TryStreamExt;
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{AssertSqlSafe, Column, Row};

use super::backend::Backend;
use super::batch::{ROWS_PER_STATEMENT, insert_statement};
use super::deadline::maintenance;
use super::pool::Transaction;
use super::{Database, StoreResult};
use crate::error::{Context, Error};

/// All of them, each after those that it refers to.
pub const TABLES: [&str; 26] = [
    "accounts",
    "name_skeletons",
    "sessions",
    "recovery_codes",
    "seeds",
    "wins",
    "scores",
    "score_counts",
    "throttles",
    "health_checks",
    "guests",
    "games",
    "game_events",
    "invitations",
    "blocks",
    "ratings",
    "rating_changes",
    "uptime",
    "tournaments",
    "entrants",
    "tournament_games",
    "records",
    "passkeys",
    "passkey_challenges",
    "device_links",
    "reset_links",
];

impl Database {
    /// Copies all that this database holds at this moment into `target`, which must be unused.
    ///
    /// Either everything arrives or nothing does. Returns the number of rows.
    pub async fn copy_into(&self, target: &Self) -> Result<u64, Error> {
        const ATTEMPT: &str = "cannot copy the database";
        let mut reader = self.readers.acquire().await.context(ATTEMPT)?;
        let mut writer = target.writers.acquire().await.context(ATTEMPT)?;
        let (source_backend, target_backend) = (reader.backend, writer.backend);
        let mut from = self.run(reader.begin_read()).await.context(ATTEMPT)?;
        let mut to = target.run(writer.begin_write()).await.context(ATTEMPT)?;
        for (backend, tx) in [(source_backend, &mut *from), (target_backend, &mut *to)] {
            maintenance(backend.allow_pauses(tx))
                .await
                .context(ATTEMPT)?;
        }
        let count = sqlx::query_scalar(
            "SELECT (SELECT COUNT(*) FROM accounts) + (SELECT COUNT(*) FROM seeds)
                 + (SELECT COUNT(*) FROM games)",
        );
        let used: i64 = maintenance(count.fetch_one(&mut *to))
            .await
            .context(ATTEMPT)?;
        if used > 0 {
            return Err("the target already holds accounts, wins or games").context(ATTEMPT);
        }
        let mut rows = 0;
        for table in TABLES {
            let copied = copy_table(table, &mut from, &mut to).await;
            rows += copied.context(format_args!("cannot copy the table {table}"))?;
        }
        // Without statistics, PostgreSQL would plan its first statements for empty tables.
        if target_backend == Backend::Postgres {
            let analyze = sqlx::query(AssertSqlSafe(format!("ANALYZE {}", TABLES.join(", "))));
            maintenance(analyze.execute(&mut *to))
                .await
                .context(ATTEMPT)?;
        }
        maintenance(to.commit()).await.context(ATTEMPT)?;
        Ok(rows)
    }
}

async fn copy_table(
    table: &str,
    from: &mut Transaction<'_>,
    to: &mut Transaction<'_>,
) -> StoreResult<u64> {
    // A database with no accounts may still have throttled a sign-in.
    let clear = sqlx::query(AssertSqlSafe(format!("DELETE FROM {table}")));
    maintenance(clear.execute(&mut **to)).await?;
    let select = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")));
    let mut rows = pin!(select.fetch(&mut **from));
    let (mut batch, mut copied) = (Vec::new(), 0);
    while let Some(row) = maintenance(rows.try_next()).await? {
        batch.push(row);
        copied += 1;
        if batch.len() == ROWS_PER_STATEMENT {
            maintenance(insert(table, &std::mem::take(&mut batch), to)).await?;
        }
    }
    maintenance(insert(table, &batch, to)).await?;
    Ok(copied)
}

async fn insert(table: &str, rows: &[AnyRow], to: &mut Transaction<'_>) -> sqlx::Result<()> {
    let Some(columns) = rows.first().map(Row::columns) else {
        return Ok(());
    };
    let names: Vec<_> = columns.iter().map(Column::name).collect();
    let mut query = sqlx::query(insert_statement(table, &names, rows.len()));
    for row in rows {
        for (index, column) in columns.iter().enumerate() {
            query = match column.type_info().kind() {
                AnyTypeInfoKind::Text => query.bind(row.try_get::<String, _>(index)?),
                AnyTypeInfoKind::Blob => query.bind(row.try_get::<Vec<u8>, _>(index)?),
                _ => query.bind(row.try_get::<i64, _>(index)?),
            };
        }
    }
    query.execute(&mut **to).await.map(drop)
}
