//! The server's terms and rules, with no I/O.

pub mod account;
pub mod accuracy;
pub mod claim;
pub mod device_link;
pub mod game;
pub mod hasher;
pub mod label;
pub mod name;
pub mod pace;
pub mod passkey;
pub mod password;
pub mod player;
pub mod ranking;
pub mod rate_limit;
pub mod ratings;
pub mod record;
pub mod secrets;
pub mod session;
pub mod time;
pub mod tournament;
