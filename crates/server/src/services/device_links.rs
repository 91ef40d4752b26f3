//! Signing in one device from another.

use std::time::Duration;

use super::accounts::AccountSummary;

use super::{Caller, ServiceError, ServiceResult, Services};
use crate::domain::account::Account;
use crate::domain::device_link::{DeviceLink, LinkCode, random_digits};
use crate::domain::rate_limit::RateLimit;
use crate::domain::secrets::{SessionToken, Sha256Hash};
use crate::domain::session::NewSession;

/// A device that waits asks once a second.
const LINK_REQUESTS: RateLimit = RateLimit {
    name: "device links of",
    burst: 300,
    interval: Duration::from_millis(500),
};

pub enum LinkAnswer {
    Waiting { name: String, digits: String },
    SignedIn(SessionToken, AccountSummary),
}

fn session_of(caller: Caller) -> ServiceResult<Sha256Hash> {
    caller.session.ok_or(ServiceError::NotSignedIn)
}

impl Services {
    pub async fn offer_link(&self, caller: Caller, account: &Account) -> ServiceResult<LinkCode> {
        let (code, now) = (LinkCode::random(), self.now());
        self.limiter.count(&LINK_REQUESTS.on(account.id), now)?;
        (self
            .database
            .offer_link(&session_of(caller)?, &code.hash(), now))
        .await?;
        Ok(code)
    }

    pub async fn offered_link(&self, caller: Caller) -> ServiceResult<DeviceLink> {
        let link = (self.database.offered_link(&session_of(caller)?, self.now())).await?;
        link.ok_or(ServiceError::NoSuchLink)
    }

    pub async fn approve_link(&self, caller: Caller, digits: &str) -> ServiceResult<()> {
        let session = session_of(caller)?;
        let approved = digits.bytes().all(|byte| byte.is_ascii_digit())
            && (self.database.approve_link(&session, digits, self.now())).await?;
        approved.then_some(()).ok_or(ServiceError::NoSuchLink)
    }

    pub async fn withdraw_link(&self, caller: Caller) -> ServiceResult<()> {
        Ok(self.database.withdraw_link(&session_of(caller)?).await?)
    }

    /// The new device asks, and asks again with the same secret until the other has confirmed.
    pub async fn follow_link(
        &self,
        caller: Caller,
        code: &LinkCode,
        secret: &SessionToken,
    ) -> ServiceResult<LinkAnswer> {
        let (code, secret, now) = (code.hash(), secret.hash(), self.now());
        let digits = random_digits();
        let claim = self.database.claim_link(&code, &secret, &digits, now);
        let claimed = self.look_up_code(caller, claim).await?;
        let (account, link) = claimed.ok_or(ServiceError::NoSuchLink)?;

        self.limiter.count(&LINK_REQUESTS.on(account.id), now)?;
        if !link.approved {
            let (name, digits) = (account.name, link.digits.unwrap_or_default());
            return Ok(LinkAnswer::Waiting { name, digits });
        }
        let session = NewSession::new(caller.session, now);
        let account = self.database.spend_link(&account, &code, &session).await?;
        let summary = self.summary(account.ok_or(ServiceError::NoSuchLink)?);
        Ok(LinkAnswer::SignedIn(session.token, summary.await?))
    }
}
