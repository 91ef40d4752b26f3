//! What the network sees of a position: the pattern of men around each point.

use merels_rules::{Bitboard, MEN, Phase, Point, Position, QUIET_LIMIT};

/// For each point, the five points of its two lines: they hold its neighbours, and all its threats.
const GROUPS: [Bitboard; 24] = {
    let mut groups = [Bitboard::EMPTY; 24];
    let mut index = 0;
    while index < groups.len() {
        let [a, b] = Point::ALL[index].lines();
        groups[index] = Bitboard::from_bits(a.bits() | b.bits());
        index += 1;
    }
    groups
};

const MATERIAL: usize = GROUPS.len();
const CLOCK: usize = MATERIAL + 1;
const PLACEMENTS: u8 = 2 * MEN;

/// How many inputs are on at once: one for each group, the material and the clock.
pub const ACTIVE: usize = CLOCK + 1;
/// How many inputs there are.
pub const INPUTS: usize = FIRST_INPUT[CLOCK] as usize + (PLACEMENTS + QUIET_LIMIT / 2) as usize;
/// How many sets of later layers there are, each for one stage of the game.
pub const HEADS: usize = 17;

const FIRST_INPUT: [u16; ACTIVE] = {
    let mut first = [0; ACTIVE];
    let mut slot = 0;
    while slot < MATERIAL {
        first[slot + 1] = first[slot] + 3_u16.pow(GROUPS[slot].count());
        slot += 1;
    }
    first[CLOCK] = first[MATERIAL] + 7 * 7;
    first
};

/// A pattern is a number in base 3. This is each point's place value in each group, or 0.
const PLACE_VALUES: [[u16; ACTIVE]; 24] = {
    let mut values = [[0; ACTIVE]; 24];
    let mut cell = 0;
    while cell < 24 * GROUPS.len() {
        let (point, group) = (cell % 24, GROUPS[cell / 24]);
        if group.contains(Point::ALL[point]) {
            values[point][cell / 24] = 3_u16.pow((group.bits() & ((1 << point) - 1)).count_ones());
        }
        cell += 1;
    }
    values
};

/// The inputs that are on in one position, from the view of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs {
    ours: Bitboard,
    theirs: Bitboard,
    /// One input for each group, then the material and the clock.
    pub active: [u16; ACTIVE],
}

impl Inputs {
    /// The inputs of `position`, in which the game must not be over.
    #[inline]
    pub fn of(position: &Position) -> Inputs {
        let blank = Inputs {
            ours: Bitboard::EMPTY,
            theirs: Bitboard::EMPTY,
            active: FIRST_INPUT,
        };
        blank.changed_to(position)
    }

    /// The same as [`Inputs::of`], with work only for the points that differ.
    #[inline(always)]
    #[must_use]
    pub fn changed_to(mut self, position: &Position) -> Inputs {
        let (ours, theirs) = (position.ours(), position.theirs());
        for point in (self.ours ^ ours) | (self.theirs ^ theirs) {
            let digit = |ours: Bitboard, theirs: Bitboard| {
                u16::from(ours.contains(point)) + 2 * u16::from(theirs.contains(point))
            };
            let change = digit(ours, theirs).wrapping_sub(digit(self.ours, self.theirs));
            for (input, value) in self.active.iter_mut().zip(&PLACE_VALUES[point.index()]) {
                *input = input.wrapping_add(value.wrapping_mul(change));
            }
        }
        let spare_men = |side| u16::from(position.men_left(side) - 3);
        let material = 7 * spare_men(position.turn()) + spare_men(!position.turn());
        self.active[MATERIAL] = FIRST_INPUT[MATERIAL] + material;
        self.active[CLOCK] =
            FIRST_INPUT[CLOCK] + u16::from(placed(position) + position.quiet() / 2);
        Inputs {
            ours,
            theirs,
            ..self
        }
    }

    /// The places in [`active`](Inputs::active) where `other` has another input.
    #[inline(always)]
    pub fn slots_that_differ(&self, other: &Inputs) -> impl Iterator<Item = usize> {
        let differs = |slot: usize| u32::from(self.active[slot] != other.active[slot]) << slot;
        let mut slots = differs(MATERIAL) | differs(CLOCK);
        for point in (self.ours ^ other.ours) | (self.theirs ^ other.theirs) {
            // A point lies in the groups of just those points that lie in its own.
            slots |= GROUPS[point.index()].bits();
        }
        std::iter::from_fn(move || {
            let slot = (slots != 0).then(|| slots.trailing_zeros() as usize);
            slots &= slots.wrapping_sub(1);
            slot
        })
    }
}

/// Which head judges `position`: by the placement to come, by who flies, or by the men left.
#[inline]
pub fn head(position: &Position) -> usize {
    let turn = position.turn();
    match (position.phase(turn), position.phase(!turn)) {
        (Phase::Placing, _) => usize::from(placed(position).saturating_sub(8)),
        (Phase::Flying, _) => 10,
        (_, Phase::Flying) => 11,
        _ => 12 + ((!position.empty()).count().clamp(9, 17) as usize - 9) / 2,
    }
}

/// How many of the game's 18 placements have been made.
#[inline]
pub fn placed(position: &Position) -> u8 {
    PLACEMENTS - position.hand(position.turn()) - position.hand(!position.turn())
}
