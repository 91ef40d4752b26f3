//! Crediting a win exactly once.

use std::num::NonZeroU32;

use merels_engine::RankedLevel;
use sqlx::AnyConnection;

use super::locked_account::LockedAccount;
use super::{Database, StoreResult, score_counts};
use crate::domain::account::AccountId;
use crate::domain::claim::{Claim, CreditBlocker, VerifiedWin};
use crate::domain::ranking::ALL_TIME;
use crate::domain::time::Timestamp;

impl Database {
    /// A first look, to spare needless checking. Only [`Self::credit`] has the last word.
    pub(crate) async fn credit_blocker(
        &self,
        id: AccountId,
        claim: &Claim,
        now: Timestamp,
        weekly_cap: NonZeroU32,
    ) -> StoreResult<Option<CreditBlocker>> {
        self.run(async {
            let mut connection = self.readers.acquire().await?;
            blocker(&mut connection, id, claim, now, weekly_cap).await
        })
        .await
    }

    /// Stores the win, its seed and the new totals in one commit, or else nothing. `None` if the
    /// account is gone.
    pub(crate) async fn credit(
        &self,
        id: AccountId,
        win: &VerifiedWin,
        now: Timestamp,
        weekly_cap: NonZeroU32,
    ) -> StoreResult<Option<Result<(), CreditBlocker>>> {
        self.run(async {
            match self.writers.acquire().await?.lock(id).await? {
                Some(locked) => locked.credit(win, now, weekly_cap).await.map(Some),
                None => Ok(None),
            }
        })
        .await
    }
}

impl LockedAccount<'_> {
    async fn credit(
        mut self,
        win: &VerifiedWin,
        now: Timestamp,
        weekly_cap: NonZeroU32,
    ) -> sqlx::Result<Result<(), CreditBlocker>> {
        let claim = win.claim();
        if let Some(found) = blocker(&mut self.tx, self.account.id, claim, now, weekly_cap).await? {
            return Ok(Err(found));
        }
        // The lock keeps out this account's other requests, but not another account's.
        let taken = sqlx::query("INSERT INTO seeds (seed) VALUES ($1) ON CONFLICT DO NOTHING")
            .bind(claim.seed_bits())
            .execute(&mut *self.tx)
            .await?;
        if taken.rows_affected() == 0 {
            return Ok(Err(CreditBlocker::SeedSpent));
        }
        self.insert_win(claim, now).await?;
        let mut changes = score_counts::Changes::default();
        for period in [ALL_TIME, now.week()] {
            let points = self.add_to_score(period, claim.level).await?;
            changes.add(period, points - claim.points(), -1);
            changes.add(period, points, 1);
        }
        if !self.account.hidden {
            changes.apply(&mut self.tx).await?;
        }
        self.tx.commit().await.map(Ok)
    }

    async fn insert_win(&mut self, claim: &Claim, now: Timestamp) -> sqlx::Result<()> {
        sqlx::query(
            "INSERT INTO wins (seed, account_id, fingerprint, level, version, side, points,
                 accepted_at, move_count, moves)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        )
        .bind(claim.seed_bits())
        .bind(self.account.id.0)
        .bind(&claim.fingerprint()[..])
        .bind(claim.level.name())
        .bind(i64::from(claim.version))
        .bind(claim.side.name())
        .bind(claim.points())
        .bind(now.0)
        .bind(claim.moves.len() as i64)
        .bind(claim.move_text())
        .execute(&mut *self.tx)
        .await
        .map(drop)
    }

    /// Returns the new total.
    async fn add_to_score(&mut self, period: i64, level: RankedLevel) -> sqlx::Result<i64> {
        sqlx::query_scalar(
            "INSERT INTO scores AS s (account_id, period, points, easy, normal, expert, hidden)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (account_id, period) DO UPDATE SET points = s.points + $3,
                 easy = s.easy + $4, normal = s.normal + $5, expert = s.expert + $6
             RETURNING points",
        )
        .bind(self.account.id.0)
        .bind(period)
        .bind(i64::from(level.points()))
        .bind(i64::from(level == RankedLevel::Easy))
        .bind(i64::from(level == RankedLevel::Normal))
        .bind(i64::from(level == RankedLevel::Expert))
        .bind(i64::from(self.account.hidden))
        .fetch_one(&mut *self.tx)
        .await
    }
}

async fn blocker(
    connection: &mut AnyConnection,
    id: AccountId,
    claim: &Claim,
    now: Timestamp,
    weekly_cap: NonZeroU32,
) -> sqlx::Result<Option<CreditBlocker>> {
    let (identical, own_seed, spent, same_game, this_week): (i64, i64, i64, i64, i64) = sqlx::query_as(
        "SELECT
             (SELECT COUNT(*) FROM wins WHERE seed = $2 AND account_id = $1
                  AND level = $3 AND version = $4 AND side = $5 AND moves = $6),
             (SELECT COUNT(*) FROM wins WHERE seed = $2 AND account_id = $1),
             (SELECT COUNT(*) FROM seeds WHERE seed = $2),
             (SELECT COUNT(*) FROM wins WHERE account_id = $1 AND fingerprint = $7),
             COALESCE((SELECT CASE $3 WHEN 'easy' THEN easy WHEN 'normal' THEN normal ELSE expert END
                       FROM scores WHERE account_id = $1 AND period = $8), 0)",
    )
    .bind(id.0)
    .bind(claim.seed_bits())
    .bind(claim.level.name())
    .bind(i64::from(claim.version))
    .bind(claim.side.name())
    .bind(claim.move_text())
    .bind(&claim.fingerprint()[..])
    .bind(now.week())
    .fetch_one(connection)
    .await?;
    let blockers = [
        (identical > 0, CreditBlocker::AlreadyCredited),
        (own_seed > 0, CreditBlocker::SameSeed),
        (spent > 0, CreditBlocker::SeedSpent),
        (same_game > 0, CreditBlocker::SameGame),
        (
            this_week >= i64::from(weekly_cap.get()),
            CreditBlocker::WeeklyCap,
        ),
    ];
    Ok(blockers
        .into_iter()
        .find_map(|(stands, blocker)| stands.then_some(blocker)))
}
