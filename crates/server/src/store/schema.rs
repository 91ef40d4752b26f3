//! The migrations, and the refusal of databases that they do not describe.

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, SqlSafeStr};

use super::backend::Backend;
use crate::error::Error;

struct Step {
    description: &'static str,
    sqlite: &'static str,
    postgres: &'static str,
}

/// Version N of the schema is the first N of these.
const STEPS: [Step; 1] = [Step {
    description: "merels: accounts and wins",
    sqlite: include_str!("../../migrations/sqlite/0001_accounts_and_wins.sql"),
    postgres: include_str!("../../migrations/postgres/0001_accounts_and_wins.sql"),
}];

pub async fn upgrade(connection: &mut AnyConnection, backend: Backend) -> Result<(), Error> {
    let found = version(connection, backend).await?;
    if found > STEPS.len() as i64 {
        return Err(Error::new(format_args!(
            "it is from a newer release of Merels (schema version {found}, and this release \
             knows up to {}); nothing in it was changed",
            STEPS.len()
        )));
    }
    if backend == Backend::Sqlite {
        // Lets readers and a backup run beside the writer. The file keeps this setting.
        let wal = sqlx::raw_sql("PRAGMA journal_mode = WAL");
        wal.execute(&mut *connection).await.map_err(Error::new)?;
    }
    // `run` is the same, but the compiler cannot see that its future is `Send`.
    migrator(backend)
        .run_direct(None, connection, false)
        .await
        .map_err(Error::new)
}

/// 0 for a database that is still empty. Only reads.
pub async fn version(connection: &mut AnyConnection, backend: Backend) -> Result<i64, Error> {
    const HISTORY: &str = "_sqlx_migrations";
    let tables = tables(connection, backend).await.map_err(Error::new)?;
    let mut version = 0;
    if tables.iter().any(|table| table == HISTORY) {
        version = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations")
            .fetch_one(connection)
            .await
            .map_err(Error::new)?;
    }
    // A PostgreSQL schema may hold extensions' tables, but a file is ours or it is not.
    let foreign = tables.iter().any(|table| table != HISTORY);
    if version == 0 && backend == Backend::Sqlite && foreign {
        return Err(Error::new("it holds another program's tables"));
    }
    Ok(version)
}

pub async fn tables(connection: &mut AnyConnection, backend: Backend) -> sqlx::Result<Vec<String>> {
    let list = match backend {
        Backend::Sqlite => "SELECT name FROM sqlite_schema WHERE type = 'table'",
        Backend::Postgres => {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
        }
    };
    sqlx::query_scalar(list).fetch_all(connection).await
}

fn migrator(backend: Backend) -> Migrator {
    let migrations = (1..).zip(&STEPS).map(|(version, step)| {
        let sql = match backend {
            Backend::Sqlite => step.sqlite,
            Backend::Postgres => step.postgres,
        };
        let description = step.description.into();
        Migration::new(
            version,
            description,
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    });
    Migrator::with_migrations(migrations.collect())
}
