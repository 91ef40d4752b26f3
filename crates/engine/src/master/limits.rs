//! When a search ends.

use std::time::Duration;

/// A search ends at the first of these that it meets. By default there is none, and it goes on
/// until it has proved the result or its [`Observer`](crate::Observer) stops it.
///
/// ```
/// use merels_engine::Limits;
/// use std::time::Duration;
///
/// let mut limits = Limits::time(Duration::from_millis(100));
/// limits.depth = Some(12);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The time on the observer's clock.
    pub time: Option<Duration>,
    /// The positions visited.
    pub nodes: Option<u64>,
    /// The moves looked ahead.
    pub depth: Option<u32>,
}

impl Limits {
    /// Thinks for this long.
    pub fn time(time: Duration) -> Limits {
        Limits {
            time: Some(time),
            ..Limits::default()
        }
    }

    /// Visits about so many positions.
    pub fn nodes(nodes: u64) -> Limits {
        Limits {
            nodes: Some(nodes),
            ..Limits::default()
        }
    }

    /// Looks so many moves ahead.
    pub fn depth(depth: u32) -> Limits {
        Limits {
            depth: Some(depth),
            ..Limits::default()
        }
    }

    /// Spends a fair share of a game clock that has `left` on it and gains `increment` a move.
    pub fn clock(left: Duration, increment: Duration) -> Limits {
        // Never more than half, so that delays outside the engine cannot lose on time.
        Limits::time((left / 20).saturating_add(increment / 4 * 3).min(left / 2))
    }
}
