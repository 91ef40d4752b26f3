//! What a player does in a game.

use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use merels_online::{Action, Command, Offer, Phrase};
use merels_rules::VariantMove;
use serde::Deserialize;
use utoipa::ToSchema;

use super::GamePath;
use super::view::Game;
use crate::domain::game::{GameError, GameId};
use crate::http::AppState;
use crate::http::client::Client;
use crate::http::extract::Body;
use crate::http::problem::{Code, Problem};
use crate::services::{Caller, ServiceError, Services};

type Answer = Result<Json<Game>, Problem>;

/// Someone with a cookie, at a game. Whether they play in it is settled with their command.
pub struct AtGame {
    services: Arc<Services>,
    caller: Caller,
    id: GameId,
}

impl FromRequestParts<Arc<AppState>> for AtGame {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<AppState>) -> Result<Self, Problem> {
        let Ok(Client { caller, .. }) = Client::from_request_parts(parts, app).await;
        caller
            .session
            .ok_or(ServiceError::from(GameError::Nobody))?;
        let GamePath { id } = GamePath::from_request_parts(parts, app).await?;
        let services = app.services.clone();
        Ok(Self {
            services,
            caller,
            id,
        })
    }
}

impl AtGame {
    async fn command(self, command: Command) -> Answer {
        let game = self.services.command(self.caller, self.id, command).await?;
        Ok(Json(Game::from(&*game)))
    }
}

#[derive(Deserialize, ToSchema)]
pub struct NewMove {
    /// The number of moves made so far.
    ply: usize,
    /// With its removals, as in `d2-d3xa1` or `a7xb6xf2`.
    r#move: String,
    /// The game's `seq`. With it, a move that was sent before a take-back is refused after it.
    seq: Option<u32>,
}

/// Make a move
///
/// The answer comes once the move is durable, and also if it stands at that ply already.
#[utoipa::path(post, path = "/api/v1/games/{id}/moves", tag = "games", params(GamePath), request_body = NewMove, security(("session" = [])), responses(
    (status = 200, description = "The game", body = Game),
    (status = 403, description = "`not-a-player`"),
    (status = 404, description = "`no-such-game`"),
    (status = 409, description = "`not-started`, `game-over`, `out-of-turn`, `wrong-ply`"),
    (status = 422, description = "`illegal-move`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn make_move(at: AtGame, Body(form): Body<NewMove>) -> Answer {
    let mv = (form.r#move.parse::<VariantMove>())
        .map_err(|reason| Problem::new(Code::IllegalMove, format!("{reason}.")))?;
    let (ply, seen) = (form.ply, form.seq);
    at.command(Command::Move { ply, mv, seen }).await
}

/// Resign
#[utoipa::path(post, path = "/api/v1/games/{id}/resign", tag = "games", params(GamePath), security(("session" = [])), responses(
    (status = 200, description = "The game", body = Game),
    (status = 403, description = "`not-a-player`"),
    (status = 404, description = "`no-such-game`"),
    (status = 409, description = "`not-started`, `game-over`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn resign(at: AtGame) -> Answer {
    at.command(Command::Resign).await
}

/// Abort a game, withdraw an invitation or decline a challenge
#[utoipa::path(post, path = "/api/v1/games/{id}/abort", tag = "games", params(GamePath), security(("session" = [])), responses(
    (status = 200, description = "The game", body = Game),
    (status = 403, description = "`not-a-player`"),
    (status = 404, description = "`no-such-game`"),
    (status = 409, description = "`game-over`, `not-allowed` once both sides have moved"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn abort(at: AtGame) -> Answer {
    at.command(Command::Abort).await
}

#[derive(Deserialize, ToSchema)]
pub struct NewOffer {
    offer: Offer,
    /// `make` unless given.
    action: Option<Action>,
    /// The number of moves made so far. With it, an offer that arrives after a move is refused.
    ply: Option<usize>,
}

/// Make, accept or decline an offer
#[utoipa::path(post, path = "/api/v1/games/{id}/offers", tag = "games", params(GamePath), request_body = NewOffer, security(("session" = [])), responses(
    (status = 200, description = "The game", body = Game),
    (status = 403, description = "`not-a-player`, `blocked`"),
    (status = 404, description = "`no-such-game`"),
    (status = 409, description = "`not-started`, `game-over`, `wrong-ply`, `not-allowed`, `too-many-games`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn offer(at: AtGame, Body(form): Body<NewOffer>) -> Answer {
    let (offer, action, ply) = (form.offer, form.action.unwrap_or_default(), form.ply);
    at.command(Command::Offer { offer, action, ply }).await
}

#[derive(Deserialize, ToSchema, PartialEq)]
#[serde(rename_all = "lowercase")]
enum ClaimedResult {
    Win,
    Draw,
}

#[derive(Deserialize, ToSchema)]
pub struct GameClaim {
    result: ClaimedResult,
}

/// End a game that the other player has left
#[utoipa::path(post, path = "/api/v1/games/{id}/claim", tag = "games", params(GamePath), request_body = GameClaim, security(("session" = [])), responses(
    (status = 200, description = "The game", body = Game),
    (status = 403, description = "`not-a-player`"),
    (status = 404, description = "`no-such-game`"),
    (status = 409, description = "`not-started`, `game-over`, `not-allowed` yet"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn claim_game(at: AtGame, Body(form): Body<GameClaim>) -> Answer {
    let win = form.result == ClaimedResult::Win;
    at.command(Command::Claim { win }).await
}

#[derive(Deserialize, ToSchema)]
pub struct NewPhrase {
    phrase: Phrase,
}

/// Say a set phrase
#[utoipa::path(post, path = "/api/v1/games/{id}/phrases", tag = "games", params(GamePath), request_body = NewPhrase, security(("session" = [])), responses(
    (status = 200, description = "The game", body = Game),
    (status = 403, description = "`not-a-player`"),
    (status = 404, description = "`no-such-game`"),
    (status = 409, description = "`not-started`, `not-allowed` after 40"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn say(at: AtGame, Body(form): Body<NewPhrase>) -> Answer {
    at.command(Command::Say(form.phrase)).await
}
