//! A player's own data.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;

use super::games::view::{self, Game, Player};
use super::passkeys::Passkey;
use super::players::PublicWin;
use super::ratings::RatingRecord;
use super::records::SyncedRecord;
use super::standing::Standing;
use super::tournaments::view::{ExportedTournament, TournamentSummary};
use crate::http::Shared;
use crate::http::auth::SignedIn;
use crate::http::problem::Problem;
use crate::services::accounts::AccountSummary;

/// The account that is signed in, with its results of all time.
#[derive(Serialize, ToSchema)]
pub struct Me {
    /// Stays the same through a change of name, and is never given to another account.
    #[schema(pattern = "^[0-9a-f]{16}$")]
    id: String,
    name: String,
    #[serde(flatten)]
    all_time: Standing,
    week: Standing,
    /// Whether the host has taken the account off the leaderboards.
    hidden: bool,
    recovery_codes_left: usize,
    /// False for an account that has only passkeys.
    has_password: bool,
    /// How many it has.
    passkeys: usize,
}

impl From<AccountSummary> for Me {
    fn from(summary: AccountSummary) -> Self {
        Self {
            has_password: summary.account.has_password(),
            passkeys: summary.passkeys.len(),
            id: summary.account.id.to_string(),
            name: summary.account.name,
            all_time: summary.all_time.into(),
            week: summary.week.into(),
            hidden: summary.account.hidden,
            recovery_codes_left: summary.recovery_codes_left,
        }
    }
}

/// Show the account that is signed in
#[utoipa::path(get, path = "/api/v1/me", tag = "me", security(("session" = [])), responses(
    (status = 200, description = "The account", body = Me),
))]
pub async fn me(State(app): Shared, SignedIn(account): SignedIn) -> Result<Json<Me>, Problem> {
    Ok(Json(app.services.summary(account).await?.into()))
}

/// All that the server keeps about an account, but for the hashes of its secrets.
#[derive(Serialize, ToSchema)]
struct Export {
    /// The version of this document: 1.
    format: u32,
    account: Me,
    #[schema(format = DateTime)]
    created_at: String,
    sessions: Vec<ExportedSession>,
    /// Oldest first.
    wins: Vec<ExportedWin>,
    /// Against people: those that are not over, then the finished ones, newest first.
    games: Vec<Game>,
    ratings: Vec<RatingRecord>,
    blocked: Vec<Player>,
    /// The tournaments that it has entered.
    entries: Vec<TournamentSummary>,
    /// Those that it organises.
    tournaments: Vec<ExportedTournament>,
    passkeys: Vec<Passkey>,
    /// Games against the computer and at one screen without their seeds, and imports, progress
    /// and settings.
    records: Vec<SyncedRecord>,
}

#[derive(Serialize, ToSchema)]
struct ExportedSession {
    #[schema(format = DateTime)]
    created_at: String,
    #[schema(format = DateTime)]
    expires_at: String,
}

#[derive(Serialize, ToSchema)]
struct ExportedWin {
    /// Spent, so of no use to anyone else.
    seed: String,
    version: i64,
    points: i64,
    #[schema(format = DateTime)]
    accepted_at: String,
    #[serde(flatten)]
    game: PublicWin,
}

/// Download the account's data
#[utoipa::path(get, path = "/api/v1/me/export", tag = "me", security(("session" = [])), responses(
    (status = 200, description = "A file to save", body = Export),
))]
pub async fn export_account(
    State(app): Shared,
    SignedIn(account): SignedIn,
) -> Result<impl IntoResponse, Problem> {
    let stored = app.services.export(account).await?;
    let sessions = stored.sessions.into_iter().map(|session| ExportedSession {
        created_at: session.created_at.rfc3339(),
        expires_at: session.expires_at.rfc3339(),
    });
    let wins = stored.wins.into_iter().map(|win| ExportedWin {
        seed: format!("{:016x}", win.seed),
        version: win.version,
        points: win.points,
        accepted_at: win.accepted_at.rfc3339(),
        game: win.into(),
    });
    let passkeys = stored.summary.passkeys.iter().map(Passkey::from).collect();
    let export = Export {
        format: 1,
        passkeys,
        records: stored.records.into_iter().map(Into::into).collect(),
        created_at: stored.summary.account.created_at.rfc3339(),
        account: stored.summary.into(),
        sessions: sessions.collect(),
        wins: wins.collect(),
        games: view::games(&stored.games),
        ratings: stored.ratings.into_iter().map(RatingRecord::from).collect(),
        blocked: stored.blocked.iter().map(Player::from).collect(),
        entries: stored.entries.into_iter().map(Into::into).collect(),
        tournaments: stored.tournaments.iter().map(Into::into).collect(),
    };
    let save_as = "attachment; filename=\"merels-account.json\"";
    Ok(([(header::CONTENT_DISPOSITION, save_as)], Json(export)))
}
