//! One orientation for all images of a position. The network and the order of moves differ
//! between them, and a review must not.

use merels_rules::{Symmetry, VariantMove};

use crate::root::{Root, Searchable};

/// A position's canonical image, and the ways there.
pub(super) struct Canonical<P> {
    pub root: Root<P>,
    /// There are several if the position is symmetric.
    symmetries: Vec<Symmetry>,
}

impl<P: Searchable> Canonical<P> {
    pub fn of(original: &Root<P>) -> Canonical<P> {
        let mut symmetries = original.position.board().symmetries().to_vec();
        let root = original.transformed(original.position.canonical().1);
        symmetries.retain(|&symmetry| original.transformed(symmetry) == root);
        Canonical { root, symmetries }
    }

    /// The canonical move that stands for `mv` of the original, and the symmetry that leads back.
    pub fn image(&self, mv: VariantMove) -> (VariantMove, Symmetry) {
        let image = |symmetry: &Symmetry| (mv.transformed(*symmetry), symmetry.inverse());
        let least = self.symmetries.iter().map(image).min_by_key(|pair| pair.0);
        least.expect("some symmetry leads to the canonical image")
    }

    /// The canonical moves: one for each set of legal moves that are images of each other.
    pub fn moves(&self) -> Vec<VariantMove> {
        let back = self.symmetries[0].inverse();
        let mut moves = self.root.position.legal_moves();
        moves.retain(|&mv| self.image(mv.transformed(back)).0 == mv);
        moves
    }
}
