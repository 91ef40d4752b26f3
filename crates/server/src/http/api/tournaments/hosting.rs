//! Making, showing, changing and deleting a tournament.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use merels_online::tournament::{Format, System};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::TournamentPath;
use super::view::{Tournament, TournamentSummary};

use crate::http::Shared;
use crate::http::api::games::terms::{ClockChoice, GameTerms};
use crate::http::auth::{AnyPlayer, SignedIn};
use crate::http::client::Client;
use crate::http::extract::{Body, PathParameter};
use crate::http::problem::Problem;

#[derive(Deserialize, ToSchema)]
pub struct NewTournament {
    /// Any visible text of up to 100 characters.
    name: String,
    system: System,
    /// Of a Swiss, from 1 to 100. An all-play-all takes as many as it needs.
    rounds: Option<usize>,
    /// A game and any house rules; `standard` unless given.
    rules: Option<String>,
    clock: Option<ClockChoice>,
    /// Whether each pairing plays twice, once with each side.
    two_games: Option<bool>,
    /// Whether the games are played on wooden boards, and the organiser enters their results.
    over_the_board: Option<bool>,
}

/// Make a tournament
#[utoipa::path(post, path = "/api/v1/tournaments", tag = "tournaments", request_body = NewTournament, security(("session" = [])), responses(
    (status = 201, description = "The tournament, with its code", body = Tournament),
    (status = 409, description = "`too-many-tournaments`"),
    (status = 422, description = "`unknown-rules`, `unsuitable-rules`, `name-too-short`, `name-too-long`, `name-characters`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn create_tournament(
    State(app): Shared,
    SignedIn(account): SignedIn,
    Body(form): Body<NewTournament>,
) -> Result<(StatusCode, Json<Tournament>), Problem> {
    let terms = GameTerms {
        rules: form.rules,
        clock: form.clock,
        rated: None,
    };
    let format = Format {
        system: form.system,
        rounds: form.rounds.unwrap_or(0),
        terms: terms.read(false)?,
        two_games: form.two_games.unwrap_or(false),
        over_the_board: form.over_the_board.unwrap_or(false),
    };
    let hosted = app
        .services
        .create_tournament(&account, &form.name, format)
        .await?;
    Ok((
        StatusCode::CREATED,
        Json(Tournament::new(&hosted, Some(hosted.organiser))),
    ))
}

#[derive(Serialize, ToSchema)]
pub struct TournamentList {
    /// Newest first.
    tournaments: Vec<TournamentSummary>,
}

/// List the tournaments that one organises or has entered
#[utoipa::path(get, path = "/api/v1/tournaments", tag = "tournaments", responses(
    (status = 200, description = "None for someone who is neither an account nor a guest", body = TournamentList),
))]
pub async fn tournaments(
    State(app): Shared,
    client: Client,
) -> Result<Json<TournamentList>, Problem> {
    let found = match app.services.player_id(client.caller).await? {
        Some(player) => app.services.tournaments_of(player).await?,
        None => Vec::new(),
    };
    let tournaments = found.into_iter().map(Into::into).collect();
    Ok(Json(TournamentList { tournaments }))
}

/// Show a tournament
#[utoipa::path(get, path = "/api/v1/tournaments/{id}", tag = "tournaments", params(TournamentPath), responses(
    (status = 200, description = "The tournament", body = Tournament),
    (status = 404, description = "`no-such-tournament`"),
))]
pub async fn tournament(
    State(app): Shared,
    client: Client,
    PathParameter(path): PathParameter<TournamentPath>,
) -> Result<Json<Tournament>, Problem> {
    let viewer = app.services.player_id(client.caller).await?;
    Ok(Json(Tournament::new(
        &app.services.tournament(&path.id).await?,
        viewer,
    )))
}

/// What is not given stays as it is.
#[derive(Deserialize, ToSchema)]
pub struct TournamentChange {
    name: Option<String>,
    /// Of a Swiss.
    rounds: Option<usize>,
    /// Whether the code takes entries.
    open: Option<bool>,
    /// Whether no more rounds follow.
    stopped: Option<bool>,
}

/// Change a tournament
#[utoipa::path(patch, path = "/api/v1/tournaments/{id}", tag = "tournaments", params(TournamentPath), request_body = TournamentChange, security(("session" = [])), responses(
    (status = 200, description = "The tournament", body = Tournament),
    (status = 403, description = "`not-the-organiser`"),
    (status = 404, description = "`no-such-tournament`"),
    (status = 422, description = "`name-too-short`, `name-too-long`, `name-characters`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn change_tournament(
    State(app): Shared,
    AnyPlayer(player): AnyPlayer,
    PathParameter(path): PathParameter<TournamentPath>,
    Body(form): Body<TournamentChange>,
) -> Result<Json<Tournament>, Problem> {
    let name = super::new_name(form.name)?;
    let changed = app.services.organise(&player, &path.id, |hosted| {
        if let Some(name) = name {
            hosted.name = name.into_string();
        }
        if let Some(rounds) = form.rounds {
            hosted.state.set_rounds(rounds)?;
        }
        hosted.is_open = form.open.unwrap_or(hosted.is_open);
        hosted
            .state
            .set_stopped(form.stopped.unwrap_or(hosted.state.is_stopped()));
        Ok(())
    });
    Ok(Json(Tournament::new(&changed.await?.0, Some(player.id))))
}

/// Delete a tournament
///
/// Its games under way are aborted, and the finished ones stay their players'.
#[utoipa::path(delete, path = "/api/v1/tournaments/{id}", tag = "tournaments", params(TournamentPath), security(("session" = [])), responses(
    (status = 204, description = "Deleted"),
    (status = 403, description = "`not-the-organiser`"),
    (status = 404, description = "`no-such-tournament`"),
))]
pub async fn delete_tournament(
    State(app): Shared,
    AnyPlayer(player): AnyPlayer,
    PathParameter(path): PathParameter<TournamentPath>,
) -> Result<StatusCode, Problem> {
    app.services.delete_tournament(&player, &path.id).await?;
    Ok(StatusCode::NO_CONTENT)
}
