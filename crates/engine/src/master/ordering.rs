//! Guessing which moves are best, so that they are searched first.

use merels_rules::{Morris, VariantMove};

const MAX_HISTORY: i32 = 1 << 13;

/// How well each kind of move has done in this search.
pub(super) struct History {
    /// By side, origin (24 for the hand) and destination.
    paths: [[[i16; 24]; 25]; 2],
    /// By side and the point of the man taken.
    removals: [[i16; 24]; 2],
}

impl History {
    pub fn new() -> History {
        History {
            paths: [[[0; 24]; 25]; 2],
            removals: [[0; 24]; 2],
        }
    }

    /// Notes that `mv` did well or, with a negative `bonus`, badly.
    pub fn reward(&mut self, position: &impl Morris, mv: VariantMove, bonus: i32) {
        let side = position.turn() as usize;
        let cell = match mv.removals()[0] {
            Some(point) => &mut self.removals[side][point.index()],
            None => &mut self.paths[side][origin(mv)][mv.to().index()],
        };
        // Old results fade as new ones come, which also keeps the cell in range.
        *cell += (bonus - i32::from(*cell) * bonus.abs() / MAX_HISTORY) as i16;
    }

    /// Appends the legal moves to `stack` with their priority: removals, then blocks, then the rest.
    #[inline]
    pub fn push_moves(&self, position: &impl Morris, stack: &mut Vec<(i32, VariantMove)>) {
        let side = position.turn() as usize;
        let board = position.board();
        let open_lines = board.completions(position.theirs()) & position.empty();
        position.for_each_move(|mv| {
            let priority = match mv.removals()[0] {
                Some(point) => {
                    let defuses =
                        board.completions(position.theirs() ^ point) & open_lines != open_lines;
                    (4 + i32::from(defuses)) * MAX_HISTORY
                        + i32::from(self.removals[side][point.index()])
                }
                None => {
                    let blocks = open_lines.contains(mv.to());
                    i32::from(blocks) * MAX_HISTORY
                        + i32::from(self.paths[side][origin(mv)][mv.to().index()])
                }
            };
            stack.push((priority, mv));
        });
    }
}

/// Brings the most promising of `moves` to the front. Cheaper than sorting, as one often suffices.
#[inline]
pub(super) fn pick_best(moves: &mut [(i32, VariantMove)]) -> VariantMove {
    let best = (1..moves.len()).fold(
        0,
        |best, i| if moves[i].0 > moves[best].0 { i } else { best },
    );
    moves.swap(0, best);
    moves[0].1
}

#[inline]
fn origin(mv: VariantMove) -> usize {
    mv.origin().map_or(24, |point| point.index())
}
