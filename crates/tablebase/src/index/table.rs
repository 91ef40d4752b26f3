//! Which table holds a position.

use std::fmt;

use merels_rules::{Bitboard, MEN, Position};

use super::{Layout, Role, Spot};

/// The men of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Force {
    pub hand: u8,
    pub board: u8,
}

impl Force {
    /// With fewer men than this a side has lost, and with this many on the board it flies.
    pub const LEAST: u8 = 3;

    pub fn total(self) -> u8 {
        self.board + self.hand
    }
}

impl fmt::Display for Force {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.hand {
            0 => write!(f, "{}", self.board),
            hand => write!(f, "{}+{hand}", self.board),
        }
    }
}

/// The men of the side to move and of the other side. Colour does not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Material {
    pub mover: Force,
    pub other: Force,
}

impl Material {
    pub fn of(position: &Position) -> Material {
        let force = |side| Force {
            board: position.men(side).count() as u8,
            hand: position.hand(side),
        };
        Material {
            mover: force(position.turn()),
            other: force(!position.turn()),
        }
    }

    /// Every material of an unfinished game, the moving phase first and then placing, backwards.
    pub fn all() -> impl Iterator<Item = Material> {
        let forces = |hand: u8| {
            (Force::LEAST.saturating_sub(hand)..=MEN - hand).map(move |board| Force { hand, board })
        };
        (0..=2 * MEN).flat_map(move |in_hand| {
            forces(in_hand.div_ceil(2)).flat_map(move |mover| {
                forces(in_hand / 2).map(move |other| Material { mover, other })
            })
        })
    }

    pub fn is_placing(self) -> bool {
        self.mover.hand > 0
    }

    pub fn table(self, claim: Claim) -> Table {
        Table {
            material: self,
            claim,
        }
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}v{}", self.mover, self.other)
    }
}

/// What a set bit says of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Claim {
    Wins,
    Loses,
}

impl Claim {
    pub const ALL: [Claim; 2] = [Claim::Wins, Claim::Loses];

    /// The role of the side to move.
    pub fn mover(self) -> Role {
        match self {
            Claim::Wins => Role::Attacker,
            Claim::Loses => Role::Defender,
        }
    }

    fn by_role<T>(self, mover: T, other: T) -> [T; 2] {
        match self {
            Claim::Wins => [mover, other],
            Claim::Loses => [other, mover],
        }
    }
}

/// A bit for each position of one material. A position set in neither of its tables is a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Table {
    pub material: Material,
    pub claim: Claim,
}

impl Table {
    /// The attackers and defenders on the board.
    pub fn men(self) -> [u8; 2] {
        let Material { mover, other } = self.material;
        self.claim.by_role(mover.board, other.board)
    }

    pub fn layout(self) -> &'static Layout {
        Layout::of(self.men())
    }

    pub fn locate(self, ours: Bitboard, theirs: Bitboard) -> Spot {
        self.layout().locate(self.claim.by_role(ours, theirs))
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let claim = match self.claim {
            Claim::Wins => "wins",
            Claim::Loses => "losses",
        };
        write!(f, "{}-{claim}", self.material)
    }
}
