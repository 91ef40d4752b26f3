//! Finds accounts that win faster than a person could play.
//!
//! The server sees when a win arrives, not when it was played, and honest wins arrive in heaps
//! after a time offline. So an account saves up time while it is idle, and each win spends some.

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

/// One account's unspent playing time. All in milliseconds.
pub struct TimeBudget {
    cost: i64,
    saved: i64,
    as_of: i64,
}

impl TimeBudget {
    pub fn new(cost: i64, created_at: i64) -> Self {
        Self {
            cost,
            saved: GUEST_WINS * cost,
            as_of: created_at,
        }
    }

    /// Whether there was time for a win that arrived `at` that moment.
    pub fn spend(&mut self, at: i64) -> bool {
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
        let mut budget = TimeBudget::new(MINUTE, 0);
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
