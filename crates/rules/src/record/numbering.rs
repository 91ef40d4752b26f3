//! Move numbers. While men are placed almost any sequence of moves is legal, so only the numbers
//! show that a move or a whole line of a record has been lost.

use crate::{Morris, Rules, Side, VariantPosition};

#[derive(Debug)]
pub(super) struct Numbering {
    black_first: bool,
    /// The number of the first move if each pair of moves has a number, and if each move has its
    /// own. A way of counting is `None` once a number has contradicted it. Both are unknown until
    /// the first number of a game that begins at a position of its own.
    firsts: Option<[Option<i64>; 2]>,
    numbers_seen: usize,
}

impl Numbering {
    pub(super) fn new(start: &VariantPosition) -> Numbering {
        Numbering {
            black_first: start.turn() == Side::Black,
            firsts: (*start == VariantPosition::start(start.rules())).then_some([Some(1); 2]),
            numbers_seen: 0,
        }
    }

    /// The record calls the side that begins Black.
    pub(super) fn swap_colours(&mut self) {
        self.black_first = true;
    }

    /// Whether `number` may stand after `ply` moves.
    pub(super) fn accept(&mut self, number: u32, ply: usize) -> bool {
        let implied = self
            .offsets(ply)
            .map(|offset| Some(i64::from(number) - offset));
        let [by_pair, by_move] = self.firsts.unwrap_or(implied);
        let known = [by_pair, by_move.filter(|_| self.numbers_seen == ply)];
        self.numbers_seen += 1;
        let fitting = [0, 1].map(|way| known[way].filter(|_| known[way] == implied[way]));
        let fits = fitting != [None; 2];
        if fits {
            self.firsts = Some(fitting);
        }
        fits
    }

    /// The number that the record gives to the move after `ply` moves, and its side.
    pub(super) fn turn(&self, ply: usize) -> (u32, Side) {
        let firsts = self.firsts.unwrap_or([Some(1); 2]).into_iter();
        let mut numbers = firsts.zip(self.offsets(ply));
        let number = numbers.find_map(|(first, offset)| u32::try_from(first? + offset).ok());
        let side = Side::ALL[(ply + usize::from(self.black_first)) % 2];
        (number.unwrap_or(1), side)
    }

    fn offsets(&self, ply: usize) -> [i64; 2] {
        let ply = ply as i64;
        [(ply + i64::from(self.black_first)) / 2, ply]
    }
}

impl Default for Numbering {
    fn default() -> Numbering {
        Numbering::new(&VariantPosition::start(Rules::STANDARD))
    }
}
