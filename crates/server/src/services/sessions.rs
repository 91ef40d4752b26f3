//! Signing in and out.

use super::accounts::AccountSummary;
use super::{Caller, ServiceError, ServiceResult, Services};
use crate::domain::account::Account;
use crate::domain::secrets::SessionToken;
use crate::domain::session::NewSession;

impl Services {
    /// The account that the caller is signed in to, if any.
    pub async fn authenticate(&self, caller: Caller) -> ServiceResult<Option<Account>> {
        let Some(token) = &caller.session else {
            return Ok(None);
        };
        Ok(self.database.account_of_session(token, self.now()).await?)
    }

    pub async fn sign_in(
        &self,
        caller: Caller,
        name: &str,
        password: &str,
    ) -> ServiceResult<(SessionToken, AccountSummary)> {
        let account = self.check_credentials(caller, name, password).await?;
        let session = NewSession::new(caller.session, self.now());
        let account = self.database.start_session(&account, &session).await?;
        let account = account.ok_or(ServiceError::WrongCredentials)?;
        Ok((session.token, self.summary(account).await?))
    }

    pub async fn sign_out(&self, caller: Caller) -> ServiceResult<()> {
        if let Some(token) = &caller.session {
            self.database.end_session(token).await?;
        }
        Ok(())
    }

    pub async fn sign_out_everywhere(&self, account: &Account) -> ServiceResult<()> {
        Ok(self.database.end_all_sessions(account.id).await?)
    }
}
