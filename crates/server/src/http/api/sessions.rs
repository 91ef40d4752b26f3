//! Signing in and out.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum_extra::extract::CookieJar;
use serde::Deserialize;
use utoipa::ToSchema;

use super::me::Me;
use crate::http::Shared;
use crate::http::auth::SignedIn;
use crate::http::client::Client;
use crate::http::extract::Body;
use crate::http::problem::Problem;

#[derive(Deserialize, ToSchema)]
pub struct Credentials {
    /// In any letter case.
    name: String,
    #[schema(format = Password)]
    password: String,
}

/// Sign in
#[utoipa::path(post, path = "/api/v1/session", tag = "sessions", request_body = Credentials, responses(
    (status = 200, description = "Signed in", body = Me),
    (status = 401, description = "`wrong-credentials`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn sign_in(
    State(app): Shared,
    client: Client,
    Body(form): Body<Credentials>,
) -> Result<(CookieJar, Json<Me>), Problem> {
    let signed_in = app
        .services
        .sign_in(client.caller, &form.name, &form.password);
    let (token, summary) = signed_in.await?;
    Ok((client.set_session(token), Json(summary.into())))
}

/// Sign out
#[utoipa::path(delete, path = "/api/v1/session", tag = "sessions", responses(
    (status = 204, description = "Signed out, or was not signed in"),
))]
pub async fn sign_out(
    State(app): Shared,
    client: Client,
) -> Result<(StatusCode, CookieJar), Problem> {
    app.services.sign_out(client.caller).await?;
    Ok((StatusCode::NO_CONTENT, client.clear_session()))
}

/// Sign out on every device, this one included
#[utoipa::path(delete, path = "/api/v1/sessions", tag = "sessions", security(("session" = [])), responses(
    (status = 204, description = "Signed out everywhere"),
))]
pub async fn sign_out_everywhere(
    State(app): Shared,
    SignedIn(account): SignedIn,
    client: Client,
) -> Result<(StatusCode, CookieJar), Problem> {
    app.services.sign_out_everywhere(&account).await?;
    Ok((StatusCode::NO_CONTENT, client.clear_session()))
}
