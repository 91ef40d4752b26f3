//! Signing in one device from another.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::me::Me;
use crate::domain::device_link::{LINK_LIFETIME, LinkCode};
use crate::domain::secrets::SessionToken;
use crate::http::Shared;
use crate::http::auth::SignedIn;
use crate::http::client::Client;
use crate::http::extract::Body;
use crate::http::problem::{Code, Problem};
use crate::services::device_links::LinkAnswer;

const MIN_SECRET_LENGTH: usize = 32;

#[derive(Serialize, ToSchema)]
pub struct LinkOffer {
    code: String,
    /// How long it lasts.
    seconds: u64,
}

#[derive(Serialize, ToSchema)]
pub struct LinkState {
    /// What the device that asks to be let in shows. Null until one does.
    #[schema(required)]
    digits: Option<String>,
    approved: bool,
}

#[derive(Deserialize, ToSchema)]
pub struct LinkApproval {
    digits: String,
}

#[derive(Deserialize, ToSchema)]
pub struct LinkRequest {
    /// Letter case, hyphens and spaces do not matter.
    code: String,
    /// Random, made up by this device, and the same each time that it asks.
    #[schema(min_length = 32)]
    secret: String,
}

#[derive(Serialize, ToSchema)]
struct LinkWaiting {
    /// Of the account.
    name: String,
    /// To show, for the other device to confirm.
    digits: String,
}

/// Offer a code with which another device can ask to be signed in
#[utoipa::path(post, path = "/api/v1/me/device-link", tag = "sessions", security(("session" = [])), responses(
    (status = 201, description = "The code, which replaces this session's earlier one", body = LinkOffer),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn offer_link(
    State(app): Shared,
    client: Client,
    SignedIn(account): SignedIn,
) -> Result<(StatusCode, Json<LinkOffer>), Problem> {
    let LinkCode(code) = app.services.offer_link(client.caller, &account).await?;
    let seconds = LINK_LIFETIME.as_secs();
    Ok((StatusCode::CREATED, Json(LinkOffer { code, seconds })))
}

/// See whether a device has asked with this session's code
#[utoipa::path(get, path = "/api/v1/me/device-link", tag = "sessions", security(("session" = [])), responses(
    (status = 200, description = "The link", body = LinkState),
    (status = 404, description = "`no-such-link`"),
))]
pub async fn offered_link(
    State(app): Shared,
    client: Client,
    _: SignedIn,
) -> Result<Json<LinkState>, Problem> {
    let link = app.services.offered_link(client.caller).await?;
    Ok(Json(LinkState {
        digits: link.digits,
        approved: link.approved,
    }))
}

/// Let in the device that shows these digits
#[utoipa::path(put, path = "/api/v1/me/device-link", tag = "sessions", request_body = LinkApproval, security(("session" = [])), responses(
    (status = 204, description = "It is signed in when it next asks"),
    (status = 404, description = "`no-such-link`"),
))]
pub async fn approve_link(
    State(app): Shared,
    client: Client,
    _: SignedIn,
    Body(form): Body<LinkApproval>,
) -> Result<StatusCode, Problem> {
    (app.services.approve_link(client.caller, &form.digits)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Withdraw this session's code, and refuse whoever has asked with it
#[utoipa::path(delete, path = "/api/v1/me/device-link", tag = "sessions", security(("session" = [])), responses(
    (status = 204, description = "Withdrawn, or there was none"),
))]
pub async fn withdraw_link(
    State(app): Shared,
    client: Client,
    _: SignedIn,
) -> Result<StatusCode, Problem> {
    app.services.withdraw_link(client.caller).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Ask to be signed in, with another device's code
///
/// Only the first device to ask can go on. It asks again until the other has confirmed.
#[utoipa::path(post, path = "/api/v1/session/device-link", tag = "sessions", request_body = LinkRequest, responses(
    (status = 200, description = "Signed in", body = Me),
    (status = 202, description = "Not confirmed yet", body = LinkWaiting),
    (status = 404, description = "`no-such-link`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn follow_link(
    State(app): Shared,
    client: Client,
    Body(form): Body<LinkRequest>,
) -> Result<Response, Problem> {
    if form.secret.len() < MIN_SECRET_LENGTH {
        let detail = format!("The `secret` needs at least {MIN_SECRET_LENGTH} characters.");
        return Err(Problem::new(Code::InvalidField, detail));
    }
    let (code, secret) = (LinkCode(form.code), SessionToken(form.secret));
    let answer = app.services.follow_link(client.caller, &code, &secret);
    Ok(match answer.await? {
        LinkAnswer::Waiting { name, digits } => {
            (StatusCode::ACCEPTED, Json(LinkWaiting { name, digits })).into_response()
        }
        LinkAnswer::SignedIn(token, summary) => {
            (client.set_session(token), Json(Me::from(summary))).into_response()
        }
    })
}
