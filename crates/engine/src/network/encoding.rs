//! Which inputs and heads a game's network has.

use merels_rules::{Bitboard, Morris, Phase, Point, QUIET_LIMIT, Side, Variant};

/// Room for the inputs that are on at once, in any game.
pub const SLOTS: usize = 32;
/// The most inputs that any game has.
#[cfg(feature = "training")]
pub const MOST_INPUTS: usize = TWELVE.inputs();
/// The most heads that any game has.
#[cfg(feature = "training")]
pub const MOST_HEADS: usize = TWELVE.heads();

/// The slots before these hold the five points of each point's two lines: its neighbours, and all
/// its threats but along a diagonal.
pub(super) const MATERIAL: usize = 24;
pub(super) const CLOCK: usize = MATERIAL + 1;
/// Lasker Morris has its hands here. Twelve Men's Morris has its four diagonals from here on.
pub(super) const EXTRA: usize = CLOCK + 1;
/// So many of the first placements share a head.
const EARLY: u8 = 8;

const STANDARD: Encoding = Encoding::new(Variant::Standard);
const LASKER: Encoding = Encoding::new(Variant::Lasker);
const TWELVE: Encoding = Encoding::new(Variant::Twelve);

/// How one game's positions become inputs. In each slot exactly one input is on.
#[derive(Debug)]
pub struct Encoding {
    /// The game, under its own rules.
    pub variant: Variant,
    /// How many slots it uses.
    pub slots: usize,
    /// Each slot's first input. That of a slot that is not used is just past the last.
    pub(super) first_input: [u16; SLOTS],
    /// A pattern is a number in base 3. For each four points and each set of men on them, this is
    /// the sum of their place values in each slot.
    pub(super) patterns: [[[u16; SLOTS]; 16]; 6],
}

impl Encoding {
    /// That of the network that suits `variant` best.
    #[inline]
    pub const fn of(variant: Variant) -> &'static Encoding {
        match variant {
            Variant::Lasker => &LASKER,
            Variant::Twelve | Variant::Morabaraba => &TWELVE,
            _ => &STANDARD,
        }
    }

    const fn new(variant: Variant) -> Encoding {
        let mut encoding = Encoding {
            variant,
            slots: match variant {
                Variant::Lasker => EXTRA + 1,
                Variant::Twelve => EXTRA + 4,
                _ => EXTRA,
            },
            first_input: [0; SLOTS],
            patterns: [[[0; SLOTS]; 16]; 6],
        };
        let (men, mut slot) = (variant.men() as u16, 0);
        while slot < SLOTS - 1 {
            let inputs = match (slot, variant) {
                _ if slot >= encoding.slots => 0,
                (..MATERIAL, _) => {
                    let [a, b] = Point::ALL[slot].lines();
                    encoding.add_pattern(slot, a.bits() | b.bits())
                }
                (MATERIAL, _) => (men - 2).pow(2),
                (CLOCK, Variant::Lasker) => QUIET_LIMIT as u16 / 2,
                (CLOCK, _) => 2 * men + QUIET_LIMIT as u16 / 2,
                (_, Variant::Lasker) => (men + 1).pow(2),
                // A corner, and the same corner of the other two rings.
                _ => encoding.add_pattern(slot, 0x01_0101 << (2 * (slot - EXTRA))),
            };
            encoding.first_input[slot + 1] = encoding.first_input[slot] + inputs;
            slot += 1;
        }
        encoding
    }

    /// Gives the number of patterns on `points`.
    const fn add_pattern(&mut self, slot: usize, points: u32) -> u16 {
        let (mut point, mut place_value) = (0, 1);
        while point < 24 {
            if Bitboard::from_bits(points).contains(Point::ALL[point]) {
                let mut men = 0;
                while men < 16 {
                    self.patterns[point / 4][men][slot] +=
                        place_value * (men as u16 >> (point % 4) & 1);
                    men += 1;
                }
                place_value *= 3;
            }
            point += 1;
        }
        place_value
    }

    /// How many inputs there are.
    pub const fn inputs(&self) -> usize {
        self.first_input[self.slots] as usize
    }

    /// How many sets of later layers there are, each for one stage of the game.
    pub const fn heads(&self) -> usize {
        self.placing_heads() + 2 + self.variant.men() as usize - 4
    }

    const fn placing_heads(&self) -> usize {
        (2 * self.variant.men() - EARLY) as usize
    }

    /// Which head judges `position`: by the placements made, by who flies, or by the men left.
    #[inline]
    pub fn head(&self, position: &impl Morris) -> usize {
        let (turn, flying) = (position.turn(), self.placing_heads());
        match (position.phase(turn), position.phase(!turn)) {
            (Phase::Placing, _) | (Phase::Moving, Phase::Placing) => {
                usize::from(placed(position).saturating_sub(EARLY))
            }
            (Phase::Flying, _) => flying,
            (_, Phase::Flying) => flying + 1,
            _ => {
                let men = (position.ours() | position.theirs()).count() as usize;
                flying + 2 + (men.clamp(9, 2 * usize::from(self.variant.men()) - 1) - 9) / 2
            }
        }
    }
}

/// How many of the game's placements have been made.
#[inline]
pub fn placed(position: &impl Morris) -> u8 {
    2 * position.rules().variant.men() - position.hand(Side::White) - position.hand(Side::Black)
}
