//! Points, ranks and the order of the leaderboard.

use merels_engine::RankedLevel;
use merels_rules::Side;

use super::account::AccountId;
use super::time::Timestamp;

/// The period that is no week.
pub const ALL_TIME: i64 = 0;

/// All time, or the week that is running.
#[derive(Clone, Copy)]
pub enum Period {
    AllTime,
    ThisWeek,
}

/// Wins at each level.
#[derive(Default)]
pub struct WinCounts {
    pub easy: i64,
    pub normal: i64,
    pub expert: i64,
}

/// A player's results over one period.
#[derive(Default)]
pub struct Standing {
    /// One more than the number of players with more points. `None` with no points, or if hidden.
    pub rank: Option<i64>,
    pub points: i64,
    pub wins: WinCounts,
}

/// A row of the leaderboard.
pub struct Entry {
    pub name: String,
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
    /// The row of the reader, if signed in.
    pub own: Option<Entry>,
}

pub struct StoredWin {
    pub seed: i64,
    pub level: RankedLevel,
    pub version: i64,
    pub side: Side,
    pub moves: Vec<String>,
    pub points: i64,
    pub accepted_at: Timestamp,
}

/// What a profile shows.
pub struct PlayerResults {
    pub all_time: Standing,
    pub week: Standing,
    /// The shortest at each level, and the earliest of equals.
    pub best: Vec<StoredWin>,
    /// The start of each day with a win, in order, and the points won on it.
    pub days: Vec<(Timestamp, i64)>,
}
