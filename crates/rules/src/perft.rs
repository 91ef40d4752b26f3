//! Counting move sequences, to compare move generators.

use crate::Position;

/// Counts the sequences of `depth` legal moves from `position`. A finished game has no moves.
///
/// ```
/// use merels_rules::{Position, perft};
///
/// assert_eq!(perft(&Position::START, 3), 24 * 23 * 22);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    let mut sequences = 0;
    match depth {
        0 => return 1,
        1 => return position.count_moves().into(),
        // Spelled out so that the count is inlined into the loop that does nearly all the work.
        2 => position.for_each_move(|mv| {
            sequences += u64::from(position.play_unchecked(mv).count_moves());
        }),
        _ => {
            position.for_each_move(|mv| sequences += perft(&position.play_unchecked(mv), depth - 1))
        }
    }
    sequences
}
