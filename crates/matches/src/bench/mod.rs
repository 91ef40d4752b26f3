//! `merels bench`: the engine's signature, and tests of players on given positions.

mod critical;
mod errors;
mod signature;
mod wins;

/// The command line of `merels bench`.
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct BenchOptions {
    #[command(subcommand)]
    test: Option<Test>,
    #[command(flatten)]
    signature: signature::Signature,
}

#[derive(clap::Subcommand)]
enum Test {
    /// Count the moves that throw away the value of critical positions
    #[command(after_help = crate::players::PLAYER_HELP)]
    Errors(errors::Errors),
    /// Play out won positions, and count the wins that slip
    #[command(after_help = crate::players::PLAYER_HELP)]
    Wins(Box<wins::Wins>),
    /// Print fresh critical positions from new games
    #[command(after_help = crate::players::PLAYER_HELP)]
    Critical(critical::Critical),
}

impl BenchOptions {
    /// Runs the test, and prints its results.
    pub fn run(self) -> anyhow::Result<()> {
        match self.test {
            None => self.signature.run(),
            Some(Test::Errors(test)) => test.run(),
            Some(Test::Wins(test)) => test.run(),
            Some(Test::Critical(test)) => test.run(),
        }
    }
}
