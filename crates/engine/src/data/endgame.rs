//! Three men against three, where 54 moves a turn defeat search and wins take up to 26 moves.

use merels_rules::{Phase, Position, QUIET_LIMIT, Side};

use super::{Index, Reader};

pub(super) struct ThreeAgainstThree {
    index: Index,
    /// The moves to the end for each position: odd for a win, even for a loss and 0 for a draw.
    plies: Vec<u8>,
}

impl ThreeAgainstThree {
    pub fn read(reader: &mut Reader) -> Option<ThreeAgainstThree> {
        let index = Index::new(3, 3);
        Some(ThreeAgainstThree {
            plies: reader.bytes(index.size())?.to_vec(),
            index,
        })
    }

    /// The stored number, or 0 if the draw comes first. `None` with other men.
    #[inline]
    pub fn plies(&self, position: &Position) -> Option<u8> {
        Side::ALL
            .iter()
            .all(|&side| position.phase(side) == Phase::Flying)
            .then(|| {
                let plies = self.plies[self.index.number(&position.canonical().0)];
                if plies <= QUIET_LIMIT - position.quiet() {
                    plies
                } else {
                    0
                }
            })
    }
}
