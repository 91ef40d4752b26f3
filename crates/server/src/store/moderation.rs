//! What the host can do to an account.

use super::Database;
use super::accounts::Locked;
use crate::error::{Context, Error};
use crate::name::{Name, NameKey};

impl Database {
    /// Gives an account another name, under the rules that hold at sign-up.
    pub async fn rename_account(&self, name: &str, new_name: &str) -> Result<(), Error> {
        let attempt = format!("cannot rename {name:?} to {new_name:?}");
        let new_name = Name::new(new_name).context(&attempt)?;
        let mut locked = self.lock_named(name).await?;
        let renamed = sqlx::query("UPDATE accounts SET name = $2, name_key = $3 WHERE id = $1")
            .bind(locked.account.id.0)
            .bind(new_name.as_str())
            .bind(new_name.key().as_str())
            .execute(&mut *locked.tx)
            .await;
        if matches!(&renamed, Err(sqlx::Error::Database(error)) if error.is_unique_violation()) {
            return Err("another account has that name").context(attempt);
        }
        renamed.context(&attempt)?;
        locked.commit().await.map(drop).context(attempt)
    }

    /// Takes an account off the leaderboards and hides its profile, or undoes that.
    /// A hidden account can still sign in and earn points.
    pub async fn set_account_hidden(&self, name: &str, hidden: bool) -> Result<(), Error> {
        let attempt = format!("cannot change {name:?}");
        let mut locked = self.lock_named(name).await?;
        locked.set_hidden(hidden).await.context(&attempt)?;
        locked.commit().await.map(drop).context(attempt)
    }

    /// Deletes an account and its wins for good. Their seeds stay spent.
    pub async fn remove_account(&self, name: &str) -> Result<(), Error> {
        let locked = self.lock_named(name).await?;
        locked
            .delete()
            .await
            .context(format!("cannot remove {name:?}"))
    }

    async fn lock_named(&self, name: &str) -> Result<Locked, Error> {
        let attempt = format!("cannot look up {name:?}");
        let missing = || Error::new(format_args!("no account is named {name:?}"));
        let account = self.account_named(&NameKey::new(name)).await;
        let id = account.context(&attempt)?.ok_or_else(missing)?.id;
        self.lock(id).await.context(attempt)?.ok_or_else(missing)
    }
}
