//! What the host can do to an account.

use super::Database;
use crate::config::PublicUrl;
use crate::domain::account::Account;
use crate::domain::name::{Name, NameConflict, NameKey};
use crate::domain::secrets::RecoveryCode;
use crate::error::{Context, Error};

impl Database {
    /// Gives an account another name, under the rules that hold at sign-up.
    pub async fn rename_account(&self, name: &str, new_name: &str) -> Result<(), Error> {
        let attempt = format!("cannot rename {name:?} to {new_name:?}");
        let new_name = Name::new(new_name).context(&attempt)?;
        let id = self.existing_account(name).await?.id;
        let renamed = self.run(async {
            let mut connection = self.writers.acquire().await?;
            let Some(mut locked) = connection.lock(id).await? else {
                return Ok(None);
            };
            let renamed = locked.rename(&new_name).await?;
            if renamed.is_ok() {
                locked.commit().await?;
            }
            Ok(Some(renamed))
        });
        let renamed = renamed.await.context(&attempt)?;
        match renamed.ok_or_else(|| missing(name))? {
            Ok(()) => Ok(()),
            Err(NameConflict::Taken) => Err("another account has that name"),
            Err(NameConflict::Lookalike) => Err("another account's name looks the same"),
        }
        .context(attempt)
    }

    /// Takes an account off the leaderboards and hides its profile from others, or undoes that.
    /// A hidden account can still sign in and earn points.
    pub async fn set_account_hidden(&self, name: &str, hidden: bool) -> Result<(), Error> {
        let id = self.existing_account(name).await?.id;
        let changed = self.run(async {
            let mut connection = self.writers.acquire().await?;
            let Some(mut locked) = connection.lock(id).await? else {
                return Ok(None);
            };
            locked.set_hidden(hidden).await?;
            locked.commit().await.map(Some)
        });
        let changed = changed.await.context(format!("cannot change {name:?}"))?;
        changed.map(drop).ok_or_else(|| missing(name))
    }

    /// Deletes an account and its wins for good. Their seeds stay spent. It resigns its games,
    /// and those of the tournaments that it organises are aborted.
    pub async fn remove_account(&self, name: &str) -> Result<(), Error> {
        let id = self.existing_account(name).await?.id;
        let left = self.leave_play(id, &self.clock()).await;
        left.context(format!("cannot end the games of {name:?}"))?;
        let removed = self.run(async {
            match self.writers.acquire().await?.lock(id).await? {
                Some(locked) => locked.delete().await.map(Some),
                None => Ok(None),
            }
        });
        let removed = removed.await.context(format!("cannot remove {name:?}"))?;
        removed.map(drop).ok_or_else(|| missing(name))
    }

    /// A link to the app at `site`, with which whoever has it chooses a new password for the account.
    ///
    /// It works once, within 24 hours, and replaces an earlier one. Using it signs out every
    /// device and removes the account's passkeys and recovery codes.
    pub async fn reset_link(&self, name: &str, site: &PublicUrl) -> Result<String, Error> {
        let attempt = format!("cannot make a link for {name:?}");
        let (account, code) = (self.existing_account(name).await?, RecoveryCode::random());
        let stored = self
            .store_reset_code(account.id, &code.hash(), self.clock()())
            .await;
        stored.context(&attempt)?;
        let link = format!(
            "{}/#/account/reset/{}/{}",
            site.origin(),
            account.name,
            code.0
        );
        Ok(url::Url::parse(&link).context(attempt)?.into())
    }

    async fn existing_account(&self, name: &str) -> Result<Account, Error> {
        let found = self.account_named(&NameKey::new(name)).await;
        found
            .context(format!("cannot look up {name:?}"))?
            .ok_or_else(|| missing(name))
    }
}

fn missing(name: &str) -> Error {
    Error::new(format_args!("no account is named {name:?}"))
}
