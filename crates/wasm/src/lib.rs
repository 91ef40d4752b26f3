//! What the browser's WebAssembly modules share: `rules`, `engine`, `records` and `tables`.
//!
//! In all of them, positions, moves and seeds cross the border as text. Answers are plain objects,
//! whose TypeScript types are made from the Rust ones. Bad input throws an `Error` that names the
//! cause.
//!
//! This crate is no stable interface: any release may change it.

#![doc(hidden)]
#![forbid(unsafe_code)]

mod names;
mod replay;
mod text;

pub use names::{Name, point_names};
pub use replay::{replay, replay_each};
pub use text::{read_text, write_text};
