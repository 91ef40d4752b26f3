//! Accounts, their passwords and their recovery codes.
//!
//! A change that is given the account as it was `seen` gives `None`, and changes nothing, if the
//! account has been deleted or its password changed since.

use super::locked_account::LockedAccount;
use super::{Database, StoreResult};
use crate::domain::account::{Account, AccountId, FirstCredential};
use crate::domain::name::{Name, NameConflict, NameKey};
use crate::domain::secrets::Sha256Hash;
use crate::domain::session::NewSession;
use crate::domain::time::{Clock, Timestamp};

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
            created_at: Timestamp(created_at),
        }
    }
}

impl Database {
    pub(crate) async fn create_account(
        &self,
        name: &Name,
        credential: FirstCredential,
        session: &NewSession,
    ) -> StoreResult<Result<Account, NameConflict>> {
        let (id, password_hash) = match &credential {
            FirstCredential::Password { hash, .. } => (AccountId::random(), hash.clone()),
            FirstCredential::Passkey(passkey) => (passkey.account, String::new()),
        };
        let account = Account {
            id,
            name: name.as_str().to_owned(),
            password_hash,
            hidden: false,
            created_at: session.created_at,
        };
        self.run(async {
            let mut connection = self.writers.acquire().await?;
            let backend = connection.backend;
            let mut tx = connection.begin_write().await?;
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
                return Ok(Err(NameConflict::Taken));
            }
            let mut locked = LockedAccount {
                tx,
                backend,
                account,
            };
            if let Err(conflict) = locked.store_skeleton(name).await? {
                return Ok(Err(conflict));
            }
            match &credential {
                FirstCredential::Password { recovery_codes, .. } => {
                    locked.set_recovery_codes(recovery_codes).await?
                }
                FirstCredential::Passkey(passkey) => locked.add_passkey(passkey).await?,
            }
            locked.add_session(session).await?;
            locked.commit().await.map(Ok)
        })
        .await
    }

    pub(crate) async fn account_named(&self, key: &NameKey) -> StoreResult<Option<Account>> {
        self.run(async {
            let row: Option<AccountRow> = sqlx::query_as(select_account!("WHERE name_key = $1"))
                .bind(key.as_str())
                .fetch_optional(&mut *self.readers.acquire().await?)
                .await?;
            Ok(row.map(Account::from))
        })
        .await
    }

    pub(crate) async fn recovery_codes(&self, id: AccountId) -> StoreResult<Vec<Vec<u8>>> {
        self.run(async {
            sqlx::query_scalar("SELECT code_hash FROM recovery_codes WHERE account_id = $1")
                .bind(id.0)
                .fetch_all(&mut *self.readers.acquire().await?)
                .await
        })
        .await
    }

    /// Leaves `session` as the account's only one.
    pub(crate) async fn change_password(
        &self,
        seen: &Account,
        password_hash: String,
        session: &NewSession,
    ) -> StoreResult<Option<Account>> {
        self.run(async {
            let mut connection = self.writers.acquire().await?;
            let Some(mut locked) = connection.lock_unchanged(seen).await? else {
                return Ok(None);
            };
            locked.set_password(password_hash).await?;
            locked.add_session(session).await?;
            locked.commit().await.map(Some)
        })
        .await
    }

    /// Like [`Self::change_password`], on the strength of a recovery code. `None` if that is spent.
    ///
    /// The passkeys go too, since an intruder may have added one.
    pub(crate) async fn recover_account(
        &self,
        id: AccountId,
        code: &Sha256Hash,
        password_hash: String,
        session: &NewSession,
    ) -> StoreResult<Option<Account>> {
        self.run(async {
            let mut connection = self.writers.acquire().await?;
            let Some(mut locked) = connection.lock(id).await? else {
                return Ok(None);
            };
            if !(locked.spend_recovery_code(code).await? || locked.spend_reset_code(code).await?) {
                return Ok(None);
            }
            locked.remove_passkeys().await?;
            locked.set_password(password_hash).await?;
            locked.add_session(session).await?;
            locked.commit().await.map(Some)
        })
        .await
    }

    pub(crate) async fn replace_recovery_codes(
        &self,
        seen: &Account,
        codes: &[Sha256Hash],
    ) -> StoreResult<Option<Account>> {
        self.run(async {
            let mut connection = self.writers.acquire().await?;
            let Some(mut locked) = connection.lock_unchanged(seen).await? else {
                return Ok(None);
            };
            locked.set_recovery_codes(codes).await?;
            locked.commit().await.map(Some)
        })
        .await
    }

    /// Comes before any deletion, so that no game goes on without its player or its organiser.
    pub(crate) async fn leave_play(&self, id: AccountId, clock: &Clock) -> StoreResult<()> {
        for summary in self.tournaments_of(id.into()).await? {
            if summary.is_organiser && !summary.is_over {
                self.delete_tournament(&summary.id, clock).await?;
            }
        }
        self.leave_games(id.into(), clock).await
    }

    pub(crate) async fn delete_account(&self, seen: &Account) -> StoreResult<Option<Account>> {
        self.run(async {
            match self.writers.acquire().await?.lock_unchanged(seen).await? {
                Some(locked) => locked.delete().await.map(Some),
                None => Ok(None),
            }
        })
        .await
    }
}
