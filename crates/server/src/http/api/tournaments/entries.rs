//! A tournament's players: joining by a code, and what the organiser does about them.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use merels_online::tournament::{Attendance, Entrant};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::TournamentPath;
use super::view::Tournament;
use crate::domain::game::InviteCode;
use crate::domain::label::Label;
use crate::domain::tournament::HostedTournament;
use crate::http::Shared;
use crate::http::auth::AnyPlayer;
use crate::http::client::Client;
use crate::http::extract::{Body, PathParameter};
use crate::http::problem::Problem;
use crate::services::ServiceError;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct EntrantPath {
    id: String,
    /// As in the standings.
    player: usize,
}

#[derive(Serialize, ToSchema)]
pub struct Admission {
    tournament: Tournament,
    /// The name of the player whom the code hands over, if it is such a code.
    #[schema(required)]
    hands_over: Option<String>,
}

/// Find a tournament by a code
#[utoipa::path(get, path = "/api/v1/tournament-codes/{code}", tag = "tournaments",
    params(("code" = String, Path, description = "In any letter case, with or without spaces")),
    responses(
        (status = 200, description = "What the code admits to", body = Admission),
        (status = 404, description = "`no-such-tournament`"),
        (status = 429, description = "`rate-limited`"),
    ),
)]
pub async fn admission(
    State(app): Shared,
    client: Client,
    PathParameter(code): PathParameter,
) -> Result<Json<Admission>, Problem> {
    let (services, code) = (&app.services, InviteCode::typed(&code));
    let (hosted, entrant) = services.tournament_with_code(client.caller, &code).await?;
    let viewer = services.player_id(client.caller).await?;
    Ok(Json(Admission {
        tournament: Tournament::new(&hosted, viewer),
        hands_over: entrant.map(|entrant| hosted.name_of(entrant)),
    }))
}

#[derive(Deserialize, ToSchema)]
pub struct Joining {
    /// One's own name unless given.
    name: Option<String>,
}

/// Join a tournament, or take over a player in one
#[utoipa::path(post, path = "/api/v1/tournament-codes/{code}", tag = "tournaments", request_body = Joining, security(("session" = [])),
    params(("code" = String, Path, description = "In any letter case, with or without spaces")),
    responses(
        (status = 200, description = "The tournament, also for someone who has joined already", body = Tournament),
        (status = 404, description = "`no-such-tournament`"),
        (status = 409, description = "`entries-closed`, `tournament-full`, `tournament-over`, `device-in-use`"),
        (status = 422, description = "`name-too-short`, `name-too-long`, `name-characters`"),
        (status = 429, description = "`rate-limited`"),
    ),
)]
pub async fn join_tournament(
    State(app): Shared,
    client: Client,
    AnyPlayer(player): AnyPlayer,
    PathParameter(code): PathParameter,
    Body(form): Body<Joining>,
) -> Result<Json<Tournament>, Problem> {
    let (code, name) = (InviteCode::typed(&code), form.name.as_deref());
    let hosted = app
        .services
        .join_tournament(client.caller, &player, &code, name)
        .await?;
    Ok(Json(Tournament::new(&hosted, Some(player.id))))
}

#[derive(Deserialize, ToSchema)]
pub struct Attending {
    playing: bool,
}

/// Leave a tournament, or come back
#[utoipa::path(put, path = "/api/v1/tournaments/{id}/attendance", tag = "tournaments", params(TournamentPath), request_body = Attending, security(("session" = [])), responses(
    (status = 200, description = "The tournament", body = Tournament),
    (status = 403, description = "`not-a-player`"),
    (status = 404, description = "`no-such-tournament`"),
    (status = 409, description = "`entries-closed` for someone whom the organiser has withdrawn"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn attend(
    State(app): Shared,
    AnyPlayer(player): AnyPlayer,
    PathParameter(path): PathParameter<TournamentPath>,
    Body(form): Body<Attending>,
) -> Result<Json<Tournament>, Problem> {
    let hosted = app.services.attend(&player, &path.id, form.playing).await?;
    Ok(Json(Tournament::new(&hosted, Some(player.id))))
}

#[derive(Deserialize, ToSchema)]
pub struct NewEntrant {
    /// Any visible text of up to 100 characters.
    name: String,
}

#[derive(Serialize, ToSchema)]
pub struct Entered {
    player: usize,
    /// With a number after it, if another player has it.
    name: String,
}

impl From<(HostedTournament, Entrant)> for Entered {
    fn from((hosted, entrant): (HostedTournament, Entrant)) -> Self {
        let (player, name) = (entrant + 1, hosted.name_of(entrant));
        Self { player, name }
    }
}

/// Enter someone by name
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/players", tag = "tournaments", params(TournamentPath), request_body = NewEntrant, security(("session" = [])), responses(
    (status = 201, description = "The player", body = Entered),
    (status = 403, description = "`not-the-organiser`"),
    (status = 404, description = "`no-such-tournament`"),
    (status = 409, description = "`tournament-full`, `tournament-over`"),
    (status = 422, description = "`name-too-short`, `name-too-long`, `name-characters`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn enter(
    State(app): Shared,
    AnyPlayer(player): AnyPlayer,
    PathParameter(path): PathParameter<TournamentPath>,
    Body(form): Body<NewEntrant>,
) -> Result<(StatusCode, Json<Entered>), Problem> {
    let name = Label::new(&form.name).map_err(ServiceError::from)?;
    let entered = app
        .services
        .organise(&player, &path.id, |hosted| hosted.enter(name));
    Ok((StatusCode::CREATED, Json(entered.await?.into())))
}

/// What is not given stays as it is.
#[derive(Deserialize, ToSchema)]
pub struct EntrantChange {
    name: Option<String>,
    /// False withdraws them, and true brings them back.
    playing: Option<bool>,
}

/// Rename a player, withdraw them or bring them back
#[utoipa::path(patch, path = "/api/v1/tournaments/{id}/players/{player}", tag = "tournaments", params(EntrantPath), request_body = EntrantChange, security(("session" = [])), responses(
    (status = 200, description = "The player", body = Entered),
    (status = 403, description = "`not-the-organiser`"),
    (status = 404, description = "`no-such-tournament`, `no-such-player`"),
    (status = 422, description = "`name-too-short`, `name-too-long`, `name-characters`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn change_entrant(
    State(app): Shared,
    AnyPlayer(player): AnyPlayer,
    PathParameter(path): PathParameter<EntrantPath>,
    Body(form): Body<EntrantChange>,
) -> Result<Json<Entered>, Problem> {
    let name = super::new_name(form.name)?;
    let changed = app.services.organise(&player, &path.id, |hosted| {
        let entrant = hosted.entrant_numbered(path.player)?;
        if let Some(name) = name {
            hosted.rename(entrant, name);
        }
        match form.playing {
            Some(true) => hosted.state.set_attendance(entrant, Attendance::Playing),
            Some(false) => hosted.state.set_attendance(entrant, Attendance::Withdrawn),
            None => {}
        }
        Ok(entrant)
    });
    Ok(Json(changed.await?.into()))
}

/// Remove a player
///
/// Their name is erased. Any results stand, under their number.
#[utoipa::path(delete, path = "/api/v1/tournaments/{id}/players/{player}", tag = "tournaments", params(EntrantPath), security(("session" = [])), responses(
    (status = 204, description = "Removed"),
    (status = 403, description = "`not-the-organiser`"),
    (status = 404, description = "`no-such-tournament`, `no-such-player`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn remove_entrant(
    State(app): Shared,
    AnyPlayer(player): AnyPlayer,
    PathParameter(path): PathParameter<EntrantPath>,
) -> Result<StatusCode, Problem> {
    let removed = app.services.organise(&player, &path.id, |hosted| {
        hosted.erase(hosted.entrant_numbered(path.player)?);
        Ok(())
    });
    removed.await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
pub struct Handover {
    code: String,
    #[schema(format = DateTime)]
    expires_at: String,
}

/// Get a code that puts a player on another device
///
/// It works once, and replaces the player's last one. A game under way goes along.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/players/{player}/handover", tag = "tournaments", params(EntrantPath), security(("session" = [])), responses(
    (status = 201, description = "The code", body = Handover),
    (status = 403, description = "`not-the-organiser`"),
    (status = 404, description = "`no-such-tournament`, `no-such-player`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn offer_handover(
    State(app): Shared,
    AnyPlayer(player): AnyPlayer,
    PathParameter(path): PathParameter<EntrantPath>,
) -> Result<(StatusCode, Json<Handover>), Problem> {
    let offered = app.services.organise(&player, &path.id, |hosted| {
        Ok(hosted.offer_handover(hosted.entrant_numbered(path.player)?, app.services.now()))
    });
    let (_, handover) = offered.await?;
    let (code, expires_at) = (handover.code, handover.until.rfc3339());
    Ok((StatusCode::CREATED, Json(Handover { code, expires_at })))
}
