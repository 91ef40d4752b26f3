//! Checking a password or a recovery code, no faster than guessing can be allowed.

use std::time::Duration;

use serde_json::Value;

use super::{Caller, ServiceError, ServiceResult, Services};
use crate::domain::account::Account;
use crate::domain::name::NameKey;
use crate::domain::passkey::{PasskeyError, RelyingParty};
use crate::domain::password::Password;
use crate::domain::rate_limit::{RateLimit, Throttle};
use crate::domain::secrets::RecoveryCode;

/// A school shares one address, and a class mistypes a great deal in its first minute. Over
/// hours, the interval alone sets the pace of guessing.
const PASSWORDS_BY_ADDRESS: RateLimit = RateLimit {
    name: "passwords from",
    burst: 300,
    interval: Duration::from_secs(15),
};
/// Counted apart, so that mistyped passwords do not bar the way to a new one.
const CODES_BY_ADDRESS: RateLimit = RateLimit {
    name: "recovery codes from",
    burst: 40,
    ..PASSWORDS_BY_ADDRESS
};
const SIGN_IN: RateLimit = RateLimit {
    name: "sign-in to",
    burst: 10,
    interval: Duration::from_secs(60),
};
/// These two are counted apart, so that a stranger's guesses at signing in stop neither.
const RECOVERY: RateLimit = RateLimit {
    name: "recovery of",
    ..SIGN_IN
};
const CONFIRMATION: RateLimit = RateLimit {
    name: "confirmation by",
    ..SIGN_IN
};

/// What shows that the owner of an account is at the device.
pub enum Proof {
    Password(String),
    Passkey(RelyingParty, Value),
}

impl Services {
    /// The account, if this is its name and password.
    pub(super) async fn check_credentials(
        &self,
        caller: Caller,
        name: &str,
        password: &str,
    ) -> ServiceResult<Account> {
        let key = NameKey::new(name);
        let throttles = [
            PASSWORDS_BY_ADDRESS.on(caller.network),
            SIGN_IN.on(key.as_str()),
        ];
        self.throttled_guess(throttles, ServiceError::WrongCredentials, async {
            let account = self.database.account_named(&key).await?;
            let Some(account) = account.filter(Account::has_password) else {
                // A name that has no password takes as long as a wrong password.
                return self
                    .hash_password(Password::attempt(password))
                    .await
                    .map(|_| None);
            };
            Ok(self
                .is_password_of(&account, password)
                .await?
                .then_some(account))
        })
        .await
    }

    /// The account, if this is its name and one of its unspent codes, or the host's.
    pub(super) async fn check_recovery_code(
        &self,
        caller: Caller,
        name: &str,
        code: &RecoveryCode,
    ) -> ServiceResult<Account> {
        let key = NameKey::new(name);
        let throttles = [
            CODES_BY_ADDRESS.on(caller.network),
            RECOVERY.on(key.as_str()),
        ];
        self.throttled_guess(throttles, ServiceError::WrongRecoveryCode, async {
            let Some(account) = self.database.account_named(&key).await? else {
                return Ok(None);
            };
            let mut codes = self.database.recovery_codes(account.id).await?;
            codes.extend(self.database.reset_code(account.id, self.now()).await?);
            Ok(codes.contains(&code.hash().to_vec()).then_some(account))
        })
        .await
    }

    /// A session alone, perhaps on a borrowed device, must not be enough to take over an account.
    pub(super) async fn confirm(
        &self,
        caller: Caller,
        account: &Account,
        proof: &Proof,
    ) -> ServiceResult<()> {
        let (site, assertion) = match proof {
            Proof::Password(typed) => return self.confirm_password(caller, account, typed).await,
            Proof::Passkey(site, assertion) => (site, assertion),
        };
        match self.check_passkey(caller, site, assertion).await {
            Ok(owner) if owner.id == account.id => Ok(()),
            Ok(_) | Err(ServiceError::Passkey(PasskeyError::Unknown)) => {
                Err(PasskeyError::Refused("it is not this account's".into()).into())
            }
            Err(error) => Err(error),
        }
    }

    async fn confirm_password(
        &self,
        caller: Caller,
        account: &Account,
        password: &str,
    ) -> ServiceResult<()> {
        let throttles = [
            PASSWORDS_BY_ADDRESS.on(caller.network),
            CONFIRMATION.on(account.id),
        ];
        self.throttled_guess(throttles, ServiceError::WrongPassword, async {
            Ok(self.is_password_of(account, password).await?.then_some(()))
        })
        .await
    }

    pub(super) async fn hash_password(&self, password: Password) -> ServiceResult<String> {
        let hasher = self.hasher.clone();
        let hashed = self.hashes.run(move || password.hash(&hasher)).await?;
        hashed.map_err(ServiceError::internal)
    }

    async fn is_password_of(&self, account: &Account, typed: &str) -> ServiceResult<bool> {
        let (password, hash) = (Password::attempt(typed), account.password_hash.clone());
        let hasher = self.hasher.clone();
        self.hashes
            .run(move || password.matches(&hash, &hasher))
            .await
    }

    /// Counts the guess before it is checked, so that many at once gain nothing, and takes it back
    /// unless it was wrong.
    async fn throttled_guess<T>(
        &self,
        throttles: [Throttle; 2],
        if_wrong: ServiceError,
        check: impl Future<Output = ServiceResult<Option<T>>>,
    ) -> ServiceResult<T> {
        // Few are counted at a time, or a crowd of right passwords would use up the limit.
        let _permits = self.guesses.acquire().await?;
        self.throttle(&throttles).await?;
        let checked = check.await;
        if !matches!(checked, Ok(None)) {
            self.database.refund_attempt(&throttles).await?;
        }
        checked?.ok_or(if_wrong)
    }
}
