//! A histogram of each period's points, from which any rank follows in a few short reads.
//!
//! Counting the players above someone takes time in proportion to their number. So each score
//! is counted in one bucket of each of four widths, and the players above a score are those in
//! the higher buckets of the same parent, summed over the widths. That is at most 25 + 15 + 15
//! rows, and one for every 65,536 points of the leader, however many players there are.

use std::collections::BTreeMap;

use super::pool::Transaction;

/// A score's buckets are `points >> shift`. Changing these takes a migration.
const SHIFTS: [u32; 4] = [0, 8, 12, 16];

/// An SQL expression for the number of visible players with more than `points` in `period`.
pub fn players_above(period: &str, points: &str) -> String {
    let sums = SHIFTS.iter().enumerate().map(|(tier, shift)| {
        let bucket = format!("({points} >> {shift})");
        let same_parent = SHIFTS.get(tier + 1).map_or_else(String::new, |wider| {
            format!("AND c.bucket <= ({bucket} | {})", (1 << (wider - shift)) - 1)
        });
        format!(
            "(SELECT CAST(COALESCE(SUM(c.players), 0) AS BIGINT) FROM score_counts c
              WHERE c.period = {period} AND c.shift = {shift} AND c.bucket > {bucket} {same_parent})"
        )
    });
    sums.collect::<Vec<_>>().join(" + ")
}

/// What one transaction does to the histogram.
#[derive(Default)]
pub struct Changes(BTreeMap<(i64, u32, i64), i64>);

impl Changes {
    /// Nobody is counted with no points.
    pub fn add(&mut self, period: i64, points: i64, players: i64) {
        if points > 0 {
            for shift in SHIFTS {
                *self.0.entry((period, shift, points >> shift)).or_default() += players;
            }
        }
    }

    /// Takes the rows in ascending order, which keeps transactions from deadlock.
    pub async fn apply(mut self, tx: &mut Transaction<'_>) -> sqlx::Result<()> {
        self.0.retain(|_, players| *players != 0);
        for ((period, shift, bucket), players) in self.0 {
            sqlx::query(
                "INSERT INTO score_counts AS c (period, shift, bucket, players)
                 VALUES ($1, $2, $3, $4)
                 ON CONFLICT (period, shift, bucket) DO UPDATE SET players = c.players + $4",
            )
            .bind(period)
            .bind(i64::from(shift))
            .bind(bucket)
            .bind(players)
            .execute(&mut **tx)
            .await?;
        }
        Ok(())
    }
}
