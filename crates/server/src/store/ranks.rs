//! Pages of the leaderboard, and one player's place on it.

use std::cmp::Reverse;
use std::sync::LazyLock;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row};

use super::score_counts::players_above;
use super::{Database, StoreResult};
use crate::domain::account::AccountId;
use crate::domain::ranking::{Cursor, Entry, Page, Standing, WinCounts};
use crate::domain::secrets::Sha256Hash;
use crate::domain::time::Timestamp;

/// The columns that [`own_entry`] reads, from the account `a` and its score `s` in period `$1`.
static OWN_COLUMNS: LazyLock<String> = LazyLock::new(|| {
    format!(
        "a.name, CASE WHEN s.hidden = 0 THEN 1 + {} END, COALESCE(s.points, 0),
         COALESCE(s.easy, 0), COALESCE(s.normal, 0), COALESCE(s.expert, 0)",
        players_above("$1", "s.points")
    )
});

const OWN_SCORE: &str = "LEFT JOIN scores s ON s.account_id = a.id AND s.period = $1";

/// One statement, so that all ranks are of one moment. The histogram is read for the reader and
/// for the top row alone: every lower score begins within the page.
///
/// The page comes packed in one text, as fetching rows one by one costs more than finding them.
/// And with a bound `LIMIT`, the statement might be planned again at every run.
fn page_statement(rows: usize) -> String {
    let (own_columns, above_top) = (&*OWN_COLUMNS, players_above("$1", "page.top"));
    format!(
        "SELECT {own_columns}, COALESCE(page.packed, ''), {above_top},
             COALESCE((SELECT players FROM score_counts
                       WHERE period = $1 AND shift = 0 AND bucket = page.top), 0)
         FROM (
             SELECT MAX(points) AS top, string_agg(
                 points || ' ' || account_id || ' ' || easy || ' ' || normal || ' ' || expert
                     || ' ' || (SELECT name FROM accounts WHERE id = account_id), ',') AS packed
             FROM (
                 SELECT points, account_id, easy, normal, expert FROM scores
                 WHERE period = $1 AND hidden = 0 AND (points, account_id) < ($2, $3)
                 ORDER BY points DESC, account_id DESC LIMIT {rows}
             ) AS found
         ) AS page
         LEFT JOIN accounts a
             ON a.id = (SELECT account_id FROM sessions WHERE token_hash = $4 AND expires_at > $5)
         {OWN_SCORE}"
    )
}

impl Database {
    pub(crate) async fn page(
        &self,
        period: i64,
        after: Cursor,
        size: usize,
        reader: Option<Sha256Hash>,
        now: Timestamp,
    ) -> StoreResult<Page> {
        self.run(async {
            let row = sqlx::query(AssertSqlSafe(page_statement(size + 1)))
                .bind(period)
                .bind(after.points)
                .bind(after.account.0)
                .bind(&reader.unwrap_or_default()[..])
                .bind(now.0)
                .fetch_one(&mut *self.readers.acquire().await?)
                .await?;
            decode_page(&row, size)
        })
        .await
    }

    pub(crate) async fn standing(&self, period: i64, id: AccountId) -> StoreResult<Standing> {
        self.run(async { standing(&mut *self.readers.acquire().await?, period, id).await })
            .await
    }
}

fn decode_page(row: &AnyRow, size: usize) -> sqlx::Result<Page> {
    let packed: String = row.try_get(6)?;
    let rows = packed.split_terminator(',').map(unpack);
    let rows: Option<Vec<_>> = rows.collect();
    let mut rows = rows.ok_or_else(|| sqlx::Error::Decode("a name has a comma".into()))?;
    // SQL does not promise that an aggregate keeps the order of its rows.
    rows.sort_by_key(|(place, _)| Reverse((place.points, place.account.0)));
    let next = (rows.len() > size).then(|| rows[size - 1].0);
    let mut entries: Vec<_> = rows
        .into_iter()
        .take(size)
        .map(|(_, entry)| entry)
        .collect();
    assign_ranks(&mut entries, row.try_get(7)?, row.try_get(8)?);
    Ok(Page {
        entries,
        next,
        own: own_entry(row)?,
    })
}

pub(super) async fn standing(
    connection: &mut AnyConnection,
    period: i64,
    id: AccountId,
) -> sqlx::Result<Standing> {
    let statement = format!(
        "SELECT {} FROM accounts a {OWN_SCORE} WHERE a.id = $2",
        *OWN_COLUMNS
    );
    let query = sqlx::query(AssertSqlSafe(statement))
        .bind(period)
        .bind(id.0);
    let Some(row) = query.fetch_optional(connection).await? else {
        return Ok(Standing::default());
    };
    Ok(own_entry(&row)?
        .map(|entry| entry.standing)
        .unwrap_or_default())
}

fn own_entry(row: &AnyRow) -> sqlx::Result<Option<Entry>> {
    let wins = WinCounts {
        easy: row.try_get(3)?,
        normal: row.try_get(4)?,
        expert: row.try_get(5)?,
    };
    let standing = Standing {
        rank: row.try_get(1)?,
        points: row.try_get(2)?,
        wins,
    };
    Ok(row
        .try_get::<Option<String>, _>(0)?
        .map(|name| Entry { name, standing }))
}

/// One row of a page, as yet without its rank.
fn unpack(packed: &str) -> Option<(Cursor, Entry)> {
    let mut fields = packed.splitn(6, ' ');
    let mut number = || fields.next()?.parse().ok();
    let (points, account) = (number()?, AccountId(number()?));
    let wins = WinCounts {
        easy: number()?,
        normal: number()?,
        expert: number()?,
    };
    let (name, standing) = (
        fields.next()?.to_owned(),
        Standing {
            rank: None,
            points,
            wins,
        },
    );
    Some((Cursor { points, account }, Entry { name, standing }))
}

/// `above` players have more points than the first entry, and `tied` have as many, though some
/// of those may be on earlier pages.
fn assign_ranks(entries: &mut [Entry], mut above: i64, tied: i64) {
    let ties = entries.chunk_by_mut(|one, other| one.standing.points == other.standing.points);
    for (index, tie) in ties.enumerate() {
        for entry in &mut *tie {
            entry.standing.rank = Some(above + 1);
        }
        above += if index == 0 { tied } else { tie.len() as i64 };
    }
}
