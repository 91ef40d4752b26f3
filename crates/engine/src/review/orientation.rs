//! One orientation for all 16 images of a position. The network and the order of moves differ
//! between them, and a review must not.

use merels_rules::{Move, MoveList, Position, Symmetry};

/// A position's canonical image, and the ways there.
pub(super) struct Canonical {
    pub position: Position,
    /// There are several if the position is symmetric.
    symmetries: Vec<Symmetry>,
}

impl Canonical {
    pub fn of(original: &Position) -> Canonical {
        let (position, _) = original.canonical();
        let mut symmetries = Symmetry::ALL.to_vec();
        symmetries.retain(|&symmetry| original.transformed(symmetry) == position);
        Canonical {
            position,
            symmetries,
        }
    }

    /// The canonical move that stands for `mv` of the original, and the symmetry that leads back.
    pub fn image(&self, mv: Move) -> (Move, Symmetry) {
        let image = |symmetry: &Symmetry| (mv.transformed(*symmetry), symmetry.inverse());
        let least = self.symmetries.iter().map(image).min_by_key(|pair| pair.0);
        least.expect("some symmetry leads to the canonical image")
    }

    /// The canonical moves: one for each set of legal moves that are images of each other.
    pub fn moves(&self) -> MoveList {
        let back = self.symmetries[0].inverse();
        let mut moves = self.position.legal_moves();
        moves.retain(|mv| self.image(mv.transformed(back)).0 == mv);
        moves
    }
}
