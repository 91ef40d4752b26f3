//! What the network sees of a position: the pattern of men around each point, and a few counts.

use merels_rules::{Morris, Symmetry, Variant};

use super::encoding::{CLOCK, EXTRA, Encoding, MATERIAL, SLOTS, placed};

/// The input that is on in each slot, for the side to move in the image of `position` under
/// `symmetry`. The game must not be over.
#[inline(always)]
pub fn inputs(position: &impl Morris, symmetry: Symmetry) -> [u16; SLOTS] {
    // Taken from the position, it is a constant in the standard game's type.
    let encoding = Encoding::of(position.rules().variant);
    let ours = symmetry.bitboard(position.ours()).bits() as usize;
    let theirs = symmetry.bitboard(position.theirs()).bits() as usize;
    let mut inputs = encoding.first_input;
    for (nibble, patterns) in encoding.patterns.iter().enumerate() {
        let ours = &patterns[ours >> (4 * nibble) & 15];
        let theirs = &patterns[theirs >> (4 * nibble) & 15];
        for slot in 0..SLOTS {
            // Nothing overflows; wrapping only keeps checks out of test builds.
            let digits = ours[slot].wrapping_add(theirs[slot] << 1);
            inputs[slot] = inputs[slot].wrapping_add(digits);
        }
    }
    let (turn, men) = (position.turn(), encoding.variant.men());
    let spare_men = |side| position.men_left(side) - 3;
    inputs[MATERIAL] += u16::from((men - 2) * spare_men(turn) + spare_men(!turn));
    inputs[CLOCK] += position.quiet() / 2;
    if encoding.variant == Variant::Lasker {
        inputs[EXTRA] += u16::from((men + 1) * position.hand(turn) + position.hand(!turn));
    } else {
        inputs[CLOCK] += u16::from(placed(position));
    }
    inputs
}
