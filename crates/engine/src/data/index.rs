//! Numbering the positions with given counts of men, mirror images as one.

use merels_rules::{Bitboard, Morris, Symmetry};

/// The most men of one side that an [`Index`] counts.
const MAX_MEN: usize = 5;

/// `CHOOSE[n][k]` is the number of ways to pick `k` of `n`.
const CHOOSE: [[usize; MAX_MEN + 1]; 25] = {
    let mut choose = [[0; MAX_MEN + 1]; 25];
    let mut cell = 0;
    while cell < 25 * (MAX_MEN + 1) {
        let (n, k) = (cell / (MAX_MEN + 1), cell % (MAX_MEN + 1));
        choose[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => choose[n - 1][k - 1] + choose[n - 1][k],
        };
        cell += 1;
    }
    choose
};

/// A row for each class of the waiting side's men, a column for each set of the mover's.
pub struct Index {
    rows: Vec<Bitboard>,
    #[cfg(feature = "training")]
    ours: usize,
    width: usize,
}

impl Index {
    /// For `ours` men of the side to move and `theirs` of the other, each at most five.
    pub fn new(ours: usize, theirs: usize) -> Index {
        let is_least = |&men: &Bitboard| {
            Symmetry::ALL
                .iter()
                .all(|symmetry| symmetry.bitboard(men) >= men)
        };
        let rows = sets_of(theirs).filter(is_least).collect();
        Index {
            rows,
            #[cfg(feature = "training")]
            ours,
            width: CHOOSE[24 - theirs][ours],
        }
    }

    /// One more than the highest number.
    pub fn size(&self) -> usize {
        self.rows.len() * self.width
    }

    /// The number of a position that is [`canonical`](Morris::canonical) and has these counts.
    pub fn number(&self, position: &impl Morris) -> usize {
        let theirs = position.theirs();
        let row = self.rows.partition_point(|&men| men < theirs);
        let column = position.ours().into_iter().zip(1..).map(|(point, k)| {
            let taken_below = (theirs.bits() & ((1 << point.index()) - 1)).count_ones();
            CHOOSE[point.index() - taken_below as usize][k]
        });
        row * self.width + column.sum::<usize>()
    }

    /// The mover's and the other side's men for each number in turn.
    #[cfg(feature = "training")]
    pub fn boards(&self) -> impl Iterator<Item = (Bitboard, Bitboard)> {
        self.rows.iter().flat_map(|&theirs| {
            let free: Vec<_> = (!theirs).into_iter().collect();
            let spread =
                move |set: Bitboard| set.into_iter().map(|bit| free[bit.index()]).collect();
            sets_of(self.ours)
                .take(self.width)
                .map(move |set| (spread(set), theirs))
        })
    }
}

/// All sets of `count` points, in rising order.
fn sets_of(count: usize) -> impl Iterator<Item = Bitboard> {
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        Some(
            carried
                | (set ^ carried)
                    .checked_shr(set.trailing_zeros() + 2)
                    .unwrap_or(0),
        )
    };
    std::iter::successors(Some((1 << count) - 1), next)
        .take(CHOOSE[24][count])
        .map(Bitboard::from_bits)
}
