//! A labelled position in twelve bytes.

use merels_rules::{Bitboard, BySide, Morris, Rules, Setup, Side, Symmetry, VariantPosition};
use merels_tablebase::Value;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Sample {
    /// The side to move's, then the other's. Each has its hand in the top byte.
    men: [u32; 2],
    quiet: u16,
    class: u8,
    weight: u8,
}

impl Sample {
    /// `weight` is how many positions like it the sample stands for.
    pub fn new(position: &VariantPosition, value: Value, weight: u8) -> Sample {
        let men = |side| position.men(side).bits() | u32::from(position.hand(side)) << 24;
        Sample {
            men: [men(position.turn()), men(!position.turn())],
            quiet: position.quiet(),
            class: class(value),
            weight,
        }
    }

    pub fn position(self, rules: Rules, symmetry: Symmetry) -> VariantPosition {
        let men = (self.men).map(|men| symmetry.bitboard(Bitboard::from_bits(men)));
        let hands = self.men.map(|men| (men >> 24) as u8);
        position(rules, men, hands, self.quiet as u8).expect("samples hold valid positions")
    }

    pub fn class(self) -> usize {
        self.class.into()
    }

    pub fn weight(self) -> f32 {
        self.weight.into()
    }
}

/// 0 for a loss, 1 for a draw and 2 for a win.
pub fn class(value: Value) -> u8 {
    match value {
        Value::Loss => 0,
        Value::Draw => 1,
        Value::Win => 2,
    }
}

/// The position with these men and hands, the side to move's first.
pub fn position(
    rules: Rules,
    men: [Bitboard; 2],
    hands: [u8; 2],
    quiet: u8,
) -> Option<VariantPosition> {
    let turn = Side::ALL[usize::from(hands[0] > hands[1])];
    let setup = Setup {
        men: BySide::from_fn(|side| men[usize::from(side != turn)]),
        hand: BySide::from_fn(|side| hands[usize::from(side != turn)]),
        turn,
        quiet,
    };
    VariantPosition::from_setup(rules, setup).ok()
}
