//! The migrations, and the refusal of databases that they do not describe.

use std::time::Duration;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, SqlSafeStr};

use super::backend::Backend;
use super::deadline::{CONNECT_TIMEOUT, maintenance, within};
use super::error::has_code;
use super::names;
use crate::error::Error;

struct Step {
    description: &'static str,
    sqlite: &'static str,
    postgres: &'static str,
}

/// Version N of the schema is the first N of these.
const STEPS: [Step; 5] = [
    Step {
        description: "merels: accounts and wins",
        sqlite: include_str!("../../migrations/sqlite/0001_accounts_and_wins.sql"),
        postgres: include_str!("../../migrations/postgres/0001_accounts_and_wins.sql"),
    },
    Step {
        description: "merels: look-alikes and health",
        sqlite: include_str!("../../migrations/sqlite/0002_lookalikes_and_health.sql"),
        postgres: include_str!("../../migrations/postgres/0002_lookalikes_and_health.sql"),
    },
    Step {
        description: "merels: games",
        sqlite: include_str!("../../migrations/sqlite/0003_games.sql"),
        postgres: include_str!("../../migrations/postgres/0003_games.sql"),
    },
    Step {
        description: "merels: tournaments",
        sqlite: include_str!("../../migrations/sqlite/0004_tournaments.sql"),
        postgres: include_str!("../../migrations/postgres/0004_tournaments.sql"),
    },
    Step {
        description: "merels: records and passkeys",
        sqlite: include_str!("../../migrations/sqlite/0005_records_and_passkeys.sql"),
        postgres: include_str!("../../migrations/postgres/0005_records_and_passkeys.sql"),
    },
];

const HISTORY_TABLE: &str = "_sqlx_migrations";

pub async fn upgrade(connection: &mut AnyConnection, backend: Backend) -> Result<(), Error> {
    let found = version(connection, backend).await?;
    if found > STEPS.len() as i64 {
        return Err(Error::new(format_args!(
            "it is from a newer release of Merels (schema version {found}, and this release \
             knows up to {}); nothing in it was changed",
            STEPS.len()
        )));
    }
    for settings in [backend.settings(), backend.upgrade_settings()] {
        let set = sqlx::raw_sql(settings).execute(&mut *connection);
        within(CONNECT_TIMEOUT, set).await.map_err(Error::new)?;
    }
    if backend == Backend::Sqlite {
        within(CONNECT_TIMEOUT, use_write_ahead_log(connection))
            .await
            .map_err(Error::new)?;
    }
    maintenance(migrate(connection, backend))
        .await
        .map_err(Error::new)
}

/// Lets readers and a backup run beside the writer. The file keeps this setting.
async fn use_write_ahead_log(connection: &mut AnyConnection) -> sqlx::Result<()> {
    loop {
        match sqlx::raw_sql("PRAGMA journal_mode = WAL")
            .execute(&mut *connection)
            .await
        {
            // SQLITE_BUSY: of two that switch at once, SQLite turns one away and does not wait.
            Err(error) if has_code(&error, &["5"]) => {
                tokio::time::sleep(Duration::from_millis(20)).await
            }
            outcome => return outcome.map(drop),
        }
    }
}

/// One transaction, so that servers that start together take turns, and a failure changes nothing.
async fn migrate(connection: &mut AnyConnection, backend: Backend) -> sqlx::Result<()> {
    let mut tx = connection.begin_with(backend.begin_write()).await?;
    backend.lock_key(&mut tx, "merels schema").await?;

    // `run` is the same, but the compiler cannot see that its future is `Send`.
    let migrated = migrator(backend).run_direct(None, &mut *tx, false).await;
    migrated.map_err(|error| match error {
        MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _) => cause,
        other => other.into(),
    })?;
    names::fill_skeletons(&mut tx).await?;
    tx.commit().await
}

/// 0 for a database that is still empty. Only reads.
pub async fn version(connection: &mut AnyConnection, backend: Backend) -> Result<i64, Error> {
    let inspected = within(CONNECT_TIMEOUT, inspect(connection, backend)).await;
    let (version, tables) = inspected.map_err(Error::new)?;
    // A PostgreSQL schema may hold extensions' tables, but a file is ours or it is not.
    let foreign = tables.iter().any(|table| table != HISTORY_TABLE);
    if version == 0 && backend == Backend::Sqlite && foreign {
        return Err(Error::new("it holds another program's tables"));
    }
    Ok(version)
}

/// The version, and the names of the tables.
async fn inspect(
    connection: &mut AnyConnection,
    backend: Backend,
) -> sqlx::Result<(i64, Vec<String>)> {
    let list = match backend {
        Backend::Sqlite => "SELECT name FROM sqlite_schema WHERE type = 'table'",
        Backend::Postgres => {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
        }
    };
    let tables: Vec<String> = sqlx::query_scalar(list).fetch_all(&mut *connection).await?;
    let mut version = 0;
    if tables.iter().any(|table| table == HISTORY_TABLE) {
        version = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations")
            .fetch_one(connection)
            .await?;
    }
    Ok((version, tables))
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
    let mut migrator = Migrator::with_migrations(migrations.collect());
    // Its own lock is none on SQLite, and on PostgreSQL would end before our commit.
    migrator.set_locking(false);
    migrator
}
