//! Commands that run engines and measure them.

mod arena;
mod bench;
mod engine;
mod lines;
mod matches;
mod openings;
mod options;
mod players;
mod positions;
mod referee;
mod report;
mod uci;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Speak the engine protocol (UCI) on standard input and output
    #[command(
        after_help = "Example:\n  printf 'position startpos moves d2\\ngo movetime 100\\n' | merels engine"
    )]
    Engine,
    /// Play two engines or levels against each other
    #[command(after_help = players::PLAYER_HELP)]
    Match(Box<matches::Match>),
    /// Print the engine's signature and speed, or test players on given positions
    Bench(Box<bench::Bench>),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Engine => uci::run(),
            Command::Match(command) => command.run(),
            Command::Bench(command) => command.run(),
        }
    }
}
