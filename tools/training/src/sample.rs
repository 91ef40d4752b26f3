//! A labelled position in eight bytes.

use merels_engine::training::inputs::placed;
use merels_rules::{Bitboard, BySide, MEN, Position, Setup, Side, Symmetry};
use merels_tablebase::Value;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Sample(u64);

impl Sample {
    /// `weight`, up to 255, is how many positions like it the sample stands for.
    pub fn new(position: &Position, value: Value, weight: u8) -> Sample {
        Sample(
            u64::from(position.ours().bits())
                | u64::from(position.theirs().bits()) << 24
                | u64::from(placed(position) + position.quiet()) << 48
                | u64::from(class(value)) << 54
                | u64::from(weight) << 56,
        )
    }

    pub fn position(self, symmetry: Symmetry) -> Position {
        let men = |shift: u32| symmetry.bitboard(Bitboard::from_bits((self.0 >> shift) as u32));
        position(men(0), men(24), (self.0 >> 48 & 63) as u8).expect("samples hold valid positions")
    }

    pub fn class(self) -> usize {
        (self.0 >> 54 & 3) as usize
    }

    pub fn weight(self) -> f32 {
        f32::from((self.0 >> 56) as u8)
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

/// The position with these men. `clock` counts the placements, and from 18 on the quiet moves.
pub fn position(ours: Bitboard, theirs: Bitboard, clock: u8) -> Option<Position> {
    let placed = clock.min(2 * MEN);
    let turn = Side::ALL[usize::from(placed % 2)];
    let setup = Setup {
        men: BySide::from_fn(|side| if side == turn { ours } else { theirs }),
        hand: BySide {
            white: MEN - placed.div_ceil(2),
            black: MEN - placed / 2,
        },
        turn,
        quiet: clock - placed,
    };
    setup.try_into().ok()
}
