//! Reads every win, to find the accounts that win too fast.

use std::cmp::Reverse;
use std::time::Duration;

use futures_util::TryStreamExt;

use super::Database;
use super::deadline::maintenance;
use crate::domain::pace::{Suspect, TimeBudget};
use crate::error::{Context, Error};

impl Database {
    /// The accounts whose wins cannot all have taken `time_per_win`, worst first.
    pub async fn suspects(&self, time_per_win: Duration) -> Result<Vec<Suspect>, Error> {
        const ATTEMPT: &str = "cannot read the wins";
        let cost = time_per_win.as_millis().min(u32::MAX.into()) as i64;
        let mut connection = self.readers.acquire().await.context(ATTEMPT)?;
        let mut rows = sqlx::query_as::<_, (String, i64, i64, i64)>(
            "SELECT a.name, a.hidden, a.created_at, w.accepted_at
             FROM accounts a JOIN wins w ON w.account_id = a.id ORDER BY a.id, w.accepted_at",
        )
        .fetch(&mut *connection);

        let mut suspects: Vec<Suspect> = Vec::new();
        let mut budget = TimeBudget::new(cost, 0);
        while let Some((name, hidden, created_at, accepted_at)) =
            maintenance(rows.try_next()).await.context(ATTEMPT)?
        {
            if suspects.last().is_none_or(|last| last.name != name) {
                suspects.pop_if(|last| last.too_fast == 0);
                suspects.push(Suspect {
                    name,
                    wins: 0,
                    too_fast: 0,
                    hidden: hidden != 0,
                });
                budget = TimeBudget::new(cost, created_at);
            }
            if let Some(current) = suspects.last_mut() {
                current.wins += 1;
                current.too_fast += u64::from(!budget.spend(accepted_at));
            }
        }
        suspects.pop_if(|last| last.too_fast == 0);
        suspects.sort_by_key(|suspect| Reverse(suspect.too_fast));
        Ok(suspects)
    }
}
