//! Computer players for Nine Men's Morris.
//!
//! A [`RankedPlayer`] plays Easy, Normal or Expert. Its move follows from its level, its version,
//! a [`Seed`] and the game, on any machine, so that a win against it can be checked by playing
//! it again. [`Master`] searches as well as it can within the [`Limits`] that it is given.
//!
//! ```
//! use merels_engine::{Limits, Master, RankedLevel, RankedPlayer, Seed, Stopwatch};
//! use merels_rules::{Game, Side};
//!
//! let (easy, seed) = (RankedPlayer::newest(RankedLevel::Easy), Seed::new(7));
//! let mut master = Master::new(1);
//! let mut game = Game::new();
//! while let Some(mv) = match game.position().turn() {
//!     Side::White => easy.choose(seed, &game),
//!     Side::Black => master.search(game.position(), Limits::nodes(20_000), &mut Stopwatch::start()),
//! } {
//!     game.play(mv)?;
//! }
//! assert_eq!(game.outcome().unwrap().winner(), Some(Side::Black));
//! # Ok::<(), merels_rules::IllegalMove>(())
//! ```
//!
//! Methods whose names end in `_in` take a [`VariantGame`](merels_rules::VariantGame), and play by
//! its rules. In the standard game they answer as the others do.
//!
//! The crate does no I/O, and learns the time only from an [`Observer`].

mod adaptive;
mod bots;
mod data;
mod draw;
mod hint;
mod knowledge;
mod level;
mod master;
mod network;
#[cfg(feature = "tables")]
mod perfect;
mod random;
mod ranked;
pub mod review;
mod root;
mod seed;
mod unranked;

pub use adaptive::{Adaptive, ParseAdaptiveError, Plan};
pub use bots::{Bot, ParseBotError};
pub use data::{DataError, MasterData};
pub use draw::DrawAnswer;
pub use hint::{Idea, IdeaKind};
pub use level::{Level, ParseLevelError, RankedLevel};
pub use master::{Limits, Line, Master, Observer, Report, Score, Stopwatch};
#[cfg(feature = "tables")]
pub use perfect::Advice;
pub use ranked::{RankedPlayer, UnknownVersion};
pub use seed::{ParseSeedError, Seed};

/// What the trainer must share with the engine. It may change in any release.
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training {
    pub use crate::data::{
        Exceptions, GAMES, Index, MAGIC, Reader, VERSION, book, book_value, exceptions, network,
    };
    pub use crate::network::{
        CEILING, Encoding, MOST_HEADS, MOST_INPUTS, NARROW, Network, ONE, Odds, ROW_STEP, SLOTS,
        WIDE, inputs, placed, upright,
    };
}
