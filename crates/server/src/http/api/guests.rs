//! Playing people with no account.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum_extra::extract::CookieJar;
use serde::Deserialize;
use utoipa::ToSchema;

use super::games::view::Player;
use crate::http::client::Client;
use crate::http::extract::Body;
use crate::http::problem::Problem;
use crate::http::{Shared, cookie};

#[derive(Deserialize, ToSchema)]
pub struct NewGuest {
    /// Up to 32 characters, as in an account's name, and spaces. Empty for none.
    name: Option<String>,
}

/// Become a guest
///
/// A guest may play unrated games, and takes them along on signing up or in. One who asks again
/// stays the same, and takes the new name.
#[utoipa::path(post, path = "/api/v1/guests", tag = "games", request_body = NewGuest, responses(
    (status = 201, description = "The guest, and their cookie", body = Player),
    (status = 409, description = "`already-signed-in`"),
    (status = 422, description = "`name-too-long`, `name-characters`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn admit_guest(
    State(app): Shared,
    client: Client,
    headers: HeaderMap,
    Body(form): Body<NewGuest>,
) -> Result<(StatusCode, CookieJar, Json<Player>), Problem> {
    let token = cookie::session_token(&headers, client.https);
    let admitted = app
        .services
        .admit_guest(client.caller, token, form.name.as_deref());
    let (token, guest) = admitted.await?;
    Ok((
        StatusCode::CREATED,
        client.set_guest(token),
        Json(Player::from(&guest)),
    ))
}
