//! Commands that run engines and measure them.

mod engine;
mod lines;
mod options;
mod uci;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Speak the engine protocol (UCI) on standard input and output
    #[command(
        after_help = "Example:\n  printf 'position startpos moves d2\\ngo movetime 100\\n' | merels engine"
    )]
    Engine,
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Engine => uci::run(),
        }
    }
}
