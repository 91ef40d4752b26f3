//! Counting move sequences, to compare move generators.

use crate::{Morris, Position, VariantPosition};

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

impl VariantPosition {
    /// Like [`perft`], under this position's rules. Repetitions count from here.
    pub fn perft(&self, depth: u32) -> u64 {
        match self.as_standard() {
            Some(standard) => perft(&standard, depth),
            None => count_sequences(self, depth, &mut Vec::new()),
        }
    }
}

fn count_sequences(position: &VariantPosition, depth: u32, path: &mut Vec<VariantPosition>) -> u64 {
    let mut sequences = 0;
    path.push(*position);
    match depth {
        0 => sequences = 1,
        1 => sequences = position.count_moves().into(),
        2 => position.for_each_move(|mv| {
            sequences += u64::from(position.play_unchecked(mv).after(path).count_moves());
        }),
        _ => position.for_each_move(|mv| {
            let next = position.play_unchecked(mv).after(path);
            sequences += count_sequences(&next, depth - 1, path);
        }),
    }
    path.pop();
    sequences
}
