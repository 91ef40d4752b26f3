//! Passkeys. Each use takes two requests: for a challenge, and with the browser's answer to it.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum_extra::extract::CookieJar;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::confirmation::Confirmation;
use super::me::Me;
use crate::domain::passkey::{self, RelyingParty};
use crate::http::Shared;
use crate::http::auth::{SignedIn, Site};
use crate::http::client::Client;
use crate::http::extract::{Body, PathParameter};
use crate::http::problem::Problem;
use crate::services::passkeys::Registering;

#[derive(Serialize, ToSchema)]
pub struct PasskeyChallenge {
    /// WebAuthn's options in their JSON form. They serve once, within five minutes.
    #[schema(value_type = HashMap<String, Value>)]
    options: Value,
}

#[derive(Deserialize, ToSchema)]
pub struct WantedName {
    name: String,
}

#[derive(Deserialize, ToSchema)]
pub struct NewPasskey {
    /// WebAuthn's `RegistrationResponseJSON`.
    credential: Value,
    /// What its owner will know it by, such as the kind of device.
    label: String,
}

impl NewPasskey {
    fn at<'a>(&'a self, site: &'a RelyingParty) -> Registering<'a> {
        Registering {
            site,
            credential: &self.credential,
            label: &self.label,
        }
    }
}

#[derive(Deserialize, ToSchema)]
pub struct PasskeyAnswer {
    /// WebAuthn's `AuthenticationResponseJSON`.
    passkey: Value,
}

#[derive(Serialize, ToSchema)]
pub struct Passkey {
    id: String,
    label: String,
    #[schema(format = DateTime)]
    created_at: String,
    #[schema(format = DateTime)]
    used_at: String,
}

impl From<&passkey::Passkey> for Passkey {
    fn from(passkey: &passkey::Passkey) -> Self {
        Self {
            id: hex::encode(&passkey.id),
            label: passkey.label.clone(),
            created_at: passkey.created_at.rfc3339(),
            used_at: passkey.used_at.rfc3339(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Passkeys {
    /// Oldest first.
    passkeys: Vec<Passkey>,
}

/// Begin to make an account with a passkey
#[utoipa::path(post, path = "/api/v1/accounts/passkey/challenge", tag = "passkeys", request_body = WantedName, responses(
    (status = 200, description = "For `navigator.credentials.create`", body = PasskeyChallenge),
    (status = 409, description = "`name-taken`, `no-passkeys-here`"),
    (status = 422, description = "`name-too-short`, `name-too-long`, `name-characters`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn begin_passkey_sign_up(
    State(app): Shared,
    client: Client,
    site: Site,
    Body(form): Body<WantedName>,
) -> Result<Json<PasskeyChallenge>, Problem> {
    let site = site.relying_party()?;
    let begun = (app.services).begin_passkey_sign_up(client.caller, &site, &form.name);
    let options = begun.await?;
    Ok(Json(PasskeyChallenge { options }))
}

/// Make an account with a passkey, and sign in
///
/// It has no password and no recovery codes until it asks for them.
#[utoipa::path(post, path = "/api/v1/accounts/passkey", tag = "passkeys", request_body = NewPasskey, responses(
    (status = 201, description = "Signed in", body = Me),
    (status = 403, description = "`stale-challenge`, `wrong-passkey`"),
    (status = 409, description = "`name-taken`, `no-passkeys-here`"),
    (status = 422, description = "For the label: `name-too-short`, `name-too-long`, `name-characters`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn sign_up_with_passkey(
    State(app): Shared,
    client: Client,
    site: Site,
    Body(form): Body<NewPasskey>,
) -> Result<(StatusCode, CookieJar, Json<Me>), Problem> {
    let site = site.relying_party()?;
    let signed_up = (app.services).sign_up_with_passkey(client.caller, form.at(&site));
    let (token, summary) = signed_up.await?;
    let cookie = client.set_session(token);
    Ok((StatusCode::CREATED, cookie, Json(summary.into())))
}

/// Begin to sign in with a passkey, or to confirm a change with one
#[utoipa::path(post, path = "/api/v1/session/passkey/challenge", tag = "passkeys", responses(
    (status = 200, description = "For `navigator.credentials.get`", body = PasskeyChallenge),
    (status = 409, description = "`no-passkeys-here`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn begin_passkey_proof(
    State(app): Shared,
    client: Client,
    site: Site,
) -> Result<Json<PasskeyChallenge>, Problem> {
    let site = site.relying_party()?;
    let options = (app.services.begin_passkey_proof(client.caller, &site)).await?;
    Ok(Json(PasskeyChallenge { options }))
}

/// Sign in with a passkey
#[utoipa::path(post, path = "/api/v1/session/passkey", tag = "passkeys", request_body = PasskeyAnswer, responses(
    (status = 200, description = "Signed in", body = Me),
    (status = 403, description = "`stale-challenge`, `wrong-passkey`"),
    (status = 404, description = "`no-such-passkey`"),
    (status = 409, description = "`no-passkeys-here`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn sign_in_with_passkey(
    State(app): Shared,
    client: Client,
    site: Site,
    Body(form): Body<PasskeyAnswer>,
) -> Result<(CookieJar, Json<Me>), Problem> {
    let site = site.relying_party()?;
    let signed_in = (app.services).sign_in_with_passkey(client.caller, &site, &form.passkey);
    let (token, summary) = signed_in.await?;
    Ok((client.set_session(token), Json(summary.into())))
}

/// List the account's passkeys
#[utoipa::path(get, path = "/api/v1/me/passkeys", tag = "passkeys", security(("session" = [])), responses(
    (status = 200, description = "The passkeys", body = Passkeys),
))]
pub async fn passkeys(
    State(app): Shared,
    SignedIn(account): SignedIn,
) -> Result<Json<Passkeys>, Problem> {
    let stored = app.services.passkeys(&account).await?;
    let passkeys = stored.iter().map(Into::into).collect();
    Ok(Json(Passkeys { passkeys }))
}

/// Begin to add a passkey
#[utoipa::path(post, path = "/api/v1/me/passkeys/challenge", tag = "passkeys", request_body = Confirmation, security(("session" = [])), responses(
    (status = 200, description = "For `navigator.credentials.create`", body = PasskeyChallenge),
    (status = 403, description = "`wrong-password`, `stale-challenge`, `wrong-passkey`"),
    (status = 409, description = "`no-passkeys-here`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn begin_adding_passkey(
    State(app): Shared,
    client: Client,
    site: Site,
    SignedIn(account): SignedIn,
    Body(form): Body<Confirmation>,
) -> Result<Json<PasskeyChallenge>, Problem> {
    let (proof, site) = (form.proof(&site)?, site.relying_party()?);
    let begun = (app.services).begin_adding_passkey(client.caller, &site, &account, &proof);
    let options = begun.await?;
    Ok(Json(PasskeyChallenge { options }))
}

/// Add a passkey
#[utoipa::path(post, path = "/api/v1/me/passkeys", tag = "passkeys", request_body = NewPasskey, security(("session" = [])), responses(
    (status = 204, description = "Added"),
    (status = 403, description = "`stale-challenge`, `wrong-passkey`, `wrong-account`"),
    (status = 409, description = "`no-passkeys-here`, `too-many-passkeys`"),
    (status = 422, description = "For the label: `name-too-short`, `name-too-long`, `name-characters`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn add_passkey(
    State(app): Shared,
    client: Client,
    site: Site,
    SignedIn(account): SignedIn,
    Body(form): Body<NewPasskey>,
) -> Result<StatusCode, Problem> {
    let site = site.relying_party()?;
    (app.services
        .add_passkey(client.caller, &account, form.at(&site)))
    .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Remove a passkey
#[utoipa::path(delete, path = "/api/v1/me/passkeys/{id}", tag = "passkeys", params(("id" = String, Path)), request_body = Confirmation, security(("session" = [])), responses(
    (status = 204, description = "Removed"),
    (status = 403, description = "`wrong-password`, `stale-challenge`, `wrong-passkey`"),
    (status = 404, description = "`no-such-passkey`"),
    (status = 409, description = "`last-way-in`, `no-passkeys-here`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn remove_passkey(
    State(app): Shared,
    client: Client,
    site: Site,
    SignedIn(account): SignedIn,
    PathParameter(id): PathParameter,
    Body(form): Body<Confirmation>,
) -> Result<StatusCode, Problem> {
    // No passkey has an empty id.
    let (proof, id) = (form.proof(&site)?, hex::decode(id).unwrap_or_default());
    (app.services
        .remove_passkey(client.caller, &account, &proof, &id))
    .await?;
    Ok(StatusCode::NO_CONTENT)
}
