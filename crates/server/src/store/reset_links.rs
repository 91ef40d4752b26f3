//! The host's way to let someone back in: a recovery code that expires.

use std::time::Duration;

use super::locked_account::LockedAccount;
use super::{Database, StoreResult};
use crate::domain::account::AccountId;
use crate::domain::secrets::Sha256Hash;
use crate::domain::time::Timestamp;

const LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

impl Database {
    /// Replaces the account's earlier one.
    pub(super) async fn store_reset_code(
        &self,
        id: AccountId,
        code: &Sha256Hash,
        now: Timestamp,
    ) -> StoreResult<()> {
        self.run(async {
            sqlx::query(
                "INSERT INTO reset_links (account_id, code_hash, expires_at) VALUES ($1, $2, $3)
                 ON CONFLICT (account_id) DO UPDATE SET code_hash = $2, expires_at = $3",
            )
            .bind(id.0)
            .bind(&code[..])
            .bind((now + LIFETIME).0)
            .execute(&mut *self.writers.acquire().await?)
            .await
            .map(drop)
        })
        .await
    }

    pub(crate) async fn reset_code(
        &self,
        id: AccountId,
        now: Timestamp,
    ) -> StoreResult<Option<Vec<u8>>> {
        let select = "SELECT code_hash FROM reset_links WHERE account_id = $1 AND expires_at > $2";
        self.run(async {
            let code = sqlx::query_scalar(select).bind(id.0).bind(now.0);
            code.fetch_optional(&mut *self.readers.acquire().await?)
                .await
        })
        .await
    }
}

impl LockedAccount<'_> {
    /// Whether the account had this code. Its recovery codes go too: whoever needed the host has
    /// none, so they are lost or somebody else's.
    pub async fn spend_reset_code(&mut self, code: &Sha256Hash) -> sqlx::Result<bool> {
        let id = self.account.id.0;
        let spend = sqlx::query("DELETE FROM reset_links WHERE account_id = $1 AND code_hash = $2");
        let spent = spend.bind(id).bind(&code[..]).execute(&mut *self.tx);
        if spent.await?.rows_affected() == 0 {
            return Ok(false);
        }
        self.set_recovery_codes(&[]).await.map(|()| true)
    }
}
