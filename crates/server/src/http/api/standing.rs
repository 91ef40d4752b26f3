//! A player's results, as several routes give them.

use serde::Serialize;
use utoipa::ToSchema;

use crate::domain::ranking;

/// A player's results over one period.
#[derive(Serialize, ToSchema)]
pub struct Standing {
    /// One more than the number of players with more points. Null with no points, or if hidden.
    #[schema(required)]
    rank: Option<i64>,
    points: i64,
    wins: WinCounts,
}

/// Wins at each level.
#[derive(Serialize, ToSchema)]
struct WinCounts {
    easy: i64,
    normal: i64,
    expert: i64,
}

impl From<ranking::Standing> for Standing {
    fn from(ranking::Standing { rank, points, wins }: ranking::Standing) -> Self {
        let wins = WinCounts {
            easy: wins.easy,
            normal: wins.normal,
            expert: wins.expert,
        };
        Self { rank, points, wins }
    }
}
