//! The server's terms and rules, with no I/O.

pub mod account;
pub mod claim;
pub mod hasher;
pub mod name;
pub mod pace;
pub mod password;
pub mod ranking;
pub mod rate_limit;
pub mod secrets;
pub mod session;
pub mod time;
