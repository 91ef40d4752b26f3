//! Shared by this crate's tests and benchmarks, and by the tests of the `merels` command.

#![allow(dead_code, reason = "each of them uses a part")]

pub mod client;
pub mod databases;
pub mod games;
pub mod memory;
pub mod online;
