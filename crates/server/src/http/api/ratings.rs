//! Ratings from games between people.

use axum::Json;
use axum::extract::State;
use merels_online::rated_rules;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::rules;
use crate::domain::ratings;
use crate::http::Shared;
use crate::http::client::Client;
use crate::http::extract::Query;
use crate::http::problem::Problem;

#[derive(Serialize, ToSchema)]
pub struct Ratings {
    /// At most 100: the settled ratings, best first, and then the provisional ones.
    entries: Vec<RatedEntry>,
    /// The row of whoever is signed in, if they have played a rated game.
    #[schema(required)]
    me: Option<RatedEntry>,
}

#[derive(Serialize, ToSchema)]
struct RatedEntry {
    /// Null while provisional, or if hidden.
    #[schema(required)]
    rank: Option<i64>,
    name: String,
    rating: i64,
    provisional: bool,
    games: i64,
}

impl From<ratings::RatedEntry> for RatedEntry {
    fn from(entry: ratings::RatedEntry) -> Self {
        Self {
            rank: entry.rank,
            name: entry.name,
            rating: entry.rating,
            provisional: entry.provisional,
            games: entry.games,
        }
    }
}

/// An account's rating in one game, as of the last that it played.
#[derive(Serialize, ToSchema)]
pub struct RatingRecord {
    /// The game's name. That of nine men is `standard`.
    rules: String,
    rating: i64,
    provisional: bool,
    games: i64,
    /// One item for each day (UTC) with a rated game, oldest first.
    history: Vec<DayRating>,
}

#[derive(Serialize, ToSchema)]
struct DayRating {
    #[schema(format = Date)]
    date: String,
    /// At the end of that day.
    rating: i64,
}

impl From<ratings::RatingRecord> for RatingRecord {
    fn from(record: ratings::RatingRecord) -> Self {
        let history = record.days.iter().map(|&(day, rating)| DayRating {
            date: day.date(),
            rating,
        });
        Self {
            history: history.collect(),
            rules: record.pool,
            rating: record.rating.rounded(),
            provisional: record.rating.is_provisional(),
            games: record.games,
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RatingsQuery {
    /// A game's name, or the rules of a rated game; `standard` unless given.
    #[param(nullable = false, example = "lasker")]
    rules: Option<String>,
}

/// Show the best ratings in one game
#[utoipa::path(get, path = "/api/v1/ratings", tag = "leaderboard", params(RatingsQuery), responses(
    (status = 200, description = "The ratings", body = Ratings),
    (status = 422, description = "`unknown-rules`, `unsuitable-rules`"),
))]
pub async fn ratings(
    State(app): Shared,
    client: Client,
    Query(query): Query<RatingsQuery>,
) -> Result<Json<Ratings>, Problem> {
    let rules = rated_rules(rules::read(query.rules.as_deref())?)?;
    let (entries, own) = app.services.rating_leaders(client.caller, rules).await?;
    Ok(Json(Ratings {
        entries: entries.into_iter().map(RatedEntry::from).collect(),
        me: own.map(RatedEntry::from),
    }))
}
