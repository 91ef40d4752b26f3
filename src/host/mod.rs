//! Commands that run and look after a server.

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {}
    }
}

#[derive(clap::Args)]
pub struct Serve {}

impl Serve {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("there is no server yet")
    }
}
