//! Changing a password, and getting by without the old one.

use super::accounts::AccountSummary;
use super::{Caller, Proof, ServiceError, ServiceResult, Services};
use crate::domain::account::Account;
use crate::domain::password::Password;
use crate::domain::secrets::{RecoveryCode, SessionToken};
use crate::domain::session::NewSession;

impl Services {
    /// Ends all of the account's sessions, and gives the caller a new one.
    pub async fn change_password(
        &self,
        caller: Caller,
        account: &Account,
        proof: &Proof,
        new_password: &str,
    ) -> ServiceResult<SessionToken> {
        let new_password = Password::choose(new_password)?;
        self.confirm(caller, account, proof).await?;
        let hash = self.hash_password(new_password).await?;
        let session = NewSession::new(caller.session, self.now());
        let changed = self.database.change_password(account, hash, &session);
        changed.await?.ok_or(ServiceError::NotSignedIn)?;
        Ok(session.token)
    }

    pub async fn renew_recovery_codes(
        &self,
        caller: Caller,
        account: &Account,
        proof: &Proof,
    ) -> ServiceResult<Vec<RecoveryCode>> {
        self.confirm(caller, account, proof).await?;
        let (codes, hashes) = RecoveryCode::random_set();
        let replaced = self.database.replace_recovery_codes(account, &hashes);
        replaced.await?.ok_or(ServiceError::NotSignedIn)?;
        Ok(codes)
    }

    /// Like [`Self::change_password`], and spends the code.
    pub async fn recover(
        &self,
        caller: Caller,
        name: &str,
        code: &RecoveryCode,
        new_password: &str,
    ) -> ServiceResult<(SessionToken, AccountSummary)> {
        let new_password = Password::choose(new_password)?;
        let id = self.check_recovery_code(caller, name, code).await?.id;
        let hash = self.hash_password(new_password).await?;
        let (code, session) = (code.hash(), NewSession::new(caller.session, self.now()));
        let recovered = self.database.recover_account(id, &code, hash, &session);
        let account = recovered.await?.ok_or(ServiceError::WrongRecoveryCode)?;
        Ok((session.token, self.summary(account).await?))
    }
}
