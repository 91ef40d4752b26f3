//! Who is signed in.

use super::accounts::{Account, AccountId, AccountRow, Locked, select_account};
use super::{Database, Transaction};
use crate::secrets::Hash;
use crate::time::Moment;

/// Beyond this many, an account's oldest sessions end.
const MOST_SESSIONS: i64 = 100;

pub struct NewSession {
    pub token_hash: Hash,
    pub created_at: Moment,
    pub expires_at: Moment,
    /// The session that the same browser had until now.
    pub replaces: Option<Hash>,
}

impl Database {
    pub(crate) async fn signed_in(
        &self,
        token: &Hash,
        now: Moment,
    ) -> sqlx::Result<Option<Account>> {
        let row: Option<AccountRow> = sqlx::query_as(select_account!(
            "WHERE id = (SELECT account_id FROM sessions WHERE token_hash = $1 AND expires_at > $2)"
        ))
        .bind(&token[..])
        .bind(now.0)
        .fetch_optional(&self.readers)
        .await?;
        Ok(row.map(Account::from))
    }

    pub(crate) async fn end_session(&self, token: &Hash) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM sessions WHERE token_hash = $1")
            .bind(&token[..])
            .execute(&self.writers)
            .await
            .map(drop)
    }

    /// When each session began and when it ends.
    pub(crate) async fn sessions(&self, id: AccountId) -> sqlx::Result<Vec<(Moment, Moment)>> {
        let rows: Vec<(i64, i64)> = sqlx::query_as(
            "SELECT created_at, expires_at FROM sessions WHERE account_id = $1 ORDER BY created_at",
        )
        .bind(id.0)
        .fetch_all(&self.readers)
        .await?;
        Ok(rows
            .into_iter()
            .map(|(from, to)| (Moment(from), Moment(to)))
            .collect())
    }

    pub(crate) async fn forget_expired_sessions(&self, now: Moment) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM sessions WHERE expires_at <= $1")
            .bind(now.0)
            .execute(&self.writers)
            .await
            .map(drop)
    }
}

impl Locked {
    pub async fn begin_session(&mut self, session: &NewSession) -> sqlx::Result<()> {
        sqlx::query(
            "DELETE FROM sessions WHERE account_id = $1 AND token_hash NOT IN (
                 SELECT token_hash FROM sessions WHERE account_id = $1
                 ORDER BY created_at DESC LIMIT $2)",
        )
        .bind(self.account.id.0)
        .bind(MOST_SESSIONS - 1)
        .execute(&mut *self.tx)
        .await?;
        insert(&mut self.tx, self.account.id, session).await
    }

    pub async fn end_sessions(&mut self) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM sessions WHERE account_id = $1")
            .bind(self.account.id.0)
            .execute(&mut *self.tx)
            .await
            .map(drop)
    }
}

pub(super) async fn insert(
    tx: &mut Transaction,
    id: AccountId,
    session: &NewSession,
) -> sqlx::Result<()> {
    if let Some(replaced) = &session.replaces {
        sqlx::query("DELETE FROM sessions WHERE token_hash = $1")
            .bind(&replaced[..])
            .execute(&mut **tx)
            .await?;
    }
    sqlx::query(
        "INSERT INTO sessions (token_hash, account_id, created_at, expires_at)
         VALUES ($1, $2, $3, $4)",
    )
    .bind(&session.token_hash[..])
    .bind(id.0)
    .bind(session.created_at.0)
    .bind(session.expires_at.0)
    .execute(&mut **tx)
    .await
    .map(drop)
}
