//! `merels perft`

use std::io::{self, Write};

use crate::common::start::Start;

const EXAMPLES: &str = "\
Examples:
  merels perft 5
  merels perft 5 --rules lasker
  merels perft 4 --position 'WW./B../..W/.....B/W../BB./... w 0 0 0'";

/// Count the move sequences of a given length, to check or time a move generator
///
/// Each choice of removal is a move of its own, and a finished game has no moves.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Perft {
    /// The number of moves in each sequence
    depth: u32,
    #[command(flatten)]
    start: Start,
}

impl Perft {
    pub fn run(self) -> anyhow::Result<()> {
        let count = self.start.position()?.perft(self.depth);
        Ok(writeln!(io::stdout(), "{count}")?)
    }
}
