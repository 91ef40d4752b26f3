//! Keeping new names from looking like those that are taken.

use sqlx::AnyConnection;

use super::batch::{ROWS_PER_STATEMENT, insert_statement};
use super::locked_account::LockedAccount;
use super::{Database, StoreResult};
use crate::domain::name::{Name, NameConflict, skeleton};

impl Database {
    /// Whether a new account could have this name just now.
    pub(crate) async fn check_name(&self, name: &Name) -> StoreResult<Result<(), NameConflict>> {
        if self.account_named(&name.key()).await?.is_some() {
            return Ok(Err(NameConflict::Taken));
        }
        self.run(async { check_looks(&mut *self.readers.acquire().await?, name, 0).await })
            .await
    }
}

/// Against every account but the one with this `id`.
async fn check_looks(
    connection: &mut AnyConnection,
    name: &Name,
    id: i64,
) -> sqlx::Result<Result<(), NameConflict>> {
    let others: Vec<String> = sqlx::query_scalar(
        "SELECT name FROM name_skeletons JOIN accounts ON id = account_id
         WHERE skeleton = $2 AND id <> $1",
    )
    .bind(id)
    .bind(skeleton(name.as_str()))
    .fetch_all(connection)
    .await?;
    if others.iter().any(|other| name.looks_like(other)) {
        return Ok(Err(NameConflict::Lookalike));
    }
    Ok(Ok(()))
}

impl LockedAccount<'_> {
    /// After a conflict the transaction must be dropped.
    pub async fn rename(&mut self, name: &Name) -> sqlx::Result<Result<(), NameConflict>> {
        let renamed = sqlx::query("UPDATE accounts SET name = $2, name_key = $3 WHERE id = $1")
            .bind(self.account.id.0)
            .bind(name.as_str())
            .bind(name.key().as_str())
            .execute(&mut *self.tx)
            .await;
        match renamed {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {
                Ok(Err(NameConflict::Taken))
            }
            Err(error) => Err(error),
            Ok(_) => self.store_skeleton(name).await,
        }
    }

    /// Records what the account's new name looks like, unless another account's looks the same.
    pub async fn store_skeleton(&mut self, name: &Name) -> sqlx::Result<Result<(), NameConflict>> {
        let (id, skeleton) = (self.account.id.0, skeleton(name.as_str()));
        // No unique index can do this: names in ASCII, and old ones, may share a skeleton.
        self.backend.lock_key(&mut self.tx, &skeleton).await?;
        if let Err(conflict) = check_looks(&mut self.tx, name, id).await? {
            return Ok(Err(conflict));
        }
        sqlx::query(
            "INSERT INTO name_skeletons (account_id, skeleton) VALUES ($1, $2)
             ON CONFLICT (account_id) DO UPDATE SET skeleton = $2",
        )
        .bind(id)
        .bind(&skeleton)
        .execute(&mut *self.tx)
        .await?;
        Ok(Ok(()))
    }
}

/// For the accounts that the first release made, which it may go on doing beside this one.
pub async fn fill_skeletons(tx: &mut AnyConnection) -> sqlx::Result<()> {
    let lacking = "SELECT id, name FROM accounts
        WHERE NOT EXISTS (SELECT 1 FROM name_skeletons WHERE account_id = accounts.id)";
    let accounts: Vec<(i64, String)> = sqlx::query_as(lacking).fetch_all(&mut *tx).await?;
    for batch in accounts.chunks(ROWS_PER_STATEMENT) {
        let columns = ["account_id", "skeleton"];
        let mut insert = sqlx::query(insert_statement("name_skeletons", &columns, batch.len()));
        for (id, name) in batch {
            insert = insert.bind(id).bind(skeleton(name));
        }
        insert.execute(&mut *tx).await?;
    }
    Ok(())
}
