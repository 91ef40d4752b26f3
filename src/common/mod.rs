//! What several subcommands share.

pub mod records;
pub mod start;
pub mod tables;
pub mod terminal;
