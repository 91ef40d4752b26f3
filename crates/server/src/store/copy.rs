//! Backups, and the move from one database to another.

use std::fs::File;
use std::path::Path;
use std::pin::pin;

use futures_util::TryStreamExt;
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{AssertSqlSafe, Column, Connection, Row};

use super::{Database, DatabaseUrl, Transaction, connect_to_existing};
use crate::error::{Context, Error};

/// All of them, each after those that it refers to.
pub const TABLES: [&str; 8] = [
    "accounts",
    "sessions",
    "recovery_codes",
    "seeds",
    "wins",
    "scores",
    "score_counts",
    "throttles",
];

const ROWS_A_STATEMENT: usize = 200;

impl Database {
    /// Writes a consistent copy of an SQLite database, in use or not, to a new file.
    ///
    /// The database is not upgraded, and `file` appears only when it is whole.
    pub async fn back_up(url: &DatabaseUrl, file: &Path) -> Result<(), Error> {
        let attempt = format!("cannot back up {url} to {}", file.display());
        if url.sqlite_path().is_none() {
            return Err("use pg_dump for PostgreSQL").context(attempt);
        }
        if file.exists() {
            return Err("that file exists already").context(attempt);
        }
        let file = std::path::absolute(file).context(&attempt)?;
        let folder = file.parent().unwrap_or(&file);
        let mut connection = connect_to_existing(url).await?;
        let partial = tempfile::Builder::new()
            .suffix(".partial")
            .tempfile_in(folder);
        let partial = partial.map_err(|error| error.kind()).context(&attempt)?;
        let partial_name = partial.path().to_str().ok_or("its path is not Unicode");
        sqlx::query("VACUUM INTO $1")
            .bind(partial_name.context(&attempt)?)
            .execute(&mut connection)
            .await
            .context(&attempt)?;
        connection.close().await.context(&attempt)?;
        partial.as_file().sync_all().context(&attempt)?;
        partial.persist_noclobber(&file).context(&attempt)?;
        // Makes the new name durable too, on systems that can open a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// Copies all that this database holds at this moment into `target`, which must be unused.
    ///
    /// Either everything arrives or nothing does. Returns the number of rows.
    pub async fn copy_into(&self, target: &Self) -> Result<u64, Error> {
        const ATTEMPT: &str = "cannot copy the database";
        let mut from = self.begin_reading().await.context(ATTEMPT)?;
        let mut to = target.begin_writing().await.context(ATTEMPT)?;
        let used: i64 = sqlx::query_scalar(
            "SELECT (SELECT COUNT(*) FROM accounts) + (SELECT COUNT(*) FROM seeds)",
        )
        .fetch_one(&mut *to)
        .await
        .context(ATTEMPT)?;
        if used > 0 {
            return Err("the target already holds accounts or wins").context(ATTEMPT);
        }
        let mut rows = 0;
        for table in TABLES {
            let copied = copy_table(table, &mut from, &mut to).await;
            rows += copied.context(format_args!("cannot copy the table {table}"))?;
        }
        // Without statistics, PostgreSQL would plan its first statements for empty tables.
        if target.backend == super::Backend::Postgres {
            let analyze = AssertSqlSafe(format!("ANALYZE {}", TABLES.join(", ")));
            sqlx::query(analyze)
                .execute(&mut *to)
                .await
                .context(ATTEMPT)?;
        }
        to.commit().await.context(ATTEMPT)?;
        Ok(rows)
    }
}

async fn copy_table(
    table: &str,
    from: &mut Transaction,
    to: &mut Transaction,
) -> sqlx::Result<u64> {
    // A database with no accounts may still have throttled a sign-in.
    sqlx::query(AssertSqlSafe(format!("DELETE FROM {table}")))
        .execute(&mut **to)
        .await?;
    let select = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")));
    let mut rows = pin!(select.fetch(&mut **from));
    let (mut batch, mut copied) = (Vec::new(), 0);
    while let Some(row) = rows.try_next().await? {
        batch.push(row);
        copied += 1;
        if batch.len() == ROWS_A_STATEMENT {
            insert(table, &std::mem::take(&mut batch), to).await?;
        }
    }
    insert(table, &batch, to).await?;
    Ok(copied)
}

async fn insert(table: &str, rows: &[AnyRow], to: &mut Transaction) -> sqlx::Result<()> {
    let Some(columns) = rows.first().map(Row::columns) else {
        return Ok(());
    };
    let names: Vec<_> = columns.iter().map(Column::name).collect();
    let slots: Vec<_> = (1..=rows.len() * names.len())
        .map(|slot| format!("${slot}"))
        .collect();
    let tuples: Vec<_> = slots
        .chunks(names.len())
        .map(|row| row.join(", "))
        .collect();
    let (names, tuples) = (names.join(", "), tuples.join("), ("));
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO {table} ({names}) VALUES ({tuples})"
    )));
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
