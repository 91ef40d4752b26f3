//! Ratings from games between people.

use std::collections::BTreeSet;

use merels_online::rating::Rating;
use merels_online::rating_pool;
use merels_rules::Side;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::backend::Backend;
use super::batch::padded;
use super::{Database, StoreResult};
use crate::domain::account::Account;
use crate::domain::game::{GameId, OnlineGame};
use crate::domain::player::PlayerId;
use crate::domain::ratings::{RatedEntry, RatingRecord};
use crate::domain::time::{DAY_MILLIS, Timestamp};

const UNIT: f64 = 1e9;
const LEADERS: i64 = 100;

fn decode(value: i64, deviation: i64, volatility: i64) -> Rating {
    Rating {
        value: value as f64 / UNIT,
        deviation: deviation as f64 / UNIT,
        volatility: volatility as f64 / UNIT,
    }
}

/// An account's rating now, and its number of games.
pub async fn current(
    connection: &mut AnyConnection,
    account: PlayerId,
    pool: &str,
    now: Timestamp,
) -> sqlx::Result<(Rating, i64)> {
    let select = sqlx::query_as(
        "SELECT rating, deviation, volatility, games, played_at FROM ratings
         WHERE account_id = $1 AND pool = $2",
    );
    let row: Option<(i64, i64, i64, i64, i64)> =
        (select.bind(account.0).bind(pool).fetch_optional(connection)).await?;
    Ok(row.map_or(
        (Rating::NEW, 0),
        |(value, deviation, volatility, games, at)| {
            (
                decode(value, deviation, volatility).after_idle(now.0 - at),
                games,
            )
        },
    ))
}

/// Rates those of the games that count, in the transaction that ends them.
pub async fn settle(
    tx: &mut AnyConnection,
    backend: Backend,
    mut ended: Vec<&mut OnlineGame>,
    now: Timestamp,
) -> sqlx::Result<()> {
    ended.retain(|game| game.state.rated_score(Side::White).is_some());
    let players: BTreeSet<_> = ended.iter().flat_map(|game| game.concerned()).collect();
    let accounts = lock_accounts(tx, backend, &Vec::from_iter(players)).await?;
    for game in ended {
        let existing = |side| Some(game.player(side)?.id).filter(|id| accounts.contains(&id.0));
        let [Some(white), Some(black)] = Side::ALL.map(existing) else {
            continue;
        };
        let pool = rating_pool(game.state.terms().rules);
        let (of_white, of_black) = (
            current(tx, white, pool, now).await?,
            current(tx, black, pool, now).await?,
        );
        for (side, account, (own, games), (other, _)) in [
            (Side::White, white, of_white, of_black),
            (Side::Black, black, of_black, of_white),
        ] {
            let score = game.state.rated_score(side).unwrap_or_default();
            let next = own.after(&[(other, score)]);
            store(tx, account, pool, &game.id, (next, games + 1), now).await?;
            if let Some(shown) = game.seats[side]
                .as_mut()
                .and_then(|seat| seat.rating.as_mut())
            {
                shown.change = Some(next.rounded() - own.rounded());
            }
        }
    }
    Ok(())
}

/// Those that still exist.
async fn lock_accounts(
    tx: &mut AnyConnection,
    backend: Backend,
    players: &[PlayerId],
) -> sqlx::Result<Vec<i64>> {
    let (lock, mut accounts) = (backend.lock_in_order("accounts", "id"), Vec::new());
    for (slots, ids) in padded(players) {
        let select = format!("SELECT id FROM accounts WHERE id IN {slots} {lock}");
        let select = sqlx::query_scalar::<_, i64>(AssertSqlSafe(select));
        let select = ids.fold(select, |select, id| select.bind(id.0));
        accounts.extend(select.fetch_all(&mut *tx).await?);
    }
    Ok(accounts)
}

async fn store(
    tx: &mut AnyConnection,
    account: PlayerId,
    pool: &str,
    game: &GameId,
    (rating, games): (Rating, i64),
    now: Timestamp,
) -> sqlx::Result<()> {
    let encode = |number: f64| (number * UNIT).round() as i64;
    sqlx::query(
        "INSERT INTO ratings (account_id, pool, rating, deviation, volatility, provisional, games,
             played_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ON CONFLICT (account_id, pool) DO UPDATE SET rating = $3, deviation = $4, volatility = $5,
             provisional = $6, games = $7, played_at = $8",
    )
    .bind(account.0)
    .bind(pool)
    .bind(encode(rating.value))
    .bind(encode(rating.deviation))
    .bind(encode(rating.volatility))
    .bind(i64::from(rating.is_provisional()))
    .bind(games)
    .bind(now.0)
    .execute(&mut *tx)
    .await?;
    sqlx::query(
        "INSERT INTO rating_changes (account_id, game_id, pool, number, played_at, rating)
         VALUES ($1, $2, $3, $4, $5, $6)",
    )
    .bind(account.0)
    .bind(&game.0)
    .bind(pool)
    .bind(games)
    .bind(now.0)
    .bind(rating.rounded())
    .execute(tx)
    .await
    .map(drop)
}

impl Database {
    /// The settled ratings first, and then the provisional ones.
    pub(crate) async fn rating_leaders(&self, pool: &str) -> StoreResult<Vec<RatedEntry>> {
        let select = sqlx::query_as(
            "SELECT name, rating, provisional, games FROM ratings JOIN accounts ON id = account_id
             WHERE pool = $1 AND hidden = 0 ORDER BY provisional, rating DESC LIMIT $2",
        );
        let select = select.bind(pool).bind(LEADERS);
        let read = async { select.fetch_all(&mut *self.readers.acquire().await?).await };
        let rows: Vec<(String, i64, i64, i64)> = self.run(read).await?;
        let mut entries: Vec<RatedEntry> = Vec::new();
        for (place, (name, value, provisional, games)) in (1..).zip(rows) {
            let (rating, provisional) = (decode(value, 0, 0).rounded(), provisional != 0);
            let tied = entries.last().filter(|above| above.rating == rating);
            entries.push(RatedEntry {
                rank: (tied.map_or(Some(place), |above| above.rank)).filter(|_| !provisional),
                name,
                rating,
                provisional,
                games,
            });
        }
        Ok(entries)
    }

    pub(crate) async fn rated_entry(
        &self,
        account: &Account,
        pool: &str,
    ) -> StoreResult<Option<RatedEntry>> {
        // Above is whoever has a greater rating when both are rounded.
        let select = sqlx::query_as(
            "SELECT rating, provisional, games, (
                 SELECT COUNT(*) FROM ratings other JOIN accounts ON id = other.account_id
                 WHERE other.pool = $2 AND other.provisional = 0 AND hidden = 0
                     AND other.rating >= (own.rating + $3 / 2) / $3 * $3 + $3 / 2)
             FROM ratings own WHERE account_id = $1 AND pool = $2",
        );
        let select = select.bind(account.id.0).bind(pool).bind(UNIT as i64);
        let read = async {
            select
                .fetch_optional(&mut *self.readers.acquire().await?)
                .await
        };
        let row: Option<(i64, i64, i64, i64)> = self.run(read).await?;
        Ok(row.map(|(value, provisional, games, above)| RatedEntry {
            rank: (provisional == 0 && !account.hidden).then_some(above + 1),
            name: account.name.clone(),
            rating: decode(value, 0, 0).rounded(),
            provisional: provisional != 0,
            games,
        }))
    }

    pub(crate) async fn rating_records(&self, id: PlayerId) -> StoreResult<Vec<RatingRecord>> {
        self.run(async {
            let mut connection = self.readers.acquire().await?;
            let mut tx = connection.begin_read().await?;
            let select = sqlx::query_as(
                "SELECT pool, rating, deviation, volatility, games FROM ratings
                 WHERE account_id = $1 ORDER BY pool",
            );
            let pools: Vec<(String, i64, i64, i64, i64)> =
                select.bind(id.0).fetch_all(&mut *tx).await?;
            let select = sqlx::query_as(
                "SELECT pool, played_at, rating FROM (
                     SELECT pool, number, played_at, rating, ROW_NUMBER() OVER (
                         PARTITION BY pool, played_at / $2 ORDER BY number DESC) AS place
                     FROM rating_changes WHERE account_id = $1
                 ) AS placed WHERE place = 1 ORDER BY number",
            );
            let days: Vec<(String, i64, i64)> =
                (select.bind(id.0).bind(DAY_MILLIS).fetch_all(&mut *tx)).await?;
            tx.commit().await?;
            let record = |(pool, value, deviation, volatility, games)| RatingRecord {
                days: (days.iter().filter(|day| day.0 == pool))
                    .map(|&(_, at, rating)| (Timestamp(at), rating))
                    .collect(),
                pool,
                rating: decode(value, deviation, volatility),
                games,
            };
            Ok(pools.into_iter().map(record).collect())
        })
        .await
    }
}
