//! Pages of the leaderboard, and one player's place on it.

use std::sync::LazyLock;

use serde::Serialize;
use sqlx::any::AnyRow;
use sqlx::{Any, Executor, Row};
use utoipa::ToSchema;

use super::Database;
use super::accounts::AccountId;
use super::score_counts::players_above;
use crate::secrets::Hash;
use crate::time::Moment;

/// The period that is no week.
pub const ALL_TIME: i64 = 0;

/// Wins at each level.
#[derive(Default, Serialize, ToSchema)]
pub struct WinCounts {
    pub easy: i64,
    pub normal: i64,
    pub expert: i64,
}

/// A player's results over one period.
#[derive(Default, Serialize, ToSchema)]
pub struct Standing {
    /// One more than the number of players with more points. Null with no points, or if hidden.
    #[schema(required)]
    pub rank: Option<i64>,
    pub points: i64,
    pub wins: WinCounts,
}

/// A row of the leaderboard.
#[derive(Serialize, ToSchema)]
pub struct Entry {
    pub name: String,
    #[serde(flatten)]
    pub standing: Standing,
}

/// A place in the order of the leaderboard, which is by points and then by account, descending.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub points: i64,
    pub account: AccountId,
}

impl Cursor {
    pub const TOP: Self = Self {
        points: i64::MAX,
        account: AccountId(i64::MAX),
    };
}

pub struct Page {
    pub entries: Vec<Entry>,
    pub next: Option<Cursor>,
}

/// One statement, so that the rows and their ranks are of one moment. The histogram is read
/// for the top row alone: every lower score begins within the page.
static PAGE: LazyLock<String> = LazyLock::new(|| {
    format!(
        "WITH page AS MATERIALIZED (
             SELECT points, easy, normal, expert, account_id FROM scores
             WHERE period = $1 AND hidden = 0 AND (points, account_id) < ($2, $3)
             ORDER BY points DESC, account_id DESC LIMIT $4
         ), top AS MATERIALIZED (SELECT MAX(points) AS points FROM page)
         SELECT points, easy, normal, expert,
             (SELECT name FROM accounts WHERE id = account_id),
             (SELECT {} FROM top),
             (SELECT players FROM score_counts
              WHERE period = $1 AND shift = 0 AND bucket = (SELECT points FROM top)),
             account_id
         FROM page ORDER BY points DESC, account_id DESC",
        players_above("$1", "top.points")
    )
});

static ENTRY_OF_ACCOUNT: LazyLock<String> = LazyLock::new(|| entry_statement("$2"));

static ENTRY_OF_SESSION: LazyLock<String> = LazyLock::new(|| {
    entry_statement("(SELECT account_id FROM sessions WHERE token_hash = $2 AND expires_at > $3)")
});

fn entry_statement(account: &str) -> String {
    format!(
        "SELECT COALESCE(s.points, 0), COALESCE(s.easy, 0), COALESCE(s.normal, 0),
             COALESCE(s.expert, 0), a.name, CASE WHEN s.hidden = 0 THEN 1 + {} END
         FROM accounts a LEFT JOIN scores s ON s.account_id = a.id AND s.period = $1
         WHERE a.id = {account}",
        players_above("$1", "s.points")
    )
}

impl Database {
    pub(crate) async fn page(&self, period: i64, after: Cursor, size: usize) -> sqlx::Result<Page> {
        let rows = sqlx::query(PAGE.as_str())
            .bind(period)
            .bind(after.points)
            .bind(after.account.0)
            .bind(size as i64 + 1)
            .fetch_all(&self.readers)
            .await?;
        let next = match rows.get(size - 1..=size) {
            Some([last, _]) => Some(Cursor {
                points: last.try_get(0)?,
                account: AccountId(last.try_get(7)?),
            }),
            _ => None,
        };
        let entries = ranked(&rows[..size.min(rows.len())])?;
        Ok(Page { entries, next })
    }

    /// The row of whoever is signed in with `token`.
    pub(crate) async fn own_entry(
        &self,
        period: i64,
        token: &Hash,
        now: Moment,
    ) -> sqlx::Result<Option<Entry>> {
        let row = sqlx::query(ENTRY_OF_SESSION.as_str())
            .bind(period)
            .bind(&token[..])
            .bind(now.0)
            .fetch_optional(&self.readers)
            .await?;
        row.map(|row| entry(&row, row.try_get(5)?)).transpose()
    }

    pub(crate) async fn standing(&self, period: i64, id: AccountId) -> sqlx::Result<Standing> {
        standing(&self.readers, period, id).await
    }
}

pub(super) async fn standing(
    executor: impl Executor<'_, Database = Any>,
    period: i64,
    id: AccountId,
) -> sqlx::Result<Standing> {
    let query = sqlx::query(ENTRY_OF_ACCOUNT.as_str())
        .bind(period)
        .bind(id.0);
    match query.fetch_optional(executor).await? {
        Some(row) => Ok(entry(&row, row.try_get(5)?)?.standing),
        None => Ok(Standing::default()),
    }
}

/// Gives ranks to the rows of [`PAGE`].
fn ranked(rows: &[AnyRow]) -> sqlx::Result<Vec<Entry>> {
    let Some(top) = rows.first() else {
        return Ok(Vec::new());
    };
    let (top_points, above, tied): (i64, i64, i64) =
        (top.try_get(0)?, top.try_get(5)?, top.try_get(6)?);
    let (mut rank, mut points_of_rank, mut passed) = (above + 1, top_points, above + tied);
    let entries = rows.iter().map(|row| {
        let points = row.try_get(0)?;
        // The top row's ties may lie on earlier pages, so the histogram has counted them.
        if points != top_points {
            passed += 1;
        }
        if points != points_of_rank {
            (rank, points_of_rank) = (passed, points);
        }
        entry(row, Some(rank))
    });
    entries.collect()
}

/// Every statement here begins with these five columns.
fn entry(row: &AnyRow, rank: Option<i64>) -> sqlx::Result<Entry> {
    let wins = WinCounts {
        easy: row.try_get(1)?,
        normal: row.try_get(2)?,
        expert: row.try_get(3)?,
    };
    Ok(Entry {
        name: row.try_get(4)?,
        standing: Standing {
            rank,
            points: row.try_get(0)?,
            wins,
        },
    })
}
