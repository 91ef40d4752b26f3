//! The leaderboard.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::standing::Standing;
use crate::domain::account::AccountId;
use crate::domain::ranking::{self, Cursor};
use crate::http::Shared;
use crate::http::client::Client;
use crate::http::extract::Query;
use crate::http::problem::{Code, Problem};

const DEFAULT_PAGE_SIZE: usize = 25;
const MAX_PAGE_SIZE: usize = 100;

/// All time, or this week from Monday, UTC.
#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Period {
    #[default]
    All,
    Week,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LeaderboardQuery {
    /// `all` unless given.
    #[param(inline, nullable = false)]
    period: Option<Period>,
    /// The `next` of the page before. Its form may change.
    #[param(nullable = false, pattern = "^([0-9a-f]{32})?$")]
    after: Option<String>,
    /// The most rows to give.
    #[param(nullable = false, minimum = 1, maximum = 100, default = 25)]
    limit: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub struct Leaderboard {
    /// Most points first. Players with equal points share a rank.
    entries: Vec<Entry>,
    /// The `after` of the next page; null on the last.
    #[schema(required)]
    next: Option<String>,
    /// The row of whoever is signed in, whether it is on this page or not.
    #[schema(required)]
    me: Option<Entry>,
}

/// A row of the leaderboard.
#[derive(Serialize, ToSchema)]
struct Entry {
    name: String,
    #[serde(flatten)]
    standing: Standing,
}

impl From<ranking::Entry> for Entry {
    fn from(entry: ranking::Entry) -> Self {
        Self {
            name: entry.name,
            standing: entry.standing.into(),
        }
    }
}

/// Show a page of the leaderboard
#[utoipa::path(get, path = "/api/v1/leaderboard", tag = "leaderboard", params(LeaderboardQuery), responses(
    (status = 200, description = "The page", body = Leaderboard),
))]
pub async fn leaderboard(
    State(app): Shared,
    client: Client,
    Query(query): Query<LeaderboardQuery>,
) -> Result<Json<Leaderboard>, Problem> {
    let malformed = |detail| Problem::new(Code::MalformedRequest, detail);
    let size = query.limit.unwrap_or(DEFAULT_PAGE_SIZE);
    if !(1..=MAX_PAGE_SIZE).contains(&size) {
        return Err(malformed(format!(
            "The limit must be from 1 to {MAX_PAGE_SIZE}."
        )));
    }
    let after = match query.after.as_deref() {
        None | Some("") => Cursor::TOP,
        Some(text) => read_cursor(text)
            .ok_or_else(|| malformed("`after` must be the `next` of an earlier page.".into()))?,
    };
    let period = match query.period.unwrap_or_default() {
        Period::All => ranking::Period::AllTime,
        Period::Week => ranking::Period::ThisWeek,
    };

    let page = app.services.leaderboard(client.caller, period, after, size);
    let page = page.await?;
    Ok(Json(Leaderboard {
        entries: page.entries.into_iter().map(Entry::from).collect(),
        next: page.next.map(write_cursor),
        me: page.own.map(Entry::from),
    }))
}

fn write_cursor(cursor: Cursor) -> String {
    format!("{:016x}{}", cursor.points, cursor.account)
}

fn read_cursor(text: &str) -> Option<Cursor> {
    let bits = u128::from_str_radix(text, 16).ok()?;
    let cursor = Cursor {
        points: (bits >> 64) as i64,
        account: AccountId(bits as i64),
    };
    (write_cursor(cursor) == text).then_some(cursor)
}
