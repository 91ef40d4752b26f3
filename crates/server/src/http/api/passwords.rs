//! Changing a password, and getting by without the old one.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum_extra::extract::CookieJar;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::confirmation::Confirmation;
use super::me::Me;
use crate::domain::secrets::RecoveryCode;
use crate::http::Shared;
use crate::http::auth::{SignedIn, Site};
use crate::http::client::Client;
use crate::http::extract::Body;
use crate::http::problem::Problem;

#[derive(Deserialize, ToSchema)]
pub struct PasswordChange {
    #[serde(flatten)]
    confirmation: Confirmation,
    #[schema(min_length = 15, max_length = 256, format = Password)]
    new_password: String,
}

#[derive(Deserialize, ToSchema)]
pub struct Recovery {
    name: String,
    /// One of the account's, or the one in a link from the host. Letter case, hyphens and spaces do not matter.
    recovery_code: String,
    #[schema(min_length = 15, max_length = 256, format = Password)]
    new_password: String,
}

#[derive(Serialize, ToSchema)]
pub struct RecoveryCodes {
    /// Each replaces a forgotten password once. They are never shown again.
    recovery_codes: Vec<String>,
}

impl From<Vec<RecoveryCode>> for RecoveryCodes {
    fn from(codes: Vec<RecoveryCode>) -> Self {
        let recovery_codes = codes.into_iter().map(|code| code.0).collect();
        Self { recovery_codes }
    }
}

/// Change the password, or set a first one
///
/// Signs out every other device.
#[utoipa::path(put, path = "/api/v1/me/password", tag = "passwords", request_body = PasswordChange, security(("session" = [])), responses(
    (status = 204, description = "Changed; the cookie is a new one"),
    (status = 403, description = "`wrong-password`, `stale-challenge`, `wrong-passkey`"),
    (status = 409, description = "`no-passkeys-here`"),
    (status = 422, description = "`password-too-short`, `password-too-long`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn change_password(
    State(app): Shared,
    client: Client,
    site: Site,
    SignedIn(account): SignedIn,
    Body(form): Body<PasswordChange>,
) -> Result<(StatusCode, CookieJar), Problem> {
    let (proof, new) = (form.confirmation.proof(&site)?, &form.new_password);
    let changed = app
        .services
        .change_password(client.caller, &account, &proof, new);
    Ok((StatusCode::NO_CONTENT, client.set_session(changed.await?)))
}

/// Replace all recovery codes
#[utoipa::path(post, path = "/api/v1/me/recovery-codes", tag = "passwords", request_body = Confirmation, security(("session" = [])), responses(
    (status = 200, description = "The new codes; the old ones are void", body = RecoveryCodes),
    (status = 403, description = "`wrong-password`, `stale-challenge`, `wrong-passkey`"),
    (status = 409, description = "`no-passkeys-here`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn renew_recovery_codes(
    State(app): Shared,
    client: Client,
    site: Site,
    SignedIn(account): SignedIn,
    Body(form): Body<Confirmation>,
) -> Result<Json<RecoveryCodes>, Problem> {
    let proof = form.proof(&site)?;
    let codes = app
        .services
        .renew_recovery_codes(client.caller, &account, &proof);
    Ok(Json(codes.await?.into()))
}

/// Set a new password with a recovery code, and sign in
///
/// Spends the code, signs out every other device, and removes the account's passkeys.
#[utoipa::path(post, path = "/api/v1/recovery", tag = "passwords", request_body = Recovery, responses(
    (status = 200, description = "Signed in", body = Me),
    (status = 401, description = "`wrong-recovery-code`"),
    (status = 422, description = "`password-too-short`, `password-too-long`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn recover(
    State(app): Shared,
    client: Client,
    Body(form): Body<Recovery>,
) -> Result<(CookieJar, Json<Me>), Problem> {
    let code = RecoveryCode(form.recovery_code);
    let recovered = app
        .services
        .recover(client.caller, &form.name, &code, &form.new_password);
    let (token, summary) = recovered.await?;
    Ok((client.set_session(token), Json(summary.into())))
}
