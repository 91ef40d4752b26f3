//! The sockets' routes.

use axum::extract::State;
use axum::response::Response;
use merels_online::Numbered;
use serde::Deserialize;
use utoipa::IntoParams;

use super::GamePath;
use crate::http::Shared;
use crate::http::auth::AnyPlayer;
use crate::http::client::Client;
use crate::http::extract::Query;
use crate::http::problem::Problem;
use crate::http::socket::Handshake;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct EventsQuery {
    /// The `seq` of the last event that the client has; 0 unless given.
    #[param(nullable = false)]
    after: Option<u32>,
}

/// Follow a game, over a WebSocket
#[utoipa::path(get, path = "/api/v1/games/{id}/events", tag = "games", params(GamePath, EventsQuery), responses(
    (status = 101, description = "The events so far, then those that come", body = Numbered),
    (status = 403, description = "`cross-site`"),
    (status = 404, description = "`no-such-game`"),
    (status = 429, description = "`too-many-sockets`, `rate-limited`"),
))]
pub async fn game_events(
    State(app): Shared,
    client: Client,
    GamePath { id }: GamePath,
    Query(query): Query<EventsQuery>,
    handshake: Handshake,
) -> Result<Response, Problem> {
    let after = query.after.unwrap_or(0);
    handshake.accept(app.services.follow_game(client.caller, id, after).await?)
}

/// Follow one's list of games, over a WebSocket
#[utoipa::path(get, path = "/api/v1/games/events", tag = "games", security(("session" = [])), responses(
    (status = 101, description = "A message of the `type` `changed` whenever the list has"),
    (status = 400, description = "`malformed-request`"),
    (status = 403, description = "`cross-site`"),
    (status = 429, description = "`too-many-sockets`"),
))]
pub async fn own_events(
    State(app): Shared,
    client: Client,
    AnyPlayer(player): AnyPlayer,
    handshake: Handshake,
) -> Result<Response, Problem> {
    handshake.accept(app.services.follow_player(client.caller, &player)?)
}
