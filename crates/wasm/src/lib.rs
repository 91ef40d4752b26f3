//! The browser's typed view of the rules and the engine.
//!
//! Positions, moves and seeds cross the border as text. Answers are plain objects, whose
//! TypeScript types are made from the Rust ones. Bad input throws an `Error` that names the cause.

#![forbid(unsafe_code)]

mod adaptive;
mod engine;
mod fault;
mod master;
mod names;
mod position;
mod record;
mod refusal;
mod review;
mod setup;
mod step;
mod teaching;
