//! Which of a word's 64 positions an action applies to, and where their results lie.
//!
//! Byte `x` of a word has the outer ring under symmetry `x`, and bit `y` of a byte has the inner
//! ring under symmetry `y`. The middle ring stands still.

use std::array::from_fn;
use std::sync::LazyLock;

use merels_rules::Point;

use super::kernel::Vector;
use super::links::Mill;
use crate::index::{Ring, RingSymmetry, Role, Shape};

/// The gate of an action that is allowed however the rings are turned.
pub(super) const ALWAYS: u8 = 4;
/// A byte of an order that picks nothing.
const NOTHING: u8 = 0x80;

/// A condition on the symmetries of the rings.
#[derive(Clone, Copy)]
pub(super) struct Gate {
    /// [`NOTHING`] in the bytes where the action never applies.
    pub blocked_bytes: u64,
    /// For each byte, the byte of [`Gates::inner_men`] that holds the bits where it does not.
    pub blocked_bits: u64,
}

impl Gate {
    const OPEN: Gate = Gate {
        blocked_bytes: 0,
        blocked_bits: u64::from_le_bytes([NOTHING; 8]),
    };

    /// `line` gives, for a symmetry of the outer ring, the connector on which the acting side holds
    /// the outer and middle points. The inner point then decides the mill.
    fn on_connector(mill: Mill, line: impl Fn(RingSymmetry) -> Option<u8>) -> Gate {
        match mill {
            Mill::Either => Gate::OPEN,
            Mill::No => Gate {
                blocked_bytes: 0,
                blocked_bits: by_symmetry(|symmetry| line(symmetry).unwrap_or(NOTHING)),
            },
            Mill::Yes => Gate {
                blocked_bytes: by_symmetry(|symmetry| line(symmetry).map_or(NOTHING, |_| 0)),
                blocked_bits: by_symmetry(|symmetry| {
                    line(symmetry).map_or(NOTHING, |midpoint| midpoint + 4)
                }),
            },
        }
    }
}

pub(super) struct Gates {
    /// When the middle ring ends up turned by `m` and the outer by `o`, `orders[m][o]` lists the
    /// bytes that the results lie in.
    pub orders: [[u64; 8]; 8],
    /// Actions on the outer ring, by [`Mill`] and by the side's midpoints on the middle ring.
    pub outer: [[[Gate; 16]; 16]; 3],
    /// Actions on the middle ring, by [`Mill`] and by their link's gate.
    pub middle: [[[Gate; 16]; 5]; 3],
    /// Slides between the outer ring and each midpoint of the middle one.
    pub connector: [[Gate; 16]; 4],
    inner_men: Vec<[Vec<Vector>; 2]>,
}

pub(super) static GATES: LazyLock<Gates> = LazyLock::new(|| {
    let mills = [Mill::Yes, Mill::No, Mill::Either];
    Gates {
        orders: for_symmetries(|middle| for_symmetries(|outer| order(middle, outer))),
        outer: mills
            .map(|mill| from_fn(|held| from_fn(|gate| outer_gate(mill, held as u8, gate as u8)))),
        middle: mills
            .map(|mill| from_fn(|gate| from_fn(|held| middle_gate(mill, held as u8, gate as u8)))),
        connector: from_fn(|middle| from_fn(|outer| connector_gate(middle as u8, outer as u8))),
        inner_men: Shape::all()
            .map(|shape| [Role::Attacker, Role::Defender].map(|side| inner_men(shape, side)))
            .collect(),
    }
});

impl Gates {
    /// A word for each inner class. Byte `p` has the symmetries in which `side` holds midpoint `p`,
    /// and byte `p + 4` the other symmetries.
    pub fn inner_men(&self, shape: Shape, side: Role) -> &[Vector] {
        &self.inner_men[shape.index()][side as usize]
    }
}

/// The points of the outer ring that lie on a connector.
static MIDPOINTS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let connected = Point::ALL[..8]
        .iter()
        .filter(|point| point.neighbours().bits() > 0xff);
    connected.map(|point| 1 << point.index()).collect()
});

pub(super) fn midpoint_number(point: u8) -> Option<u8> {
    MIDPOINTS
        .iter()
        .position(|&midpoint| midpoint == point)
        .map(|number| number as u8)
}

/// The midpoints that `side` holds, as four bits.
pub(super) fn midpoints_of(ring: Ring, side: Role) -> u8 {
    let held =
        |(number, point): (usize, &u8)| u8::from(ring.0[side as usize] & point != 0) << number;
    MIDPOINTS.iter().enumerate().map(held).sum()
}

fn transformed(midpoint: u8, symmetry: RingSymmetry) -> u8 {
    midpoint_number(symmetry.points(MIDPOINTS[usize::from(midpoint)]))
        .expect("symmetries keep midpoints")
}

fn for_symmetries<T>(make: impl Fn(RingSymmetry) -> T) -> [T; 8] {
    let mut symmetries = RingSymmetry::all();
    from_fn(|_| make(symmetries.next().expect("there are eight symmetries")))
}

fn by_symmetry(byte: impl Fn(RingSymmetry) -> u8) -> u64 {
    u64::from_le_bytes(for_symmetries(byte))
}

fn order(middle: RingSymmetry, outer: RingSymmetry) -> u64 {
    // No symmetry but the first leaves this ring as it is, so its image names a symmetry.
    let marker = Ring([1, 2]);
    by_symmetry(|symmetry| {
        marker
            .transformed(outer)
            .transformed(symmetry)
            .transformed(middle.inverse())
            .class()
            .1
            .index() as u8
    })
}

fn outer_gate(mill: Mill, held_in_middle: u8, gate: u8) -> Gate {
    if gate >= ALWAYS {
        return Gate::OPEN;
    }
    Gate::on_connector(mill, |symmetry| {
        Some(transformed(gate, symmetry)).filter(|line| held_in_middle >> line & 1 == 1)
    })
}

fn middle_gate(mill: Mill, held_in_outer: u8, gate: u8) -> Gate {
    if gate >= ALWAYS {
        return Gate::OPEN;
    }
    Gate::on_connector(mill, |symmetry| {
        (held_in_outer >> transformed(gate, symmetry.inverse()) & 1 == 1).then_some(gate)
    })
}

fn connector_gate(middle: u8, outer: u8) -> Gate {
    let aligned = |symmetry| outer < ALWAYS && transformed(outer, symmetry) == middle;
    Gate {
        blocked_bytes: by_symmetry(|symmetry| if aligned(symmetry) { 0 } else { NOTHING }),
        ..Gate::OPEN
    }
}

fn inner_men(shape: Shape, side: Role) -> Vec<Vector> {
    let mut row = vec![[0; 8]; shape.classes().len().div_ceil(8)];
    for (word, ring) in row.as_flattened_mut().iter_mut().zip(shape.classes()) {
        for symmetry in RingSymmetry::all() {
            let held = midpoints_of(ring.transformed(symmetry), side);
            for midpoint in 0..4 {
                let byte = if held >> midpoint & 1 == 1 {
                    midpoint
                } else {
                    midpoint + 4
                };
                *word |= 1 << (8 * byte + symmetry.index());
            }
        }
    }
    row
}
