//! The leaderboard.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::cookie::SessionCookie;
use crate::app::Shared;
use crate::http::extract::Query;
use crate::http::problem::{Code, Problem};
use crate::store::accounts::AccountId;
use crate::store::ranks::{ALL_TIME, Cursor, Entry};

const USUAL_PAGE: usize = 25;
const LARGEST_PAGE: usize = 100;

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
pub struct Paging {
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

/// Show a page of the leaderboard
#[utoipa::path(get, path = "/api/v1/leaderboard", params(Paging), responses(
    (status = 200, description = "The page", body = Leaderboard),
))]
pub async fn leaderboard(
    State(app): Shared,
    cookie: SessionCookie,
    Query(paging): Query<Paging>,
) -> Result<Json<Leaderboard>, Problem> {
    let malformed = |detail| Problem::new(Code::MalformedRequest, detail);
    let size = paging.limit.unwrap_or(USUAL_PAGE);
    if !(1..=LARGEST_PAGE).contains(&size) {
        return Err(malformed(format!(
            "The limit must be from 1 to {LARGEST_PAGE}."
        )));
    }
    let after = match paging.after.as_deref() {
        None | Some("") => Cursor::TOP,
        Some(text) => read_cursor(text)
            .ok_or_else(|| malformed("`after` must be the `next` of an earlier page.".into()))?,
    };
    let now = app.now();
    let period = match paging.period.unwrap_or_default() {
        Period::All => ALL_TIME,
        Period::Week => now.week(),
    };

    let page = app
        .database
        .page(period, after, size, cookie.token_hash, now)
        .await?;
    Ok(Json(Leaderboard {
        entries: page.entries,
        next: page.next.map(write_cursor),
        me: page.own,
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
