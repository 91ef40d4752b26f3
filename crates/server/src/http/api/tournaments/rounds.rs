//! A tournament's rounds, results and games.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use merels_online::tournament::{BoardResult, Objection};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::TournamentPath;
use super::view::Round;
use crate::domain::tournament::{HostedTournament, TournamentError};
use crate::http::Shared;
use crate::http::api::games::view::{self, Game};
use crate::http::auth::AnyPlayer;
use crate::http::extract::{Body, PathParameter};
use crate::http::problem::Problem;

/// More boards than a screen can show.
const MAX_LIVE_GAMES: usize = 48;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct RoundPath {
    id: String,
    round: usize,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct BoardPath {
    id: String,
    round: usize,
    board: usize,
}

fn shown(hosted: &HostedTournament, number: usize) -> Result<Json<Round>, Problem> {
    let missing = || Problem::from(&TournamentError::from(Objection::NoSuchBoard));
    Round::new(hosted, number).map(Json).ok_or_else(missing)
}

/// Pair the next round
///
/// Online, the games of those who have devices begin at once.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/rounds", tag = "tournaments", params(TournamentPath), security(("session" = [])), responses(
    (status = 201, description = "The round", body = Round),
    (status = 403, description = "`not-the-organiser`"),
    (status = 404, description = "`no-such-tournament`"),
    (status = 409, description = "`result-missing`, `too-few-players`, `tournament-over`, `wrong-round`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn pair_round(
    State(app): Shared,
    AnyPlayer(player): AnyPlayer,
    PathParameter(path): PathParameter<TournamentPath>,
) -> Result<(StatusCode, Json<Round>), Problem> {
    let hosted = app.services.pair_round(&player, &path.id).await?;
    Ok((
        StatusCode::CREATED,
        shown(&hosted, hosted.state.rounds().len())?,
    ))
}

/// Show a round
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/rounds/{round}", tag = "tournaments", params(RoundPath), responses(
    (status = 200, description = "The round", body = Round),
    (status = 404, description = "`no-such-tournament`, `no-such-board`"),
))]
pub async fn round(
    State(app): Shared,
    PathParameter(path): PathParameter<RoundPath>,
) -> Result<Json<Round>, Problem> {
    shown(&app.services.tournament(&path.id).await?, path.round)
}

/// Take back the last round
///
/// Its results go, and its games under way are aborted.
#[utoipa::path(delete, path = "/api/v1/tournaments/{id}/rounds/{round}", tag = "tournaments", params(RoundPath), security(("session" = [])), responses(
    (status = 204, description = "Taken back"),
    (status = 403, description = "`not-the-organiser`"),
    (status = 404, description = "`no-such-tournament`"),
    (status = 409, description = "`wrong-round`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn remove_round(
    State(app): Shared,
    AnyPlayer(player): AnyPlayer,
    PathParameter(path): PathParameter<RoundPath>,
) -> Result<StatusCode, Problem> {
    let remove = |hosted: &mut HostedTournament| Ok(hosted.state.remove_round(path.round)?);
    app.services.organise(&player, &path.id, remove).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub struct ResultEntry {
    /// Null takes the result away, and online the game is played again.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    result: Option<BoardResult>,
}

/// Enter or correct a result
///
/// A game under way ends with it. The pairings of later rounds stand.
#[utoipa::path(put, path = "/api/v1/tournaments/{id}/rounds/{round}/boards/{board}", tag = "tournaments", params(BoardPath), request_body = ResultEntry, security(("session" = [])), responses(
    (status = 200, description = "The round", body = Round),
    (status = 403, description = "`not-the-organiser`"),
    (status = 404, description = "`no-such-tournament`, `no-such-board`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn set_result(
    State(app): Shared,
    AnyPlayer(player): AnyPlayer,
    PathParameter(path): PathParameter<BoardPath>,
    Body(form): Body<ResultEntry>,
) -> Result<Json<Round>, Problem> {
    let changed = app.services.organise(&player, &path.id, |hosted| {
        Ok(hosted
            .state
            .set_result(path.round, path.board, form.result)?)
    });
    shown(&changed.await?.0, path.round)
}

#[derive(Serialize, ToSchema)]
pub struct LiveGames {
    games: Vec<Game>,
}

/// Show the games under way
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/games", tag = "tournaments", params(TournamentPath), responses(
    (status = 200, description = "Up to 48, of the players who stand highest in the pairing", body = LiveGames),
    (status = 404, description = "`no-such-tournament`"),
))]
pub async fn live_games(
    State(app): Shared,
    PathParameter(path): PathParameter<TournamentPath>,
) -> Result<Json<LiveGames>, Problem> {
    let hosted = app.services.tournament(&path.id).await?;
    let open = hosted.state.open_boards();
    let ids = open
        .filter_map(|(.., board)| board.game.clone())
        .take(MAX_LIVE_GAMES);
    let games = view::games(&app.services.games_by_id(ids.collect()).await?);
    Ok(Json(LiveGames { games }))
}
