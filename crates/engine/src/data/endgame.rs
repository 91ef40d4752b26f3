//! Three men against three, where 54 moves a turn defeat search and wins are long.

use merels_rules::{Morris, QUIET_LIMIT};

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

    /// The stored number, or 0 if the draw comes first. Both sides must fly.
    #[inline]
    pub fn plies(&self, position: &impl Morris) -> u8 {
        let plies = self.plies[self.index.number(&position.canonical().0)];
        let in_time = u16::from(plies) + position.quiet() <= QUIET_LIMIT.into();
        if in_time { plies } else { 0 }
    }
}
