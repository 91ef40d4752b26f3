//! Accounts, their passwords and their recovery codes.

use std::fmt;

use super::sessions::{self, NewSession};
use super::{Backend, Database, Transaction, score_counts};
use crate::name::{Name, NameKey};
use crate::secrets::{self, Hash};
use crate::time::Moment;

/// Random, so that it tells nothing and is never used again. It is no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AccountId(pub i64);

impl fmt::Display for AccountId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub password_hash: String,
    pub hidden: bool,
    pub created_at: Moment,
}

pub(super) type AccountRow = (i64, String, String, i64, i64);

/// A statement that gives [`AccountRow`]s.
macro_rules! select_account {
    ($rest:literal) => {
        concat!(
            "SELECT id, name, password_hash, hidden, created_at FROM accounts ",
            $rest
        )
    };
}
pub(super) use select_account;

impl From<AccountRow> for Account {
    fn from((id, name, password_hash, hidden, created_at): AccountRow) -> Self {
        Self {
            id: AccountId(id),
            name,
            password_hash,
            hidden: hidden != 0,
            created_at: Moment(created_at),
        }
    }
}

impl Database {
    /// `None` if the name is taken.
    pub(crate) async fn create_account(
        &self,
        name: &Name,
        password_hash: String,
        recovery_codes: &[Hash],
        session: &NewSession,
    ) -> sqlx::Result<Option<Account>> {
        let account = Account {
            id: AccountId(i64::from_be_bytes(secrets::random())),
            name: name.as_str().to_owned(),
            password_hash,
            hidden: false,
            created_at: session.created_at,
        };
        let mut tx = self.begin_writing().await?;
        let inserted = sqlx::query(
            "INSERT INTO accounts (id, name, name_key, password_hash, hidden, created_at)
             VALUES ($1, $2, $3, $4, 0, $5) ON CONFLICT (name_key) DO NOTHING",
        )
        .bind(account.id.0)
        .bind(&account.name)
        .bind(name.key().as_str())
        .bind(&account.password_hash)
        .bind(account.created_at.0)
        .execute(&mut *tx)
        .await?;
        if inserted.rows_affected() == 0 {
            return Ok(None);
        }
        set_recovery_codes(&mut tx, account.id, recovery_codes).await?;
        sessions::insert(&mut tx, account.id, session).await?;
        tx.commit().await?;
        Ok(Some(account))
    }

    pub(crate) async fn account_named(&self, key: &NameKey) -> sqlx::Result<Option<Account>> {
        let row: Option<AccountRow> = sqlx::query_as(select_account!("WHERE name_key = $1"))
            .bind(key.as_str())
            .fetch_optional(&self.readers)
            .await?;
        Ok(row.map(Account::from))
    }

    /// Begins a change to an account, which waits for any other. `None` if the account is gone.
    pub(crate) async fn lock(&self, id: AccountId) -> sqlx::Result<Option<Locked>> {
        let select = match self.backend {
            Backend::Sqlite => select_account!("WHERE id = $1"),
            Backend::Postgres => select_account!("WHERE id = $1 FOR UPDATE"),
        };
        let mut tx = self.begin_writing().await?;
        let row: Option<AccountRow> = sqlx::query_as(select)
            .bind(id.0)
            .fetch_optional(&mut *tx)
            .await?;
        Ok(row.map(|row| Locked {
            tx,
            account: row.into(),
        }))
    }

    /// Like [`Self::lock`], but also `None` if the password has changed since `seen` was read:
    /// whoever has just proved the old one has proved nothing.
    pub(crate) async fn lock_unchanged(&self, seen: &Account) -> sqlx::Result<Option<Locked>> {
        let locked = self.lock(seen.id).await?;
        Ok(locked.filter(|locked| locked.account.password_hash == seen.password_hash))
    }

    pub(crate) async fn recovery_codes(&self, id: AccountId) -> sqlx::Result<Vec<Vec<u8>>> {
        sqlx::query_scalar("SELECT code_hash FROM recovery_codes WHERE account_id = $1")
            .bind(id.0)
            .fetch_all(&self.readers)
            .await
    }
}

/// A transaction that has one account to itself. Dropped before its commit, it changes nothing.
pub struct Locked {
    pub(super) tx: Transaction,
    pub account: Account,
}

impl Locked {
    pub async fn commit(self) -> sqlx::Result<Account> {
        self.tx.commit().await?;
        Ok(self.account)
    }

    /// Signs the account out everywhere, too.
    pub async fn set_password(&mut self, hash: String) -> sqlx::Result<()> {
        sqlx::query("UPDATE accounts SET password_hash = $2 WHERE id = $1")
            .bind(self.account.id.0)
            .bind(&hash)
            .execute(&mut *self.tx)
            .await?;
        self.account.password_hash = hash;
        self.end_sessions().await
    }

    pub async fn set_recovery_codes(&mut self, codes: &[Hash]) -> sqlx::Result<()> {
        set_recovery_codes(&mut self.tx, self.account.id, codes).await
    }

    /// Whether the account had this code.
    pub async fn spend_recovery_code(&mut self, code: &Hash) -> sqlx::Result<bool> {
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

    /// Deletes all that belongs to the account. Its seeds stay spent.
    pub async fn delete(mut self) -> sqlx::Result<()> {
        self.set_hidden(true).await?;
        sqlx::query("DELETE FROM accounts WHERE id = $1")
            .bind(self.account.id.0)
            .execute(&mut *self.tx)
            .await?;
        self.tx.commit().await
    }
}

async fn set_recovery_codes(
    tx: &mut Transaction,
    id: AccountId,
    codes: &[Hash],
) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM recovery_codes WHERE account_id = $1")
        .bind(id.0)
        .execute(&mut **tx)
        .await?;
    for code in codes {
        sqlx::query("INSERT INTO recovery_codes (account_id, code_hash) VALUES ($1, $2)")
            .bind(id.0)
            .bind(&code[..])
            .execute(&mut **tx)
            .await?;
    }
    Ok(())
}
