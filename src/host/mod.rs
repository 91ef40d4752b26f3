//! Commands that run and look after a server.

mod serve;

pub use serve::Serve;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Serve the game, and open it in a browser (the default command)
    Serve(Serve),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Serve(serve) => serve.run(),
        }
    }
}
