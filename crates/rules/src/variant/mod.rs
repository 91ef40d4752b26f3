//! Moves, positions and games under any [`Rules`](crate::Rules).

mod game;
mod movegen;
mod moves;
mod position;

pub use game::VariantGame;
pub use moves::VariantMove;
pub use position::VariantPosition;
