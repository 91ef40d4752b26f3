//! A player's own data.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;

use super::auth::SignedIn;
use super::players::PublicWin;
use crate::app::{App, Shared};
use crate::http::problem::Problem;
use crate::store::accounts::Account;
use crate::store::ranks::{ALL_TIME, Standing};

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
}

impl Me {
    /// For an account that has no wins yet.
    pub fn new(account: Account, recovery_codes_left: usize) -> Self {
        Self {
            id: account.id.to_string(),
            name: account.name,
            all_time: Standing::default(),
            week: Standing::default(),
            hidden: account.hidden,
            recovery_codes_left,
        }
    }

    pub async fn load(app: &App, account: Account) -> sqlx::Result<Self> {
        let (database, id) = (&app.database, account.id);
        Ok(Self {
            week: database.standing(app.now().week(), id).await?,
            all_time: database.standing(ALL_TIME, id).await?,
            ..Self::new(account, database.recovery_codes(id).await?.len())
        })
    }
}

/// Show the account that is signed in
#[utoipa::path(get, path = "/api/v1/me", security(("session" = [])), responses(
    (status = 200, description = "The account", body = Me),
))]
pub async fn me(State(app): Shared, SignedIn(account): SignedIn) -> Result<Json<Me>, Problem> {
    Ok(Json(Me::load(&app, account).await?))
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
#[utoipa::path(get, path = "/api/v1/me/export", security(("session" = [])), responses(
    (status = 200, description = "A file to save", body = Export),
))]
pub async fn export_account(
    State(app): Shared,
    SignedIn(account): SignedIn,
) -> Result<impl IntoResponse, Problem> {
    let sessions = app.database.sessions(account.id).await?.into_iter();
    let sessions = sessions.map(|(created_at, expires_at)| ExportedSession {
        created_at: created_at.rfc3339(),
        expires_at: expires_at.rfc3339(),
    });
    let wins = app.database.wins(account.id).await?.into_iter();
    let wins = wins.map(|win| ExportedWin {
        seed: format!("{:016x}", win.seed),
        version: win.version,
        points: win.points,
        accepted_at: win.accepted_at.rfc3339(),
        game: win.into(),
    });
    let export = Export {
        format: 1,
        created_at: account.created_at.rfc3339(),
        account: Me::load(&app, account).await?,
        sessions: sessions.collect(),
        wins: wins.collect(),
    };
    let save_as = "attachment; filename=\"merels-account.json\"";
    Ok(([(header::CONTENT_DISPOSITION, save_as)], Json(export)))
}
