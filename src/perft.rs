//! `merels perft`

use std::io::{self, Write};

const EXAMPLES: &str = "\
Examples:
  merels perft 5
  merels perft 4 --position 'WW./B../..W/.....B/W../BB./... w 0 0 0'";

/// Count the move sequences of a given length, to check or time a move generator
///
/// Each choice of removal is a move of its own, and a finished game has no moves.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Perft {
    /// The number of moves in each sequence
    depth: u32,
    /// Count from this position, and not from the start
    #[arg(long, value_name = "P")]
    position: Option<String>,
}

impl Perft {
    pub fn run(self) -> anyhow::Result<()> {
        let position = crate::common::start_position(self.position.as_deref())?;
        let count = merels_rules::perft(&position, self.depth);
        Ok(writeln!(io::stdout(), "{count}")?)
    }
}
