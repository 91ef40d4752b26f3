//! Changing a password, and getting by without the old one.

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::auth::SignedIn;
use super::cookie::{SessionCookie, SetCookie};
use super::guess;
use super::me::Me;
use crate::app::Shared;
use crate::http::client::Client;
use crate::http::extract::Body;
use crate::http::problem::{Code, Problem};
use crate::secrets::{Hash, Password, RecoveryCode};

#[derive(Deserialize, ToSchema)]
pub struct Confirmation {
    /// The account's present password.
    #[schema(format = Password)]
    pub password: String,
}

#[derive(Deserialize, ToSchema)]
pub struct PasswordChange {
    /// The account's present password.
    #[schema(format = Password)]
    password: String,
    #[schema(min_length = 15, max_length = 256, format = Password)]
    new_password: String,
}

#[derive(Deserialize, ToSchema)]
pub struct Recovery {
    name: String,
    /// Letter case, hyphens and spaces do not matter.
    recovery_code: String,
    #[schema(min_length = 15, max_length = 256, format = Password)]
    new_password: String,
}

#[derive(Serialize, ToSchema)]
pub struct RecoveryCodes {
    /// Each replaces a forgotten password once. They are never shown again.
    recovery_codes: Vec<String>,
}

impl RecoveryCodes {
    /// Codes to show, and hashes to store.
    pub fn random() -> (Self, Vec<Hash>) {
        let codes = RecoveryCode::random_set();
        let hashes = codes.iter().map(RecoveryCode::hash).collect();
        let recovery_codes = codes.into_iter().map(|code| code.0).collect();
        (Self { recovery_codes }, hashes)
    }
}

/// Change the password
///
/// Signs out every other device.
#[utoipa::path(put, path = "/api/v1/me/password", request_body = PasswordChange, security(("session" = [])), responses(
    (status = 204, description = "Changed; the cookie is a new one"),
    (status = 403, description = "`wrong-password`"),
    (status = 422, description = "`password-too-short`, `password-too-long`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn change_password(
    State(app): Shared,
    Extension(client): Extension<Client>,
    SignedIn(account): SignedIn,
    cookie: SessionCookie,
    Body(form): Body<PasswordChange>,
) -> Result<(StatusCode, SetCookie), Problem> {
    let new_password = Password::choose(&form.new_password)?;
    let confirmed = guess::confirm(&app, client, account, &form.password).await?;
    let hash = guess::hash(&app, new_password).await?;
    let (session, set_cookie) = cookie.renew(app.now());
    let mut locked = confirmed.lock(&app).await?;
    locked.set_password(hash).await?;
    locked.begin_session(&session).await?;
    locked.commit().await?;
    Ok((StatusCode::NO_CONTENT, set_cookie))
}

/// Replace all recovery codes
#[utoipa::path(post, path = "/api/v1/me/recovery-codes", request_body = Confirmation, security(("session" = [])), responses(
    (status = 200, description = "The new codes; the old ones are void", body = RecoveryCodes),
    (status = 403, description = "`wrong-password`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn renew_recovery_codes(
    State(app): Shared,
    Extension(client): Extension<Client>,
    SignedIn(account): SignedIn,
    Body(form): Body<Confirmation>,
) -> Result<Json<RecoveryCodes>, Problem> {
    let confirmed = guess::confirm(&app, client, account, &form.password).await?;
    let (codes, hashes) = RecoveryCodes::random();
    let mut locked = confirmed.lock(&app).await?;
    locked.set_recovery_codes(&hashes).await?;
    locked.commit().await?;
    Ok(Json(codes))
}

/// Set a new password with a recovery code, and sign in
///
/// Spends the code, and signs out every other device.
#[utoipa::path(post, path = "/api/v1/recovery", request_body = Recovery, responses(
    (status = 200, description = "Signed in", body = Me),
    (status = 401, description = "`wrong-recovery-code`"),
    (status = 422, description = "`password-too-short`, `password-too-long`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn recover(
    State(app): Shared,
    Extension(client): Extension<Client>,
    cookie: SessionCookie,
    Body(form): Body<Recovery>,
) -> Result<(SetCookie, Json<Me>), Problem> {
    let wrong = || {
        Problem::new(
            Code::WrongRecoveryCode,
            "The name or the code is wrong, or the code is spent.",
        )
    };
    let new_password = Password::choose(&form.new_password)?;
    let code = RecoveryCode(form.recovery_code);
    let account = guess::recovery_code(&app, client, &form.name, &code)
        .await?
        .ok_or_else(wrong)?;
    let hash = guess::hash(&app, new_password).await?;

    let (session, set_cookie) = cookie.renew(app.now());
    let mut locked = app.database.lock(account.id).await?.ok_or_else(wrong)?;
    if !locked.spend_recovery_code(&code.hash()).await? {
        return Err(wrong());
    }
    locked.set_password(hash).await?;
    locked.begin_session(&session).await?;
    let account = locked.commit().await?;
    Ok((set_cookie, Json(Me::load(&app, account).await?)))
}
