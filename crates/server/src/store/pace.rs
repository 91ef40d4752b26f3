//! Finds accounts that win faster than a person could play.
//!
//! The server sees when a win arrives, not when it was played, and honest wins arrive in heaps
//! after a time offline. So an account saves up time while it is idle, and each win spends some.

use std::cmp::Reverse;
use std::time::Duration;

use futures_util::TryStreamExt;

use super::Database;
use crate::error::{Context, Error};

/// Wins that a new account may bring from its time as a guest.
const GUEST_WINS: i64 = 20;
/// The most wins that time offline can explain at once.
const OFFLINE_WINS: i64 = 150;

/// An account with more wins than there was time for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Suspect {
    /// The account's name.
    pub name: String,
    /// All of its wins.
    pub wins: u64,
    /// Those for which there was no time.
    pub too_fast: u64,
    /// Whether the host has hidden it already.
    pub hidden: bool,
}

impl Database {
    /// The accounts whose wins cannot all have taken `time_per_win`, worst first.
    pub async fn suspects(&self, time_per_win: Duration) -> Result<Vec<Suspect>, Error> {
        const ATTEMPT: &str = "cannot read the wins";
        let cost = time_per_win.as_millis().min(u32::MAX.into()) as i64;
        let mut rows = sqlx::query_as::<_, (String, i64, i64, i64)>(
            "SELECT a.name, a.hidden, a.created_at, w.accepted_at
             FROM accounts a JOIN wins w ON w.account_id = a.id ORDER BY a.id, w.accepted_at",
        )
        .fetch(&self.readers);

        let mut suspects: Vec<Suspect> = Vec::new();
        let mut budget = Budget::new(cost, 0);
        while let Some((name, hidden, created_at, accepted_at)) =
            rows.try_next().await.context(ATTEMPT)?
        {
            if suspects.last().is_none_or(|last| last.name != name) {
                suspects.pop_if(|last| last.too_fast == 0);
                suspects.push(Suspect {
                    name,
                    wins: 0,
                    too_fast: 0,
                    hidden: hidden != 0,
                });
                budget = Budget::new(cost, created_at);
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

/// One account's unspent playing time. All in milliseconds.
struct Budget {
    cost: i64,
    saved: i64,
    as_of: i64,
}

impl Budget {
    fn new(cost: i64, created_at: i64) -> Self {
        Self {
            cost,
            saved: GUEST_WINS * cost,
            as_of: created_at,
        }
    }

    /// Whether there was time for a win that arrived `at` that moment.
    fn spend(&mut self, at: i64) -> bool {
        self.saved = (self.saved + (at - self.as_of).max(0)).min(OFFLINE_WINS * self.cost);
        self.as_of = at;
        let affordable = self.saved >= self.cost;
        if affordable {
            self.saved -= self.cost;
        }
        affordable
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MINUTE: i64 = 60_000;

    fn too_fast(arrivals: impl Iterator<Item = i64>) -> usize {
        let mut budget = Budget::new(MINUTE, 0);
        arrivals.filter(|&at| !budget.spend(at)).count()
    }

    #[test]
    fn steady_play_and_a_week_offline_are_human() {
        assert_eq!(too_fast((0..1000).map(|win| win * 2 * MINUTE)), 0);
        assert_eq!(too_fast((0..150).map(|_| 7 * 24 * 60 * MINUTE)), 0);
    }

    #[test]
    fn a_script_is_not() {
        assert_eq!(too_fast((0..100).map(|win| win * 100)), 80);
        assert_eq!(too_fast((0..300).map(|_| 7 * 24 * 60 * MINUTE)), 150);
    }
}
