//! Changes to one account, each made under its lock.

use super::accounts::{AccountRow, select_account};
use super::backend::Backend;
use super::pool::{Connection, Transaction};
use super::{blocks, score_counts, tournaments};
use crate::domain::account::{Account, AccountId};
use crate::domain::secrets::Sha256Hash;

/// A transaction that has one account to itself. Dropped before its commit, it changes nothing.
pub struct LockedAccount<'c> {
    pub tx: Transaction<'c>,
    pub backend: Backend,
    pub account: Account,
}

impl Connection {
    /// Begins a change to an account, which waits for any other. `None` if the account is gone.
    pub async fn lock(&mut self, id: AccountId) -> sqlx::Result<Option<LockedAccount<'_>>> {
        let backend = self.backend;
        let select = match backend {
            Backend::Sqlite => select_account!("WHERE id = $1"),
            Backend::Postgres => select_account!("WHERE id = $1 FOR UPDATE"),
        };
        let mut tx = self.begin_write().await?;
        let row: Option<AccountRow> = sqlx::query_as(select)
            .bind(id.0)
            .fetch_optional(&mut *tx)
            .await?;
        Ok(row.map(|row| LockedAccount {
            tx,
            backend,
            account: row.into(),
        }))
    }

    /// Like [`Self::lock`], but also `None` if the password has changed since `seen` was read:
    /// whoever has just proved the old one has proved nothing.
    pub async fn lock_unchanged(
        &mut self,
        seen: &Account,
    ) -> sqlx::Result<Option<LockedAccount<'_>>> {
        let locked = self.lock(seen.id).await?;
        Ok(locked.filter(|locked| locked.account.password_hash == seen.password_hash))
    }
}

impl LockedAccount<'_> {
    pub async fn commit(self) -> sqlx::Result<Account> {
        self.tx.commit().await?;
        Ok(self.account)
    }

    /// Signs the account out everywhere, too, and voids a link from the host.
    pub async fn set_password(&mut self, hash: String) -> sqlx::Result<()> {
        sqlx::query("UPDATE accounts SET password_hash = $2 WHERE id = $1")
            .bind(self.account.id.0)
            .bind(&hash)
            .execute(&mut *self.tx)
            .await?;
        self.account.password_hash = hash;
        sqlx::query("DELETE FROM reset_links WHERE account_id = $1")
            .bind(self.account.id.0)
            .execute(&mut *self.tx)
            .await?;
        self.end_sessions().await
    }

    pub async fn set_recovery_codes(&mut self, codes: &[Sha256Hash]) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM recovery_codes WHERE account_id = $1")
            .bind(self.account.id.0)
            .execute(&mut *self.tx)
            .await?;
        for code in codes {
            sqlx::query("INSERT INTO recovery_codes (account_id, code_hash) VALUES ($1, $2)")
                .bind(self.account.id.0)
                .bind(&code[..])
                .execute(&mut *self.tx)
                .await?;
        }
        Ok(())
    }

    /// Whether the account had this code.
    pub async fn spend_recovery_code(&mut self, code: &Sha256Hash) -> sqlx::Result<bool> {
        let deleted =
            sqlx::query("DELETE FROM recovery_codes WHERE account_id = $1 AND code_hash = $2")
                .bind(self.account.id.0)
                .bind(&code[..])
                .execute(&mut *self.tx)
                .await?;
        Ok(deleted.rows_affected() == 1)
    }

    /// Takes the account off the leaderboards, or puts it back.
    pub async fn set_hidden(&mut self, hidden: bool) -> sqlx::Result<()> {
        if self.account.hidden == hidden {
            return Ok(());
        }
        let id = self.account.id.0;
        sqlx::query("UPDATE accounts SET hidden = $2 WHERE id = $1")
            .bind(id)
            .bind(i64::from(hidden))
            .execute(&mut *self.tx)
            .await?;
        let scores: Vec<(i64, i64)> = sqlx::query_as(
            "UPDATE scores SET hidden = $2 WHERE account_id = $1 RETURNING period, points",
        )
        .bind(id)
        .bind(i64::from(hidden))
        .fetch_all(&mut *self.tx)
        .await?;
        let mut changes = score_counts::Changes::default();
        for (period, points) in scores {
            changes.add(period, points, if hidden { -1 } else { 1 });
        }
        self.account.hidden = hidden;
        changes.apply(&mut self.tx).await
    }

    /// Deletes all that belongs to the account. Its seeds stay spent, and its games stay its opponents'.
    pub async fn delete(mut self) -> sqlx::Result<Account> {
        self.set_hidden(true).await?;
        blocks::forget(&mut self.tx, self.account.id.into()).await?;
        tournaments::erase_entries(&mut self.tx, self.account.id.into()).await?;
        sqlx::query("DELETE FROM accounts WHERE id = $1")
            .bind(self.account.id.0)
            .execute(&mut *self.tx)
            .await?;
        self.commit().await
    }
}
