//! Passkeys, and the challenges that wait for an answer.

use sqlx::AnyConnection;

use super::accounts::{AccountRow, select_account};
use super::locked_account::LockedAccount;
use super::{Database, StoreResult};
use crate::domain::account::{Account, AccountId};
use crate::domain::passkey::{
    CHALLENGE_LIFETIME, Ceremony, Challenge, MAX_PASSKEYS, Passkey, PasskeyError, Purpose,
};
use crate::domain::time::Timestamp;

/// webauthn_rp 0.3's encoding of a public key and its state.
const FORMAT: i64 = 1;

impl Database {
    pub(crate) async fn store_challenge(
        &self,
        ceremony: &Ceremony,
        purpose: Purpose,
        name: &str,
        now: Timestamp,
    ) -> StoreResult<()> {
        self.run(async {
            sqlx::query(
                "INSERT INTO passkey_challenges (challenge, purpose, name, ceremony, expires_at)
                 VALUES ($1, $2, $3, $4, $5)",
            )
            .bind(&ceremony.challenge[..])
            .bind(purpose.as_str())
            .bind(name)
            .bind(&ceremony.state[..])
            .bind((now + CHALLENGE_LIFETIME).0)
            .execute(&mut *self.writers.acquire().await?)
            .await
            .map(drop)
        })
        .await
    }

    /// Gives the name and the ceremony's state, to one caller only.
    pub(crate) async fn take_challenge(
        &self,
        challenge: Challenge,
        purpose: Purpose,
        now: Timestamp,
    ) -> StoreResult<Option<(String, Vec<u8>)>> {
        self.run(async {
            let taken = sqlx::query_as(
                "DELETE FROM passkey_challenges
                 WHERE challenge = $1 AND purpose = $2 AND expires_at > $3
                 RETURNING name, ceremony",
            )
            .bind(&challenge[..])
            .bind(purpose.as_str())
            .bind(now.0)
            .fetch_all(&mut *self.writers.acquire().await?)
            .await;
            Ok(taken?.pop())
        })
        .await
    }

    /// Oldest first.
    pub(crate) async fn passkeys(&self, id: AccountId) -> StoreResult<Vec<Passkey>> {
        self.run(async { passkeys(&mut *self.readers.acquire().await?, id).await })
            .await
    }

    pub(crate) async fn account_of_passkey(&self, id: &[u8]) -> StoreResult<Option<Account>> {
        let select = select_account!("WHERE id = (SELECT account_id FROM passkeys WHERE id = $1)");
        self.run(async {
            let row: Option<AccountRow> = sqlx::query_as(select)
                .bind(id)
                .fetch_optional(&mut *self.readers.acquire().await?)
                .await?;
            Ok(row.map(Account::from))
        })
        .await
    }

    /// False if the passkey has been removed meanwhile.
    pub(crate) async fn note_passkey_use(
        &self,
        id: &[u8],
        state: &[u8],
        now: Timestamp,
    ) -> StoreResult<bool> {
        self.run(async {
            let noted = sqlx::query("UPDATE passkeys SET state = $2, used_at = $3 WHERE id = $1")
                .bind(id)
                .bind(state)
                .bind(now.0)
                .execute(&mut *self.writers.acquire().await?)
                .await?;
            Ok(noted.rows_affected() == 1)
        })
        .await
    }

    pub(crate) async fn add_passkey(
        &self,
        passkey: &Passkey,
    ) -> StoreResult<Result<(), PasskeyError>> {
        self.run(async {
            let mut connection = self.writers.acquire().await?;
            let Some(mut locked) = connection.lock(passkey.account).await? else {
                return Ok(Err(PasskeyError::Unknown));
            };
            if passkeys(&mut locked.tx, passkey.account).await?.len() >= MAX_PASSKEYS {
                return Ok(Err(PasskeyError::TooMany));
            }
            locked.add_passkey(passkey).await?;
            locked.commit().await.map(|_| Ok(()))
        })
        .await
    }

    /// Under the account's lock, so that two removals at once cannot take the last two.
    pub(crate) async fn remove_passkey(
        &self,
        account: AccountId,
        id: &[u8],
    ) -> StoreResult<Result<(), PasskeyError>> {
        self.run(async {
            let mut connection = self.writers.acquire().await?;
            let Some(mut locked) = connection.lock(account).await? else {
                return Ok(Err(PasskeyError::Unknown));
            };
            let all = passkeys(&mut locked.tx, account).await?;
            if all.iter().all(|passkey| passkey.id != id) {
                return Ok(Err(PasskeyError::Unknown));
            }
            if all.len() == 1 && !locked.account.has_password() {
                return Ok(Err(PasskeyError::LastWayIn));
            }
            let delete = sqlx::query("DELETE FROM passkeys WHERE id = $1").bind(id);
            delete.execute(&mut *locked.tx).await?;
            locked.commit().await.map(|_| Ok(()))
        })
        .await
    }
}

impl LockedAccount<'_> {
    pub async fn remove_passkeys(&mut self) -> sqlx::Result<()> {
        let delete = sqlx::query("DELETE FROM passkeys WHERE account_id = $1");
        delete
            .bind(self.account.id.0)
            .execute(&mut *self.tx)
            .await
            .map(drop)
    }

    pub async fn add_passkey(&mut self, passkey: &Passkey) -> sqlx::Result<()> {
        sqlx::query(
            "INSERT INTO passkeys
                 (id, account_id, label, created_at, used_at, format, public_key, state)
             VALUES ($1, $2, $3, $4, $4, $5, $6, $7)",
        )
        .bind(&passkey.id[..])
        .bind(self.account.id.0)
        .bind(&passkey.label)
        .bind(passkey.created_at.0)
        .bind(FORMAT)
        .bind(&passkey.public_key[..])
        .bind(&passkey.state[..])
        .execute(&mut *self.tx)
        .await
        .map(drop)
    }
}

async fn passkeys(
    connection: &mut AnyConnection,
    account: AccountId,
) -> sqlx::Result<Vec<Passkey>> {
    let rows = sqlx::query_as(
        "SELECT id, label, created_at, used_at, public_key, state FROM passkeys
         WHERE account_id = $1 ORDER BY created_at, id",
    );
    let passkey = |(id, label, created_at, used_at, public_key, state)| Passkey {
        id,
        account,
        label,
        created_at: Timestamp(created_at),
        used_at: Timestamp(used_at),
        public_key,
        state,
    };
    let rows = rows.bind(account.0).fetch_all(connection).await?;
    Ok(rows.into_iter().map(passkey).collect())
}
