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
        let signed_in = self.start_session(caller, &account).await?;
        signed_in.ok_or(ServiceError::WrongCredentials)
    }

    /// `None` if the account has been deleted or its password changed since it was read.
    pub(super) async fn start_session(
        &self,
        caller: Caller,
        account: &Account,
    ) -> ServiceResult<Option<(SessionToken, AccountSummary)>> {
        let session = NewSession::new(caller.session, self.now());
        Ok(
            match self.database.start_session(account, &session).await? {
                Some(account) => Some((session.token, self.summary(account).await?)),
                None => None,
            },
        )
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
