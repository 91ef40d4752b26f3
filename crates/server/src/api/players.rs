//! Public profiles.

use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::Shared;
use crate::claim::{Level, Side};
use crate::http::extract::Segment;
use crate::http::problem::{Code, Problem};
use crate::name::NameKey;
use crate::store::profiles::StoredWin;
use crate::store::ranks::Standing;

/// What anyone may see of a player, with the results of all time.
#[derive(Serialize, ToSchema)]
pub struct Profile {
    name: String,
    #[schema(format = Date)]
    joined: String,
    #[serde(flatten)]
    all_time: Standing,
    week: Standing,
    /// The shortest win at each level that the player has beaten, easiest level first.
    best: Vec<PublicWin>,
    /// One item for each day (UTC) with a win, oldest first.
    history: Vec<DayTotal>,
}

/// A won game that can be replayed from the start position. It never has the seed.
#[derive(Serialize, ToSchema)]
pub struct PublicWin {
    level: Level,
    side: Side,
    moves: Vec<String>,
    /// The day on which the server accepted it.
    #[schema(format = Date)]
    date: String,
}

impl From<StoredWin> for PublicWin {
    fn from(win: StoredWin) -> Self {
        Self {
            level: win.level,
            side: win.side,
            moves: win.moves,
            date: win.accepted_at.date(),
        }
    }
}

#[derive(Serialize, ToSchema)]
struct DayTotal {
    #[schema(format = Date)]
    date: String,
    /// The player's total at the end of that day.
    points: i64,
}

/// Show a player's profile
#[utoipa::path(get, path = "/api/v1/players/{name}",
    params(("name" = String, Path, description = "In any letter case")),
    responses(
        (status = 200, description = "The profile", body = Profile),
        (status = 404, description = "`no-such-player`, also for a hidden one"),
    ),
)]
pub async fn profile(State(app): Shared, Segment(name): Segment) -> Result<Json<Profile>, Problem> {
    let account = app.database.account_named(&NameKey::new(&name)).await?;
    let account = account
        .filter(|account| !account.hidden)
        .ok_or_else(|| Problem::new(Code::NoSuchPlayer, "No player has that name."))?;
    let results = app.database.results(account.id, app.now()).await?;
    let history = results.days.into_iter().scan(0, |total, (day, points)| {
        *total += points;
        Some(DayTotal {
            date: day.date(),
            points: *total,
        })
    });
    Ok(Json(Profile {
        name: account.name,
        joined: account.created_at.date(),
        all_time: results.all_time,
        week: results.week,
        best: results.best.into_iter().map(PublicWin::from).collect(),
        history: history.collect(),
    }))
}
