//! Signing up and in with a passkey, and adding and removing them.

use std::time::Duration;

use serde_json::Value;

use super::accounts::{AccountSummary, SIGN_UPS};
use super::{Caller, Proof, ServiceError, ServiceResult, Services};
use crate::domain::account::{Account, AccountId, FirstCredential};
use crate::domain::label::Label;
use crate::domain::name::Name;
use crate::domain::passkey::{
    Assertion, Ceremony, Challenge, NewCredential, Passkey, PasskeyError, Purpose, RelyingParty,
};
use crate::domain::rate_limit::RateLimit;
use crate::domain::secrets::SessionToken;
use crate::domain::session::NewSession;

/// Each costs a write. Enough for a whole school behind one address.
const CEREMONY_STEPS: RateLimit = RateLimit {
    name: "passkey requests from",
    burst: 5000,
    interval: Duration::from_secs(1),
};

/// What a browser sends to register a passkey.
pub struct Registering<'a> {
    pub site: &'a RelyingParty,
    pub credential: &'a Value,
    pub label: &'a str,
}

impl Services {
    /// Refuses a name that is taken now, before the device has made a passkey for it.
    pub async fn begin_passkey_sign_up(
        &self,
        caller: Caller,
        site: &RelyingParty,
        name: &str,
    ) -> ServiceResult<Value> {
        let name = Name::new(name)?;
        self.database.check_name(&name).await??;
        let ceremony = site.begin_registration(AccountId::random(), name.as_str(), &[])?;
        (self.challenge(caller, ceremony, Purpose::SignUp, name.as_str())).await
    }

    pub async fn sign_up_with_passkey(
        &self,
        caller: Caller,
        form: Registering<'_>,
    ) -> ServiceResult<(SessionToken, AccountSummary)> {
        let (name, passkey) = self.register(caller, form, Purpose::SignUp).await?;
        self.throttle(&[SIGN_UPS.on(caller.network)]).await?;
        let (name, credential) = (Name::new(&name)?, FirstCredential::Passkey(passkey));
        let session = NewSession::new(caller.session, self.now());
        let created = self.database.create_account(&name, credential, &session);
        let account = created.await??;
        Ok((session.token, self.summary(account).await?))
    }

    /// For signing in, and for a [`Proof`].
    pub async fn begin_passkey_proof(
        &self,
        caller: Caller,
        site: &RelyingParty,
    ) -> ServiceResult<Value> {
        (self.challenge(caller, site.begin_authentication()?, Purpose::Prove, "")).await
    }

    pub async fn sign_in_with_passkey(
        &self,
        caller: Caller,
        site: &RelyingParty,
        assertion: &Value,
    ) -> ServiceResult<(SessionToken, AccountSummary)> {
        let account = self.check_passkey(caller, site, assertion).await?;
        let signed_in = self.start_session(caller, &account).await?;
        signed_in.ok_or(PasskeyError::Unknown.into())
    }

    pub async fn begin_adding_passkey(
        &self,
        caller: Caller,
        site: &RelyingParty,
        account: &Account,
        proof: &Proof,
    ) -> ServiceResult<Value> {
        self.confirm(caller, account, proof).await?;
        let existing = self.passkeys(account).await?;
        let ceremony = site.begin_registration(account.id, &account.name, &existing)?;
        self.challenge(caller, ceremony, Purpose::Add, "").await
    }

    pub async fn add_passkey(
        &self,
        caller: Caller,
        account: &Account,
        form: Registering<'_>,
    ) -> ServiceResult<()> {
        let (_, passkey) = self.register(caller, form, Purpose::Add).await?;
        if passkey.account != account.id {
            return Err(ServiceError::WrongAccount);
        }
        Ok(self.database.add_passkey(&passkey).await??)
    }

    pub async fn passkeys(&self, account: &Account) -> ServiceResult<Vec<Passkey>> {
        Ok(self.database.passkeys(account.id).await?)
    }

    pub async fn remove_passkey(
        &self,
        caller: Caller,
        account: &Account,
        proof: &Proof,
        id: &[u8],
    ) -> ServiceResult<()> {
        self.confirm(caller, account, proof).await?;
        Ok(self.database.remove_passkey(account.id, id).await??)
    }

    /// The account whose passkey has answered an open challenge.
    pub(super) async fn check_passkey(
        &self,
        caller: Caller,
        site: &RelyingParty,
        assertion: &Value,
    ) -> ServiceResult<Account> {
        let (challenge, answer) = Assertion::read(assertion)?;
        let (_, state) = self.take(caller, challenge, Purpose::Prove).await?;
        let id = answer.passkey_id();
        let account = self.database.account_of_passkey(&id).await?;
        let account = account.ok_or(PasskeyError::Unknown)?;
        let passkeys = self.passkeys(&account).await?;
        let passkey = passkeys.iter().find(|passkey| passkey.id == id);
        let state =
            site.finish_authentication(&state, &answer, passkey.ok_or(PasskeyError::Unknown)?)?;
        let noted = self.database.note_passkey_use(&id, &state, self.now());
        (noted.await?.then_some(account)).ok_or(PasskeyError::Unknown.into())
    }

    /// Also gives the name that was stored with the challenge.
    async fn register(
        &self,
        caller: Caller,
        form: Registering<'_>,
        purpose: Purpose,
    ) -> ServiceResult<(String, Passkey)> {
        let label = Label::new(form.label)?.into_string();
        let (challenge, answer) = NewCredential::read(form.credential)?;
        let (name, state) = self.take(caller, challenge, purpose).await?;
        let passkey = (form.site).finish_registration(&state, &answer, label, self.now())?;
        // An authenticator makes up a new id each time. Only a forger sends one that is in use.
        match self.database.account_of_passkey(&passkey.id).await? {
            Some(_) => Err(PasskeyError::Refused("its id is in use".into()).into()),
            None => Ok((name, passkey)),
        }
    }

    async fn challenge(
        &self,
        caller: Caller,
        ceremony: Ceremony,
        purpose: Purpose,
        name: &str,
    ) -> ServiceResult<Value> {
        let now = self.now();
        self.limiter
            .count(&CEREMONY_STEPS.on(caller.network), now)?;
        (self.database.store_challenge(&ceremony, purpose, name, now)).await?;
        Ok(ceremony.options)
    }

    async fn take(
        &self,
        caller: Caller,
        challenge: Challenge,
        purpose: Purpose,
    ) -> ServiceResult<(String, Vec<u8>)> {
        let now = self.now();
        self.limiter
            .count(&CEREMONY_STEPS.on(caller.network), now)?;
        let taken = self.database.take_challenge(challenge, purpose, now);
        Ok(taken.await?.ok_or(PasskeyError::StaleChallenge)?)
    }
}
