//! What the network sees of a position: the pattern of men around each point, and a few counts.

use merels_rules::{Bitboard, Morris, Variant};

use super::encoding::{CLOCK, EXTRA, Encoding, MATERIAL, SLOTS, placed};

/// The inputs that are on in one position, from the view of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs {
    ours: Bitboard,
    theirs: Bitboard,
    /// One input for each of the [`slots`](Encoding::slots) that the game uses.
    pub active: [u16; SLOTS],
}

impl Inputs {
    /// The inputs of `position`, in which the game must not be over.
    #[cfg(feature = "training")]
    #[inline]
    pub fn of(position: &impl Morris) -> Inputs {
        Inputs::blank(Encoding::of(position.rules().variant)).changed_to(position)
    }

    /// The first input of each slot.
    #[inline]
    pub(super) fn blank(encoding: &Encoding) -> Inputs {
        Inputs {
            ours: Bitboard::EMPTY,
            theirs: Bitboard::EMPTY,
            active: encoding.first_input,
        }
    }

    /// The inputs of `position`, with work only for the points that differ.
    #[inline(always)]
    #[must_use]
    pub(super) fn changed_to(mut self, position: &impl Morris) -> Inputs {
        let encoding = Encoding::of(position.rules().variant);
        let (ours, theirs) = (position.ours(), position.theirs());
        for point in (self.ours ^ ours) | (self.theirs ^ theirs) {
            let digit = |ours: Bitboard, theirs: Bitboard| {
                u16::from(ours.contains(point)) + 2 * u16::from(theirs.contains(point))
            };
            let change = digit(ours, theirs).wrapping_sub(digit(self.ours, self.theirs));
            let place_values = &encoding.place_values[point.index()];
            for (input, value) in self.active.iter_mut().zip(place_values) {
                *input = input.wrapping_add(value.wrapping_mul(change));
            }
        }
        let mut set = |slot: usize, count: u8| {
            self.active[slot] = encoding.first_input[slot] + u16::from(count);
        };
        let (turn, men) = (position.turn(), encoding.variant.men());
        let spare_men = |side| position.men_left(side) - 3;
        set(MATERIAL, (men - 2) * spare_men(turn) + spare_men(!turn));
        let quiet = position.quiet() as u8 / 2;
        if encoding.variant == Variant::Lasker {
            set(CLOCK, quiet);
            set(
                EXTRA,
                (men + 1) * position.hand(turn) + position.hand(!turn),
            );
        } else {
            set(CLOCK, placed(position) + quiet);
        }
        Inputs {
            ours,
            theirs,
            ..self
        }
    }

    /// The places in [`active`](Inputs::active) where `other` has another input.
    #[inline(always)]
    pub(super) fn slots_that_differ(
        &self,
        other: &Inputs,
        encoding: &Encoding,
    ) -> impl Iterator<Item = usize> {
        let differs = |slot: usize| u32::from(self.active[slot] != other.active[slot]) << slot;
        let mut slots = differs(MATERIAL) | differs(CLOCK) | differs(EXTRA);
        for point in (self.ours ^ other.ours) | (self.theirs ^ other.theirs) {
            slots |= encoding.slots_of[point.index()];
        }
        std::iter::from_fn(move || {
            let slot = (slots != 0).then(|| slots.trailing_zeros() as usize);
            slots &= slots.wrapping_sub(1);
            slot
        })
    }
}
