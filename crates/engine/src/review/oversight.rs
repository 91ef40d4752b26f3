//! The plain things that a poor move overlooks.

use merels_rules::{Morris, VariantMove};

/// What sets a poor move apart from the best one, where that is simple to say. Each is worked
/// out from the rules, and is true of the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Oversight {
    /// The best move wins on the spot.
    MissesWin,
    /// The opponent can now win on the spot, and could not after the best move.
    AllowsWin,
    /// The best move closes a mill, and this one does not.
    MissesMill,
    /// The opponent can now close a mill, and could not after the best move.
    AllowsMill,
    /// The opponent can now make a threat of a mill that no answer stops, and could not after
    /// the best move.
    AllowsThreat,
}

impl Oversight {
    /// `misses-win`, `allows-win`, `misses-mill`, `allows-mill` or `allows-threat`.
    pub const fn name(self) -> &'static str {
        match self {
            Oversight::MissesWin => "misses-win",
            Oversight::AllowsWin => "allows-win",
            Oversight::MissesMill => "misses-mill",
            Oversight::AllowsMill => "allows-mill",
            Oversight::AllowsThreat => "allows-threat",
        }
    }

    pub(super) fn find<P: Morris>(
        position: &P,
        played: VariantMove,
        best: VariantMove,
    ) -> Option<Oversight> {
        let [now, instead] = [played, best].map(|mv| position.play_unchecked(mv));
        let allows = |what: fn(&P) -> bool| what(&now) && !what(&instead);
        if is_lost(&instead) && !is_lost(&now) {
            Some(Oversight::MissesWin)
        } else if allows(can_win) {
            Some(Oversight::AllowsWin)
        } else if best.takes() && !played.takes() {
            Some(Oversight::MissesMill)
        } else if allows(P::can_take) {
            Some(Oversight::AllowsMill)
        } else if !now.can_take() && allows(can_force_mill) {
            Some(Oversight::AllowsThreat)
        } else {
            None
        }
    }
}

fn is_lost(position: &impl Morris) -> bool {
    position.outcome().is_some_and(|end| end.winner().is_some())
}

fn any_move<P: Morris>(position: &P, test: impl Fn(&P) -> bool) -> bool {
    let moves = position.legal_moves();
    moves.iter().any(|&mv| test(&position.play_unchecked(mv)))
}

fn can_win(position: &impl Morris) -> bool {
    any_move(position, is_lost)
}

fn can_force_mill(position: &impl Morris) -> bool {
    any_move(position, |threatened| {
        threatened.outcome().is_none() && !any_move(threatened, |next| !next.can_take())
    })
}
