//! Making, finding and joining games.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use merels_rules::Side;
use serde::Deserialize;
use utoipa::ToSchema;

use super::terms::GameTerms;
use super::view::Game;
use super::{GamePath, game_id};
use crate::http::Shared;
use crate::http::auth::AnyPlayer;
use crate::http::client::Client;
use crate::http::extract::{Body, PathParameter};
use crate::http::problem::{Code, Problem};
use crate::services::games::Challenge;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum SideChoice {
    White,
    Black,
    Random,
}

#[derive(Deserialize, ToSchema)]
pub struct NewGame {
    #[serde(flatten)]
    terms: GameTerms,
    /// One's own; `random` unless given.
    side: Option<SideChoice>,
    /// Whether to offer it in the lobby.
    listed: Option<bool>,
    /// The name of the one account that may join.
    opponent: Option<String>,
}

/// Invite to a game
#[utoipa::path(post, path = "/api/v1/games", tag = "games", request_body = NewGame, security(("session" = [])), responses(
    (status = 201, description = "The game, which waits", body = Game),
    (status = 403, description = "`account-needed`, `blocked`"),
    (status = 404, description = "`no-such-player`"),
    (status = 409, description = "`too-many-games`, `not-allowed` against oneself or someone challenged already"),
    (status = 422, description = "`unknown-rules`, `unsuitable-rules`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn create_game(
    State(app): Shared,
    client: Client,
    AnyPlayer(player): AnyPlayer,
    Body(form): Body<NewGame>,
) -> Result<(StatusCode, Json<Game>), Problem> {
    let listed = form.listed.unwrap_or(false);
    if listed && form.opponent.is_some() {
        let detail = "A game with an `opponent` cannot be `listed`.";
        return Err(Problem::new(Code::InvalidField, detail));
    }
    let challenge = Challenge {
        terms: form.terms.read(listed)?,
        side: match form.side {
            Some(SideChoice::White) => Some(Side::White),
            Some(SideChoice::Black) => Some(Side::Black),
            Some(SideChoice::Random) | None => None,
        },
        opponent: form.opponent,
    };
    let game = app
        .services
        .create_game(client.caller, player, challenge)
        .await?;
    Ok((StatusCode::CREATED, Json(Game::from(&*game))))
}

/// Take the empty seat
#[utoipa::path(post, path = "/api/v1/games/{id}/join", tag = "games", params(GamePath), security(("session" = [])), responses(
    (status = 200, description = "The game, also for someone who has a seat already", body = Game),
    (status = 403, description = "`not-invited`, `account-needed`, `blocked`"),
    (status = 404, description = "`no-such-game`"),
    (status = 409, description = "`seats-taken`, `game-over`, `too-many-games`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn join_game(
    State(app): Shared,
    client: Client,
    AnyPlayer(player): AnyPlayer,
    GamePath { id }: GamePath,
) -> Result<Json<Game>, Problem> {
    let game = app.services.join_game(client.caller, &player, &id).await?;
    Ok(Json(Game::from(&*game)))
}

#[derive(Deserialize, ToSchema)]
pub struct Pairing {
    #[serde(flatten)]
    terms: GameTerms,
    /// The id of the game that the last answer gave.
    waiting: Option<String>,
}

/// Find an opponent
///
/// The range of ratings widens with the wait, so ask again every 5 seconds.
#[utoipa::path(post, path = "/api/v1/pairings", tag = "games", request_body = Pairing, security(("session" = [])), responses(
    (status = 200, description = "A game that has started, or a listed one that waits", body = Game),
    (status = 403, description = "`account-needed`, `not-a-player`"),
    (status = 404, description = "`no-such-game`"),
    (status = 409, description = "`too-many-games`"),
    (status = 422, description = "`unknown-rules`, `unsuitable-rules`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn pair(
    State(app): Shared,
    client: Client,
    AnyPlayer(player): AnyPlayer,
    Body(form): Body<Pairing>,
) -> Result<Json<Game>, Problem> {
    let waiting = form.waiting.as_deref().map(game_id).transpose()?;
    let game = app
        .services
        .pair(client.caller, player, form.terms.read(true)?, waiting);
    Ok(Json(Game::from(&*game.await?)))
}

/// Find a game by its short code
#[utoipa::path(get, path = "/api/v1/invitations/{code}", tag = "games",
    params(("code" = String, Path, description = "In any letter case, with or without spaces")),
    responses(
        (status = 200, description = "The game, which waits", body = Game),
        (status = 404, description = "`no-such-game`"),
        (status = 429, description = "`rate-limited`"),
    ),
)]
pub async fn invited_game(
    State(app): Shared,
    client: Client,
    PathParameter(code): PathParameter,
) -> Result<Json<Game>, Problem> {
    let game = app.services.invited_game(client.caller, &code).await?;
    Ok(Json(Game::from(&game)))
}
