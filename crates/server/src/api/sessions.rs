//! Signing in and out.

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::Deserialize;
use utoipa::ToSchema;

use super::auth::SignedIn;
use super::cookie::{SessionCookie, SetCookie};
use super::guess;
use super::me::Me;
use crate::app::Shared;
use crate::http::client::Client;
use crate::http::extract::Body;
use crate::http::problem::{Code, Problem};

#[derive(Deserialize, ToSchema)]
pub struct Credentials {
    /// In any letter case.
    name: String,
    #[schema(format = Password)]
    password: String,
}

/// Sign in
#[utoipa::path(post, path = "/api/v1/session", request_body = Credentials, responses(
    (status = 200, description = "Signed in", body = Me),
    (status = 401, description = "`wrong-credentials`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn sign_in(
    State(app): Shared,
    Extension(client): Extension<Client>,
    cookie: SessionCookie,
    Body(form): Body<Credentials>,
) -> Result<(SetCookie, Json<Me>), Problem> {
    let wrong = || Problem::new(Code::WrongCredentials, "The name or the password is wrong.");
    let account = guess::password(&app, client, &form.name, &form.password)
        .await?
        .ok_or_else(wrong)?;
    let (session, set_cookie) = cookie.renew(app.now());
    let mut locked = app
        .database
        .lock_unchanged(&account)
        .await?
        .ok_or_else(wrong)?;
    locked.begin_session(&session).await?;
    let account = locked.commit().await?;
    Ok((set_cookie, Json(Me::load(&app, account).await?)))
}

/// Sign out
#[utoipa::path(delete, path = "/api/v1/session", responses(
    (status = 204, description = "Signed out, or was not signed in"),
))]
pub async fn sign_out(
    State(app): Shared,
    cookie: SessionCookie,
) -> Result<(StatusCode, SetCookie), Problem> {
    if let Some(token) = &cookie.token_hash {
        app.database.end_session(token).await?;
    }
    Ok((StatusCode::NO_CONTENT, cookie.clear()))
}

/// Sign out on every device, this one included
#[utoipa::path(delete, path = "/api/v1/sessions", security(("session" = [])), responses(
    (status = 204, description = "Signed out everywhere"),
))]
pub async fn sign_out_everywhere(
    State(app): Shared,
    SignedIn(account): SignedIn,
    cookie: SessionCookie,
) -> Result<(StatusCode, SetCookie), Problem> {
    if let Some(mut locked) = app.database.lock(account.id).await? {
        locked.end_sessions().await?;
        locked.commit().await?;
    }
    Ok((StatusCode::NO_CONTENT, cookie.clear()))
}
