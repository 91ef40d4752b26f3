//! Whom a player who looks for a game is paired with.

use crate::{Millis, SECOND};

const FIRST_RANGE: i64 = 200;
const RANGE_PER_SECOND: i64 = 20;

#[derive(Clone, Copy, Debug)]
pub struct Seeker {
    pub rating: i64,
    pub waited: Millis,
}

/// The nearest in rating of those within range, which widens while either waits; among equals,
/// whoever has waited longest.
pub fn best<T>(own: Seeker, others: impl IntoIterator<Item = (T, Seeker)>) -> Option<T> {
    let gap = |other: &Seeker| (other.rating - own.rating).abs();
    let range =
        |other: &Seeker| FIRST_RANGE + RANGE_PER_SECOND * other.waited.max(own.waited) / SECOND;
    (others.into_iter())
        .filter(|(_, other)| gap(other) <= range(other))
        .min_by_key(|(_, other)| (gap(other), -other.waited))
        .map(|(found, _)| found)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seeker(rating: i64, seconds: i64) -> Seeker {
        let waited = seconds * SECOND;
        Seeker { rating, waited }
    }

    #[test]
    fn the_nearest_is_taken_and_then_the_one_who_waited_longest() {
        let others = [(1400, 50), (1550, 1), (1450, 9)].map(|(r, s)| (r, seeker(r, s)));
        assert_eq!(best(seeker(1500, 0), others), Some(1450));
    }

    #[test]
    fn a_wide_gap_takes_a_wait_by_either() {
        assert_eq!(best(seeker(1500, 0), [((), seeker(1900, 9))]), None);
        assert!(best(seeker(1500, 0), [((), seeker(1900, 10))]).is_some());
        assert!(best(seeker(1500, 10), [((), seeker(1900, 0))]).is_some());
    }
}
