//! The module that reads and writes game records and set-ups.

#![forbid(unsafe_code)]

mod fault;
mod record;
mod setup;
