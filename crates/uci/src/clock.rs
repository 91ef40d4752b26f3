//! Sharing a game clock among the moves.

use std::time::Duration;

use merels_engine::Limits;
use merels_rules::{Morris, Variant};

/// Never spent on thought. A busy system takes the processor away for several time slices on end,
/// and the answer has still to reach the caller.
const RESERVE: Duration = Duration::from_millis(50);

/// How long to think in `position`, with `left` on a clock that gains `increment` a move. Within
/// the reserve that is no time, and Master answers from one move ahead.
pub fn time_for_move(position: &impl Morris, left: Duration, increment: Duration) -> Duration {
    let left = left.saturating_sub(RESERVE);
    let share = Limits::clock(left.saturating_mul(half_shares(position)) / 2, increment);
    share.time.unwrap_or_default().min(left / 2)
}

/// The book knows the first placements, and most errors are made in those after them.
fn half_shares(position: &impl Morris) -> u32 {
    match (position.rules().variant, position.hand(position.turn())) {
        (Variant::Standard, 6..) => 1,
        (Variant::Standard, 1..) => 5,
        _ => 2,
    }
}

#[cfg(test)]
mod tests {
    use merels_rules::Position;

    use super::*;

    /// White's turn of that number.
    fn at_turn(turn: u32) -> Position {
        let hand = 10_u32.saturating_sub(turn);
        let men = match hand {
            6.. => ".../.../.../....../.../.../...",
            _ => "W.B/.B./B.W/...W../.../.../...",
        };
        format!("{men} w {hand} {hand} 0").parse().unwrap()
    }

    #[test]
    fn a_stall_at_any_move_of_a_long_game_leaves_time_on_the_clock() {
        let stall = Duration::from_millis(45);
        for clock in [(50, 0), (1000, 0), (50, 100), (60_000, 1000)] {
            let [mut left, increment] = [clock.0, clock.1].map(Duration::from_millis);
            for turn in 1..=350 {
                left -= time_for_move(&at_turn(turn), left, increment);
                assert!(left > stall, "{left:?} at turn {turn} of {clock:?}");
                left += increment;
            }
        }
    }

    #[test]
    fn the_placements_past_the_book_get_the_most() {
        let time = |turn| {
            time_for_move(
                &at_turn(turn),
                Duration::from_secs(60) + RESERVE,
                Duration::ZERO,
            )
        };
        assert_eq!(
            [4, 5, 9, 10].map(|turn| time(turn).as_millis()),
            [1500, 7500, 7500, 3000]
        );
    }
}
