//! The moves of one ring, as links between its classes.

use std::sync::LazyLock;

use merels_rules::Bitboard;

use super::gates::{ALWAYS, Gate, midpoint_number};
use super::kernel::Vector;
use crate::index::{Ring, RingSymmetry, Role, Shape};

/// A change to one side's men.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// Move a man to a neighbouring point.
    Slide,
    /// Move a man to any point of its ring.
    Hop,
    /// Put a man down.
    Place,
    /// Take a man up.
    Lift,
}

/// Whether the man that is put down, or taken up, must stand in a mill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mill {
    Yes,
    No,
    Either,
}

/// One action on a ring of class `row`: it gives the class `from`, turned by `symmetry`.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub row: u8,
    pub from: u8,
    pub symmetry: RingSymmetry,
    /// Which of a pass's gates decides where the action is allowed.
    pub gate: u8,
}

/// The links from one sheet to another.
pub(super) struct Pass<'a> {
    pub links: &'a [Link],
    /// The order of a word's bytes for each symmetry of a link. The first is also that of their
    /// bits.
    pub orders: &'a [u64; 8],
    pub gates: &'a [Gate; 16],
    /// For each column, the midpoints that the acting side holds on the inner ring.
    pub inner_men: &'a [Vector],
}

/// The links of all classes of a shape, sorted by row.
#[derive(Default)]
pub(super) struct Links {
    pub all: Vec<Link>,
    starts: Vec<u16>,
}

impl Links {
    pub fn of_row(&self, row: usize) -> &[Link] {
        &self.all[self.starts[row].into()..self.starts[row + 1].into()]
    }

    fn new(shape: Shape, of_ring: impl Fn(Ring) -> Vec<(Ring, u8)>) -> Links {
        let mut links = Links::default();
        links.starts.push(0);
        for (row, &ring) in shape.classes().iter().enumerate() {
            links
                .all
                .extend(of_ring(ring).into_iter().map(|(next, gate)| {
                    let (from, symmetry) = next.class();
                    Link {
                        row: row as u8,
                        from: from as u8,
                        symmetry,
                        gate,
                    }
                }));
            links.starts.push(links.all.len() as u16);
        }
        links
    }
}

/// The links of one shape, for one side and one demand on mills.
pub(super) struct Moves {
    /// By [`Action`]. A link's gate is [`ALWAYS`], or the midpoint whose connector may hold a mill.
    within: [Links; 4],
    /// A man comes to a midpoint, its gate, along the connector. That line now has a gap, so only
    /// the ring can hold a mill.
    pub enter: Links,
    /// A man leaves a midpoint, its gate, along the connector.
    pub leave: Links,
    /// Each row linked to itself, with the side's set of midpoints as its gate.
    pub stay: Links,
}

impl Moves {
    pub fn of(shape: Shape, side: Role, mill: Mill) -> &'static Moves {
        static ALL: LazyLock<Vec<[[Moves; 3]; 2]>> = LazyLock::new(|| {
            let by_mill = |shape, side| {
                [Mill::Yes, Mill::No, Mill::Either].map(|mill| Moves::new(shape, side, mill))
            };
            Shape::all()
                .map(|shape| [Role::Attacker, Role::Defender].map(|side| by_mill(shape, side)))
                .collect()
        });
        &ALL[shape.index()][side as usize][mill as usize]
    }

    pub fn within(&self, action: Action) -> &Links {
        &self.within[action as usize]
    }

    fn new(shape: Shape, side: Role, mill: Mill) -> Moves {
        let within = |action| {
            Links::new(shape, |ring| {
                let gated = steps(ring, side, action)
                    .filter_map(|step| Some((step.next, step.gate(mill)?)));
                gated.collect()
            })
        };
        let across = |action, mill: Mill| {
            Links::new(shape, |ring| {
                let allowed = steps(ring, side, action).filter(|step| step.fits(mill));
                allowed
                    .filter_map(|step| Some((step.next, midpoint_number(step.point)?)))
                    .collect()
            })
        };
        Moves {
            within: [Action::Slide, Action::Hop, Action::Place, Action::Lift].map(within),
            enter: across(Action::Place, mill),
            leave: across(Action::Lift, Mill::Either),
            stay: Links::new(shape, |ring| {
                vec![(ring, super::gates::midpoints_of(ring, side))]
            }),
        }
    }
}

/// One action on one ring.
struct Step {
    next: Ring,
    /// Where the man was put down or taken up.
    point: u8,
    in_ring_mill: bool,
}

impl Step {
    fn fits(&self, mill: Mill) -> bool {
        mill == Mill::Either || self.in_ring_mill == (mill == Mill::Yes)
    }

    fn gate(&self, mill: Mill) -> Option<u8> {
        match midpoint_number(self.point) {
            Some(midpoint) if mill != Mill::Either && !self.in_ring_mill => Some(midpoint),
            _ => self.fits(mill).then_some(ALWAYS),
        }
    }
}

fn steps(ring: Ring, side: Role, action: Action) -> impl Iterator<Item = Step> {
    let points = |set: u8| {
        (0..8)
            .map(|point| 1_u8 << point)
            .filter(move |point| set & point != 0)
    };
    let (men, empty) = (ring.0[side as usize], !(ring.0[0] | ring.0[1]));
    let neighbours = |point: u8| Bitboard::from_bits(point.into()).neighbours().bits() as u8;
    let paths: Vec<(u8, u8)> = match action {
        Action::Slide => points(men)
            .flat_map(|from| points(empty & neighbours(from)).map(move |to| (from, to)))
            .collect(),
        Action::Hop => points(men)
            .flat_map(|from| points(empty).map(move |to| (from, to)))
            .collect(),
        Action::Place => points(empty).map(|to| (0, to)).collect(),
        Action::Lift => points(men).map(|from| (from, 0)).collect(),
    };
    paths.into_iter().map(move |(from, to)| {
        let mut next = ring;
        next.0[side as usize] ^= from | to;
        let (point, standing) = if to == 0 {
            (from, men)
        } else {
            (to, men ^ from ^ to)
        };
        let mills = Bitboard::from_bits(standing.into()).in_mills().bits() as u8;
        Step {
            next,
            point,
            in_ring_mill: mills & point != 0,
        }
    })
}
