//! Blocking a player.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

use super::games::view::Player;
use crate::domain::player::PlayerId;
use crate::http::Shared;
use crate::http::auth::AnyPlayer;
use crate::http::client::Client;
use crate::http::extract::PathParameter;
use crate::http::problem::Problem;
use crate::services::ServiceError;

#[derive(Serialize, ToSchema)]
pub struct Blocks {
    players: Vec<Player>,
}

/// List whom one has blocked
#[utoipa::path(get, path = "/api/v1/blocks", tag = "players", security(("session" = [])), responses(
    (status = 200, description = "The players", body = Blocks),
))]
pub async fn blocks(
    State(app): Shared,
    AnyPlayer(player): AnyPlayer,
) -> Result<Json<Blocks>, Problem> {
    let blocked = app.services.blocked_by(&player).await?;
    let players = blocked.iter().map(Player::from).collect();
    Ok(Json(Blocks { players }))
}

/// Block a player
///
/// The two are not paired, and cannot challenge or join each other. A game under way goes on.
#[utoipa::path(put, path = "/api/v1/blocks/{player}", tag = "players", security(("session" = [])),
    params(("player" = String, Path, description = "Their `id`")),
    responses(
        (status = 204, description = "Blocked"),
        (status = 404, description = "`no-such-player`"),
        (status = 409, description = "`too-many-blocks`, `not-allowed` for oneself"),
        (status = 429, description = "`rate-limited`"),
    ),
)]
pub async fn block(
    State(app): Shared,
    client: Client,
    AnyPlayer(player): AnyPlayer,
    PathParameter(other): PathParameter,
) -> Result<StatusCode, Problem> {
    (app.services
        .set_blocked(client.caller, &player, player_id(&other)?, true))
    .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Stop blocking a player
#[utoipa::path(delete, path = "/api/v1/blocks/{player}", tag = "players", security(("session" = [])),
    params(("player" = String, Path, description = "Their `id`")),
    responses(
        (status = 204, description = "Not blocked"),
        (status = 404, description = "`no-such-player`"),
        (status = 429, description = "`rate-limited`"),
    ),
)]
pub async fn unblock(
    State(app): Shared,
    client: Client,
    AnyPlayer(player): AnyPlayer,
    PathParameter(other): PathParameter,
) -> Result<StatusCode, Problem> {
    (app.services
        .set_blocked(client.caller, &player, player_id(&other)?, false))
    .await?;
    Ok(StatusCode::NO_CONTENT)
}

fn player_id(text: &str) -> Result<PlayerId, ServiceError> {
    PlayerId::parse(text).ok_or(ServiceError::NoSuchPlayer)
}
