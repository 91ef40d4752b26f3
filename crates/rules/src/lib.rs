//! The rules of Nine Men's Morris: positions, moves, symmetry and game records.
//!
//! ```text
//! 7  a7-------d7-------g7
//! 6  |  b6----d6----f6  |
//! 5  |  |  c5-d5-e5  |  |
//! 4  a4-b4-c4    e4-f4-g4
//! 3  |  |  c3-d3-e3  |  |
//! 2  |  b2----d2----f2  |
//! 1  a1-------d1-------g1
//! ```
//!
//! A [`Move`] is a whole turn, its removal included. A [`Position`] is always valid: text and
//! [`Setup`]s are checked once, on their way in. A [`Game`] remembers its moves.
//!
//! ```
//! use merels_rules::{Game, IllegalMove, Point, Side};
//!
//! let mut game = Game::new();
//! for text in ["a7", "b6", "d7", "d6"] {
//!     game.play(text.parse()?)?;
//! }
//!
//! // g7 closes a mill, so the move has to name the man that it takes.
//! assert_eq!(game.play("g7".parse()?), Err(IllegalMove::RemovalMissing));
//! game.play("g7xd6".parse()?)?;
//!
//! let position = game.position();
//! assert_eq!(position.to_string(), "WWW/B../.../....../.../.../... b 6 7 0");
//! assert_eq!(position.man_at(Point::B6), Some(Side::Black));
//! assert_eq!(position.legal_moves().len(), 20);
//! println!("{}", position.diagram());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The rules
//!
//! Each side places nine men, White first, and then slides them along the lines. A side with
//! three men and none in hand flies to any empty point. Closing a line of three, a mill, removes
//! one enemy man, and men in mills are safe while their side has any other. A side loses with two
//! men or no move. [`QUIET_LIMIT`] moves in a row without a placement or a removal draw.
//!
//! Where rule books differ: two mills at once remove one man, a blockade on the last quiet move
//! wins, and repeating a position ends nothing.
//!
//! # Other games and house rules
//!
//! [`Rules`] names a game and its house rules. A [`VariantGame`], of [`VariantPosition`]s and
//! [`VariantMove`]s, plays by any of them. Code for all games is written against [`Morris`].

#![forbid(unsafe_code)]

mod bitboard;
mod board;
mod diagram;
mod excerpt;
mod game;
mod legality;
mod morris;
mod movegen;
mod moves;
mod outcome;
mod perft;
mod point;
mod position;
pub mod record;
mod rules;
mod rules_text;
mod setup;
mod side;
mod side_view;
mod symmetry;
mod value;
mod variant;

pub use bitboard::{Bitboard, Points};
pub use board::Board;
pub use game::Game;
pub use legality::IllegalMove;
pub use morris::Morris;
pub use movegen::MoveList;
pub use moves::{Move, ParseMoveError};
pub use outcome::{Outcome, Reason};
pub use perft::perft;
pub use point::{ParsePointError, Point};
pub use position::{ParsePositionError, Phase, Position};
pub use rules::{EndlessRules, Rules, Take, Variant};
pub use rules_text::ParseRulesError;
pub use setup::{InvalidSetup, ParseSetupError, Setup};
pub use side::{BySide, ParseSideError, Side};
pub use side_view::SideView;
pub use symmetry::Symmetry;
pub use value::Value;
pub use variant::{VariantGame, VariantMove, VariantPosition};

/// Implements `Serialize` and `Deserialize` through `Display` and `FromStr`.
#[cfg(feature = "serde")]
macro_rules! serde_as_text {
    ($type:ty) => {
        /// As its text.
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                (String::deserialize(deserializer)?.parse()).map_err(serde::de::Error::custom)
            }
        }
    };
}
#[cfg(feature = "serde")]
use serde_as_text;

/// The men that each side starts with.
pub const MEN: u8 = 9;

/// So many moves in a row with no placement and no removal draw the game: 20 turns each.
pub const QUIET_LIMIT: u8 = 40;
