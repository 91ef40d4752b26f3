//! Reading games.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::GamePath;
use super::view::{self, Game, Player};
use crate::domain::game::{GameCursor, GameId};
use crate::domain::time::Timestamp;
use crate::http::auth::AnyPlayer;
use crate::http::client::Client;
use crate::http::extract::Query;
use crate::http::problem::{Code, Problem};
use crate::http::{Shared, board_picture};

/// Show a game
#[utoipa::path(get, path = "/api/v1/games/{id}", tag = "games", params(GamePath), responses(
    (status = 200, description = "The game", body = Game),
    (status = 404, description = "`no-such-game`"),
))]
pub async fn game(State(app): Shared, GamePath { id }: GamePath) -> Result<Json<Game>, Problem> {
    Ok(Json(Game::from(&app.services.game(&id).await?)))
}

/// Draw a game's position, for the preview of its link
#[utoipa::path(get, path = "/api/v1/games/{id}/board.png", tag = "games", params(GamePath), responses(
    (status = 200, description = "The picture", content_type = "image/png"),
    (status = 404, description = "`no-such-game`"),
))]
pub async fn picture(
    State(app): Shared,
    GamePath { id }: GamePath,
) -> Result<impl IntoResponse, Problem> {
    let position = app.services.game(&id).await?.state.position();
    let drawn = app
        .services
        .downloads
        .run(move || board_picture::png(&position));
    let png = (drawn.await?).ok_or_else(|| Problem::internal("cannot draw a board"))?;
    Ok(([(header::CONTENT_TYPE, "image/png")], png))
}

#[derive(Serialize, ToSchema)]
pub struct OpenGames {
    /// Whoever asks; null for someone who is neither signed in nor a guest.
    #[schema(required)]
    player: Option<Player>,
    /// Oldest first, with the challenges to them.
    games: Vec<Game>,
}

/// List one's games that are not over
#[utoipa::path(get, path = "/api/v1/games", tag = "games", responses(
    (status = 200, description = "The games", body = OpenGames),
))]
pub async fn open_games(State(app): Shared, client: Client) -> Result<Json<OpenGames>, Problem> {
    let (player, games) = app.services.open_games(client.caller).await?;
    Ok(Json(OpenGames {
        player: player.as_ref().map(Player::from),
        games: view::games(&games),
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FinishedQuery {
    /// The `next` of the page before. Its form may change.
    #[param(nullable = false, pattern = "^([0-9]{1,15}-[0-9a-hjkmnp-tv-z]{16})?$")]
    after: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct FinishedGames {
    /// Newest first, without the aborted ones.
    games: Vec<Game>,
    /// The `after` of the next page; null on the last.
    #[schema(required)]
    next: Option<String>,
}

/// List one's finished games
#[utoipa::path(get, path = "/api/v1/games/finished", tag = "games", params(FinishedQuery), security(("session" = [])), responses(
    (status = 200, description = "The page", body = FinishedGames),
))]
pub async fn finished_games(
    State(app): Shared,
    AnyPlayer(player): AnyPlayer,
    Query(query): Query<FinishedQuery>,
) -> Result<Json<FinishedGames>, Problem> {
    let after = query.after.filter(|text| !text.is_empty()).map(|text| {
        let detail = "`after` must be the `next` of an earlier page.";
        read_cursor(&text).ok_or_else(|| Problem::new(Code::MalformedRequest, detail))
    });
    let after = after.transpose()?;
    let (games, next) = app.services.finished_games(&player, after.as_ref()).await?;
    Ok(Json(FinishedGames {
        games: view::games(&games),
        next: next.map(|cursor| format!("{}-{}", cursor.ended_at.0, cursor.id)),
    }))
}

fn read_cursor(text: &str) -> Option<GameCursor> {
    let (ended_at, id) = text.split_once('-')?;
    Some(GameCursor {
        ended_at: Timestamp(ended_at.parse().ok()?),
        id: GameId::parse(id)?,
    })
}

#[derive(Serialize, ToSchema)]
pub struct Lobby {
    /// The listed games that wait, oldest first, but for those of blocked players.
    games: Vec<Game>,
    /// The games in progress with minutes on the clock.
    playing: i64,
}

/// List the games that anyone may join
#[utoipa::path(get, path = "/api/v1/lobby", tag = "games", responses(
    (status = 200, description = "The lobby", body = Lobby),
))]
pub async fn lobby(State(app): Shared, client: Client) -> Result<Json<Lobby>, Problem> {
    let (games, playing) = app.services.lobby(client.caller).await?;
    let games = view::games(&games);
    Ok(Json(Lobby { games, playing }))
}
