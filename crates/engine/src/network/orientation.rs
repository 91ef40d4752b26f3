//! Turning a position one way up, so that the network need not learn its 16 mirror images.

use merels_rules::{Bitboard, Morris, Symmetry};

/// The points of two opposite sides of the board.
type Sides = [u32; 2];

const RIGHT_AND_LEFT: Sides = [0x1c_1c1c, 0xc1_c1c1];
const TOP_AND_BOTTOM: Sides = [0x07_0707, 0x70_7070];
const OUTER_AND_INNER: Sides = [0x00_00ff, 0xff_0000];

/// The symmetry of the square that brings a direction to the eighth right of the top, by whether it
/// points left (4), down (2), and more across than up or down (1).
const TO_FIRST_EIGHTH: [usize; 8] = [0, 5, 6, 3, 4, 1, 2, 7];

/// The symmetry that brings the side to move's stronghold to the top right of the outer square.
///
/// It is much cheaper than [`Morris::canonical`], and says more about where the men are.
#[inline(always)]
pub fn upright(position: &impl Morris) -> Symmetry {
    let [x, y, outward] = leanings(position.ours(), position.theirs());
    let eighth = 4 * usize::from(x < 0) + 2 * usize::from(y < 0) + usize::from(x.abs() > y.abs());
    Symmetry::ALL[TO_FIRST_EIGHTH[eighth] + 8 * usize::from(outward < 0)]
}

/// How far `ours` lean to the right, up and outward, and `theirs` the other way. Unequal weights
/// make ties rare.
#[inline(always)]
fn leanings(ours: Bitboard, theirs: Bitboard) -> [i32; 3] {
    let leaning = |men: Bitboard, [near, far]: Sides| {
        (men.bits() & near).count_ones() as i32 - (men.bits() & far).count_ones() as i32
    };
    let both = |sides| 3 * leaning(ours, sides) - 2 * leaning(theirs, sides);
    [
        both(RIGHT_AND_LEFT),
        both(TOP_AND_BOTTOM),
        both(OUTER_AND_INNER),
    ]
}

#[cfg(test)]
mod tests {
    use merels_rules::Position;

    use super::*;

    #[test]
    fn every_image_is_turned_the_same_way_up() {
        let position: Position = "WWW/..W/.B./B...../.../B.B/... w 0 0 0".parse().unwrap();
        let turned = Symmetry::ALL.map(|symmetry| {
            let image = position.transformed(symmetry);
            image.transformed(upright(&image))
        });
        assert_eq!(turned, [position; 16]);
    }
}
