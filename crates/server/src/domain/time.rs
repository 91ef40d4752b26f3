//! Timestamps, and the weeks of the leaderboard.

use std::ops::Add;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use time::UtcDateTime;
use time::format_description::well_known::Rfc3339;

pub const DAY_MILLIS: i64 = 24 * 60 * 60 * 1000;

/// 1970 began on a Thursday, three days into its week.
const FIRST_MONDAY: i64 = -3 * DAY_MILLIS;

/// Milliseconds since 1970, UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub i64);

/// The wall clock, which tests replace.
pub type Clock = dyn Fn() -> Timestamp + Send + Sync;

impl Timestamp {
    pub fn now() -> Self {
        let since_epoch = SystemTime::now().duration_since(UNIX_EPOCH);
        Self(0) + since_epoch.unwrap_or_default()
    }

    /// Weeks begin on Monday, UTC.
    pub fn week(self) -> i64 {
        (self.0 - FIRST_MONDAY).div_euclid(7 * DAY_MILLIS)
    }

    pub fn next_monday(self) -> Self {
        Self(FIRST_MONDAY + (self.week() + 1) * 7 * DAY_MILLIS)
    }

    /// Zero if `later` is not.
    pub fn until(self, later: Self) -> Duration {
        Duration::from_millis(u64::try_from(later.0 - self.0).unwrap_or(0))
    }

    /// As in `2027-01-04T09:30:00Z`.
    pub fn rfc3339(self) -> String {
        let time = UtcDateTime::from_unix_timestamp(self.0.div_euclid(1000));
        let text = time.ok().and_then(|time| time.format(&Rfc3339).ok());
        text.unwrap_or_else(|| "9999-12-31T23:59:59Z".into())
    }

    /// As in `2027-01-04`.
    pub fn date(self) -> String {
        self.rfc3339().chars().take_while(|&c| c != 'T').collect()
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0 + duration.as_millis() as i64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_runs_from_monday_to_sunday() {
        let monday = Timestamp(1_799_020_800_000);
        assert_eq!(monday.rfc3339(), "2027-01-04T00:00:00Z");
        let sunday_night = Timestamp(monday.0 - 1);
        assert_eq!(sunday_night.date(), "2027-01-03");
        assert_eq!(sunday_night.week() + 1, monday.week());
        assert_eq!(sunday_night.next_monday(), monday);
        assert_eq!(monday.next_monday().date(), "2027-01-11");
    }
}
