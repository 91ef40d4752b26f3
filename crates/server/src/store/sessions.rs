//! Who is signed in.

use super::accounts::{AccountRow, select_account};
use super::locked_account::LockedAccount;
use super::{Database, StoreResult};
use crate::domain::account::{Account, AccountId};
use crate::domain::secrets::Sha256Hash;
use crate::domain::session::{NewSession, SessionTimes};
use crate::domain::time::Timestamp;

/// Beyond this many, an account's oldest sessions end.
const MAX_SESSIONS: i64 = 100;

impl Database {
    pub(crate) async fn account_of_session(
        &self,
        token: &Sha256Hash,
        now: Timestamp,
    ) -> StoreResult<Option<Account>> {
        let select = select_account!(
            "WHERE id = (SELECT account_id FROM sessions WHERE token_hash = $1 AND expires_at > $2)"
        );
        self.run(async {
            let row: Option<AccountRow> = sqlx::query_as(select)
                .bind(&token[..])
                .bind(now.0)
                .fetch_optional(&mut *self.readers.acquire().await?)
                .await?;
            Ok(row.map(Account::from))
        })
        .await
    }

    /// `None` if the account has been deleted or its password changed since it was `seen`.
    pub(crate) async fn start_session(
        &self,
        seen: &Account,
        session: &NewSession,
    ) -> StoreResult<Option<Account>> {
        self.run(async {
            let mut connection = self.writers.acquire().await?;
            let Some(mut locked) = connection.lock_unchanged(seen).await? else {
                return Ok(None);
            };
            locked.add_session(session).await?;
            locked.commit().await.map(Some)
        })
        .await
    }

    pub(crate) async fn end_session(&self, token: &Sha256Hash) -> StoreResult<()> {
        self.run(async {
            sqlx::query("DELETE FROM sessions WHERE token_hash = $1")
                .bind(&token[..])
                .execute(&mut *self.writers.acquire().await?)
                .await
                .map(drop)
        })
        .await
    }

    pub(crate) async fn end_all_sessions(&self, id: AccountId) -> StoreResult<()> {
        self.run(async {
            if let Some(mut locked) = self.writers.acquire().await?.lock(id).await? {
                locked.end_sessions().await?;
                locked.commit().await?;
            }
            Ok(())
        })
        .await
    }

    /// Oldest first.
    pub(crate) async fn sessions(&self, id: AccountId) -> StoreResult<Vec<SessionTimes>> {
        let select =
            "SELECT created_at, expires_at FROM sessions WHERE account_id = $1 ORDER BY created_at";
        self.run(async {
            let rows: Vec<(i64, i64)> = sqlx::query_as(select)
                .bind(id.0)
                .fetch_all(&mut *self.readers.acquire().await?)
                .await?;
            let times = |(created_at, expires_at)| SessionTimes {
                created_at: Timestamp(created_at),
                expires_at: Timestamp(expires_at),
            };
            Ok(rows.into_iter().map(times).collect())
        })
        .await
    }
}

impl LockedAccount<'_> {
    pub async fn add_session(&mut self, session: &NewSession) -> sqlx::Result<()> {
        if let Some(replaced) = &session.replaces {
            self.adopt_guest(replaced).await?;
            sqlx::query("DELETE FROM sessions WHERE token_hash = $1")
                .bind(&replaced[..])
                .execute(&mut *self.tx)
                .await?;
        }
        sqlx::query(
            "DELETE FROM sessions WHERE account_id = $1 AND token_hash NOT IN (
                 SELECT token_hash FROM sessions WHERE account_id = $1
                 ORDER BY created_at DESC LIMIT $2)",
        )
        .bind(self.account.id.0)
        .bind(MAX_SESSIONS - 1)
        .execute(&mut *self.tx)
        .await?;
        sqlx::query(
            "INSERT INTO sessions (token_hash, account_id, created_at, expires_at)
             VALUES ($1, $2, $3, $4)",
        )
        .bind(&session.token.hash()[..])
        .bind(self.account.id.0)
        .bind(session.created_at.0)
        .bind(session.expires_at().0)
        .execute(&mut *self.tx)
        .await
        .map(drop)
    }

    pub async fn end_sessions(&mut self) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM sessions WHERE account_id = $1")
            .bind(self.account.id.0)
            .execute(&mut *self.tx)
            .await
            .map(drop)
    }
}
