//! Device links. Each belongs to the session that offered it, and ends with that.

use super::accounts::{AccountRow, select_account};
use super::{Database, StoreResult};
use crate::domain::account::Account;
use crate::domain::device_link::{DeviceLink, LINK_LIFETIME};
use crate::domain::secrets::Sha256Hash;
use crate::domain::session::NewSession;
use crate::domain::time::Timestamp;

fn link((digits, approved): (String, i64)) -> DeviceLink {
    DeviceLink {
        digits: Some(digits).filter(|digits| !digits.is_empty()),
        approved: approved != 0,
    }
}

impl Database {
    /// Replaces the session's earlier one.
    pub(crate) async fn offer_link(
        &self,
        session: &Sha256Hash,
        code: &Sha256Hash,
        now: Timestamp,
    ) -> StoreResult<()> {
        self.run(async {
            sqlx::query(
                "INSERT INTO device_links
                     (token_hash, code_hash, secret_hash, digits, approved, expires_at)
                 SELECT token_hash, $2, $3, '', 0, $4 FROM sessions WHERE token_hash = $1
                 ON CONFLICT (token_hash) DO UPDATE
                 SET code_hash = $2, secret_hash = $3, digits = '', approved = 0, expires_at = $4",
            )
            .bind(&session[..])
            .bind(&code[..])
            .bind(&Sha256Hash::default()[..])
            .bind((now + LINK_LIFETIME).0)
            .execute(&mut *self.writers.acquire().await?)
            .await
            .map(drop)
        })
        .await
    }

    pub(crate) async fn offered_link(
        &self,
        session: &Sha256Hash,
        now: Timestamp,
    ) -> StoreResult<Option<DeviceLink>> {
        let select =
            "SELECT digits, approved FROM device_links WHERE token_hash = $1 AND expires_at > $2";
        self.run(async {
            let row = sqlx::query_as(select).bind(&session[..]).bind(now.0);
            let mut connection = self.readers.acquire().await?;
            Ok(row.fetch_optional(&mut *connection).await?.map(link))
        })
        .await
    }

    /// Whether a device that shows these digits was waiting.
    pub(crate) async fn approve_link(
        &self,
        session: &Sha256Hash,
        digits: &str,
        now: Timestamp,
    ) -> StoreResult<bool> {
        self.run(async {
            let approved = sqlx::query(
                "UPDATE device_links SET approved = 1
                 WHERE token_hash = $1 AND digits = $2 AND digits <> '' AND expires_at > $3",
            )
            .bind(&session[..])
            .bind(digits)
            .bind(now.0)
            .execute(&mut *self.writers.acquire().await?)
            .await?;
            Ok(approved.rows_affected() == 1)
        })
        .await
    }

    pub(crate) async fn withdraw_link(&self, session: &Sha256Hash) -> StoreResult<()> {
        self.run(async {
            sqlx::query("DELETE FROM device_links WHERE token_hash = $1")
                .bind(&session[..])
                .execute(&mut *self.writers.acquire().await?)
                .await
                .map(drop)
        })
        .await
    }

    /// The link with this code becomes the first asker's, and is nobody else's from then on.
    pub(crate) async fn claim_link(
        &self,
        code: &Sha256Hash,
        secret: &Sha256Hash,
        digits: &str,
        now: Timestamp,
    ) -> StoreResult<Option<(Account, DeviceLink)>> {
        let owner = select_account!(
            "WHERE id = (SELECT account_id FROM sessions JOIN device_links USING (token_hash)
                 WHERE code_hash = $1 AND device_links.expires_at > $2)"
        );
        self.run(async {
            let account: Option<AccountRow> = sqlx::query_as(owner)
                .bind(&code[..])
                .bind(now.0)
                .fetch_optional(&mut *self.readers.acquire().await?)
                .await?;
            let Some(account) = account else {
                return Ok(None);
            };
            let mut claimed = sqlx::query_as(
                "UPDATE device_links
                 SET secret_hash = $2, digits = CASE WHEN digits = '' THEN $3 ELSE digits END
                 WHERE code_hash = $1 AND (digits = '' OR secret_hash = $2)
                 RETURNING digits, approved",
            )
            .bind(&code[..])
            .bind(&secret[..])
            .bind(digits)
            .fetch_all(&mut *self.writers.acquire().await?)
            .await?;
            Ok(claimed.pop().map(|row| (account.into(), link(row))))
        })
        .await
    }

    /// Turns an approved link into a session. `None` if it has been spent or withdrawn.
    pub(crate) async fn spend_link(
        &self,
        account: &Account,
        code: &Sha256Hash,
        session: &NewSession,
    ) -> StoreResult<Option<Account>> {
        self.run(async {
            let mut connection = self.writers.acquire().await?;
            let Some(mut locked) = connection.lock(account.id).await? else {
                return Ok(None);
            };
            let spent = sqlx::query("DELETE FROM device_links WHERE code_hash = $1")
                .bind(&code[..])
                .execute(&mut *locked.tx)
                .await?;
            if spent.rows_affected() == 0 {
                return Ok(None);
            }
            locked.add_session(session).await?;
            locked.commit().await.map(Some)
        })
        .await
    }
}
