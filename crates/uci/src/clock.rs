//! Sharing a game clock among the moves.

use std::time::Duration;

use merels_engine::Limits;

/// Never spent on thought. A busy system takes the processor away for several time slices on end,
/// and the answer has still to reach the caller.
const RESERVE: Duration = Duration::from_millis(50);

/// How long to think with `left` on a clock that gains `increment` a move. Within the reserve that
/// is no time, and Master answers from one move ahead.
pub fn time_for_move(left: Duration, increment: Duration) -> Duration {
    let share = Limits::clock(left.saturating_sub(RESERVE), increment);
    share.time.unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stall_at_any_move_of_a_long_game_leaves_time_on_the_clock() {
        let stall = Duration::from_millis(45);
        for clock in [(50, 0), (1000, 0), (50, 100), (60_000, 1000)] {
            let [mut left, increment] = [clock.0, clock.1].map(Duration::from_millis);
            for turn in 1..=350 {
                left -= time_for_move(left, increment);
                assert!(left > stall, "{left:?} at turn {turn} of {clock:?}");
                left += increment;
            }
        }
    }

    #[test]
    fn a_long_clock_is_used() {
        let time = time_for_move(Duration::from_secs(60), Duration::ZERO);
        assert!((2900..=3000).contains(&time.as_millis()), "{time:?}");
    }
}
