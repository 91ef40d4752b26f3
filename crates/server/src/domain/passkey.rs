//! Passkeys, and the WebAuthn ceremonies that make and use them.

use std::fmt::Display;
use std::time::Duration;

use serde_json::{Value, json};
use url::Url;
use webauthn_rp::bin::{Decode, Encode};
use webauthn_rp::request::auth::AuthenticationVerificationOptions;
use webauthn_rp::request::register::{
    CredProtect, Nickname, PublicKeyCredentialUserEntity, RegistrationVerificationOptions,
    UserHandle, Username,
};
use webauthn_rp::request::{AsciiDomain, PublicKeyCredentialDescriptor, RpId, TimedCeremony};
use webauthn_rp::response::register::{DynamicState, StaticState};
use webauthn_rp::response::{AuthTransports, CredentialId, SentChallenge};
use webauthn_rp::{
    AuthenticatedCredential, DiscoverableAuthentication, DiscoverableAuthenticationServerState,
    DiscoverableCredentialRequestOptions, PublicKeyCredentialCreationOptions, Registration,
    RegistrationServerState,
};

use super::account::AccountId;
use super::time::Timestamp;

pub const CHALLENGE_LIFETIME: Duration = Duration::from_secs(5 * 60);
pub const MAX_PASSKEYS: usize = 50;
/// An authenticator knows an account by the bytes of its id.
const HANDLE_BYTES: usize = size_of::<AccountId>();

#[derive(Debug, thiserror::Error)]
pub enum PasskeyError {
    #[error("Passkeys need HTTPS and a domain name, or localhost.")]
    Unavailable,
    #[error("The challenge has been used, has expired, or was given for something else.")]
    StaleChallenge,
    #[error("No account here has this passkey.")]
    Unknown,
    #[error("The passkey was refused: {0}.")]
    Refused(String),
    #[error("An account may have at most {MAX_PASSKEYS} passkeys.")]
    TooMany,
    #[error("This is the only way in. Add a password or another passkey first.")]
    LastWayIn,
}

fn refused(cause: impl Display) -> PasskeyError {
    // The cause may quote the client's text, at any length.
    PasskeyError::Refused(cause.to_string().chars().take(200).collect())
}

pub struct Passkey {
    pub id: Vec<u8>,
    pub account: AccountId,
    pub label: String,
    pub created_at: Timestamp,
    pub used_at: Timestamp,
    pub public_key: Vec<u8>,
    pub state: Vec<u8>,
}

/// A challenge serves only the purpose that it was given for.
#[derive(Clone, Copy)]
pub enum Purpose {
    SignUp,
    Add,
    Prove,
}

impl Purpose {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::SignUp => "sign-up",
            Self::Add => "add",
            Self::Prove => "prove",
        }
    }
}

pub type Challenge = [u8; 16];

/// A ceremony that has begun: `options` go to the browser, and `state` waits for its answer.
pub struct Ceremony {
    pub challenge: Challenge,
    pub options: Value,
    pub state: Vec<u8>,
}

/// The site that passkeys belong to.
pub struct RelyingParty {
    id: RpId,
    origin: String,
}

impl RelyingParty {
    pub fn at(origin: &str) -> Result<Self, PasskeyError> {
        let url = Url::parse(origin).map_err(|_| PasskeyError::Unavailable)?;
        let is_secure = |domain: &&str| url.scheme() == "https" || *domain == "localhost";
        let domain = url.domain().filter(is_secure);
        let domain = domain.and_then(|domain| AsciiDomain::try_from(domain.to_owned()).ok());
        Ok(Self {
            id: RpId::Domain(domain.ok_or(PasskeyError::Unavailable)?),
            origin: url.origin().ascii_serialization(),
        })
    }

    /// An authenticator that holds one of `existing` will refuse to replace it.
    pub fn begin_registration(
        &self,
        account: AccountId,
        name: &str,
        existing: &[Passkey],
    ) -> Result<Ceremony, PasskeyError> {
        let Ok(handle) = UserHandle::decode(account.0.to_be_bytes());
        // The library's tables of letters are older than ours, and a name is only ever shown.
        let username = Username::try_from(name).or_else(|_| account.to_string().try_into());
        let user = PublicKeyCredentialUserEntity {
            name: username.map_err(refused)?,
            id: &handle,
            display_name: Nickname::try_from(name).ok(),
        };
        let excluded = existing.iter().filter_map(|passkey| {
            Some(PublicKeyCredentialDescriptor {
                id: CredentialId::<Vec<u8>>::decode(passkey.id.clone()).ok()?,
                transports: AuthTransports::decode(0).ok()?,
            })
        });
        let mut options =
            PublicKeyCredentialCreationOptions::passkey(&self.id, user, excluded.collect());
        // Enforced, it would shut out the many phones that lack the extension.
        options.extensions.cred_protect = CredProtect::None;
        let (state, options) = options.start_ceremony().map_err(refused)?;
        Ok(Ceremony {
            challenge: bytes(state.sent_challenge()),
            options: json!(options),
            state: state.encode().map_err(refused)?,
        })
    }

    pub fn finish_registration(
        &self,
        state: &[u8],
        answer: &NewCredential,
        label: String,
        now: Timestamp,
    ) -> Result<Passkey, PasskeyError> {
        let options = RegistrationVerificationOptions::<_, &str> {
            allowed_origins: &[self.origin.as_str()],
            error_on_unsolicited_extensions: false,
            ..Default::default()
        };
        let state = RegistrationServerState::<HANDLE_BYTES>::decode(state).map_err(refused)?;
        let made = state.verify(&self.id, &answer.0, &options);
        let (id, _, handle, public_key, state, _) = made.map_err(refused)?.into_parts();
        let (Ok(handle), Ok(public_key), Ok(state)) =
            (handle.encode(), public_key.encode(), state.encode());
        Ok(Passkey {
            id: id.as_ref().to_vec(),
            account: AccountId(i64::from_be_bytes(handle)),
            label,
            created_at: now,
            used_at: now,
            public_key,
            state: state.to_vec(),
        })
    }

    pub fn begin_authentication(&self) -> Result<Ceremony, PasskeyError> {
        let options = DiscoverableCredentialRequestOptions::passkey(&self.id);
        let (state, options) = options.start_ceremony().map_err(refused)?;
        Ok(Ceremony {
            challenge: bytes(state.sent_challenge()),
            options: json!(options),
            state: state.encode().map_err(refused)?,
        })
    }

    /// Gives the passkey's new `state`.
    pub fn finish_authentication(
        &self,
        state: &[u8],
        answer: &Assertion,
        passkey: &Passkey,
    ) -> Result<Vec<u8>, PasskeyError> {
        let options = AuthenticationVerificationOptions::<_, &str> {
            allowed_origins: &[self.origin.as_str()],
            error_on_unsolicited_extensions: false,
            ..Default::default()
        };
        let Ok(handle) = UserHandle::decode(passkey.account.0.to_be_bytes());
        let flags = passkey.state[..].try_into().map_err(refused)?;
        let mut credential = AuthenticatedCredential::new(
            answer.0.raw_id(),
            &handle,
            StaticState::decode(&passkey.public_key).map_err(refused)?,
            DynamicState::decode(flags).map_err(refused)?,
        )
        .map_err(refused)?;
        let state = DiscoverableAuthenticationServerState::decode(state).map_err(refused)?;
        (state.verify(&self.id, &answer.0, &mut credential, &options)).map_err(refused)?;
        let Ok(flags) = credential.dynamic_state().encode();
        Ok(flags.to_vec())
    }
}

fn bytes(challenge: SentChallenge) -> Challenge {
    challenge.0.to_be_bytes()
}

/// A browser's answer to a registration.
pub struct NewCredential(Registration);

impl NewCredential {
    pub fn read(json: &Value) -> Result<(Challenge, Self), PasskeyError> {
        let answer = Registration::from_json_relaxed(json.to_string().as_bytes());
        let answer = answer.map_err(refused)?;
        let challenge = answer.challenge_relaxed().map_err(refused)?;
        Ok((bytes(challenge), Self(answer)))
    }
}

/// A browser's answer to an authentication.
pub struct Assertion(DiscoverableAuthentication<HANDLE_BYTES>);

impl Assertion {
    pub fn read(json: &Value) -> Result<(Challenge, Self), PasskeyError> {
        let answer = DiscoverableAuthentication::from_json_relaxed(json.to_string().as_bytes());
        let answer = answer.map_err(refused)?;
        let challenge = answer.challenge_relaxed().map_err(refused)?;
        Ok((bytes(challenge), Self(answer)))
    }

    pub fn passkey_id(&self) -> Vec<u8> {
        self.0.raw_id().as_ref().to_vec()
    }
}
