//! Matches between engines and tests on given positions, behind `merels match` and `merels bench`.
//!
//! This crate serves the `merels` command, and is no stable interface: any release may change it.

mod bench;
mod interrupt;
mod openings;
mod pairs;
mod players;
mod positions;
mod referee;
mod report;
mod runner;

#[doc(hidden)]
pub use crate::bench::BenchOptions;
#[doc(hidden)]
pub use crate::pairs::MatchOptions;
