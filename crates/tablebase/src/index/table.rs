//! Which table holds a position.

use std::fmt;

use merels_rules::{Bitboard, MEN, Position};

use super::{BitAddress, Layout, Role};

/// The men of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SideMaterial {
    pub hand: u8,
    pub board: u8,
}

impl SideMaterial {
    /// With fewer men than this a side has lost, and with this many on the board it flies.
    pub const MIN_MEN: u8 = 3;

    pub fn total(self) -> u8 {
        self.board + self.hand
    }
}

impl fmt::Display for SideMaterial {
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
    pub mover: SideMaterial,
    pub other: SideMaterial,
}

impl Material {
    pub fn of(position: &Position) -> Material {
        let side_material = |side| SideMaterial {
            board: position.men(side).count() as u8,
            hand: position.hand(side),
        };
        Material {
            mover: side_material(position.turn()),
            other: side_material(!position.turn()),
        }
    }

    /// Every material of an unfinished game, the moving phase first and then placing, backwards.
    pub fn all() -> impl Iterator<Item = Material> {
        let side_materials = |hand: u8| {
            (SideMaterial::MIN_MEN.saturating_sub(hand)..=MEN - hand)
                .map(move |board| SideMaterial { hand, board })
        };
        (0..=2 * MEN).flat_map(move |in_hand| {
            side_materials(in_hand.div_ceil(2)).flat_map(move |mover| {
                side_materials(in_hand / 2).map(move |other| Material { mover, other })
            })
        })
    }

    pub fn is_placing(self) -> bool {
        self.mover.hand > 0
    }

    pub fn table(self, kind: TableKind) -> Table {
        Table {
            material: self,
            kind,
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
pub(crate) enum TableKind {
    Wins,
    Loses,
}

impl TableKind {
    pub const ALL: [TableKind; 2] = [TableKind::Wins, TableKind::Loses];

    /// The role of the side to move.
    pub fn mover(self) -> Role {
        match self {
            TableKind::Wins => Role::Attacker,
            TableKind::Loses => Role::Defender,
        }
    }

    fn by_role<T>(self, mover: T, other: T) -> [T; 2] {
        match self {
            TableKind::Wins => [mover, other],
            TableKind::Loses => [other, mover],
        }
    }
}

/// A bit for each position of one material. A position set in neither of its tables is a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Table {
    pub material: Material,
    pub kind: TableKind,
}

impl Table {
    /// The attackers and defenders on the board.
    pub fn men(self) -> [u8; 2] {
        let Material { mover, other } = self.material;
        self.kind.by_role(mover.board, other.board)
    }

    pub fn layout(self) -> &'static Layout {
        Layout::of(self.men())
    }

    pub fn locate(self, ours: Bitboard, theirs: Bitboard) -> BitAddress {
        self.layout().locate(self.kind.by_role(ours, theirs))
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            TableKind::Wins => "wins",
            TableKind::Loses => "losses",
        };
        write!(f, "{}-{kind}", self.material)
    }
}
