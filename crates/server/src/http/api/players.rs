//! Public profiles.

use axum::Json;
use axum::extract::State;
use merels_engine::RankedLevel;
use merels_rules::Side;
use serde::Serialize;
use utoipa::ToSchema;

use super::ratings::RatingRecord;
use super::schemas;
use super::standing::Standing;
use crate::domain::ranking::StoredWin;
use crate::http::Shared;
use crate::http::client::Client;
use crate::http::extract::PathParameter;
use crate::http::problem::Problem;

/// What anyone may see of a player, with the results of all time.
#[derive(Serialize, ToSchema)]
pub struct Profile {
    id: String,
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
    ratings: Vec<RatingRecord>,
}

/// A won game that can be replayed from the start position. It never has the seed.
#[derive(Serialize, ToSchema)]
pub struct PublicWin {
    #[schema(value_type = schemas::Level)]
    level: RankedLevel,
    #[schema(value_type = schemas::Side)]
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
#[utoipa::path(get, path = "/api/v1/players/{name}", tag = "players",
    params(("name" = String, Path, description = "In any letter case")),
    responses(
        (status = 200, description = "The profile", body = Profile),
        (status = 404, description = "`no-such-player`, also for a hidden one, unless it is they who ask"),
    ),
)]
pub async fn profile(
    State(app): Shared,
    client: Client,
    PathParameter(name): PathParameter,
) -> Result<Json<Profile>, Problem> {
    let (account, results, ratings) = app.services.profile(client.caller, &name).await?;
    let history = results.days.into_iter().scan(0, |total, (day, points)| {
        *total += points;
        Some(DayTotal {
            date: day.date(),
            points: *total,
        })
    });
    Ok(Json(Profile {
        id: account.id.to_string(),
        name: account.name,
        joined: account.created_at.date(),
        all_time: results.all_time.into(),
        week: results.week.into(),
        best: results.best.into_iter().map(PublicWin::from).collect(),
        history: history.collect(),
        ratings: ratings.into_iter().map(RatingRecord::from).collect(),
    }))
}
