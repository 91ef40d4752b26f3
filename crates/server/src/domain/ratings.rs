//! Ratings from games between people, as they are shown.

use merels_online::rating::Rating;

use super::time::Timestamp;

pub struct RatedEntry {
    /// One more than the number of settled ratings above. `None` while provisional or hidden.
    pub rank: Option<i64>,
    pub name: String,
    pub rating: i64,
    pub provisional: bool,
    pub games: i64,
}

/// An account's record in one game.
pub struct RatingRecord {
    pub pool: String,
    /// As of its last game.
    pub rating: Rating,
    pub games: i64,
    /// The rating at the end of each day with a game, oldest first.
    pub days: Vec<(Timestamp, i64)>,
}
