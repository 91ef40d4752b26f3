//! Commands that run and look after a server.

mod accounts;
mod database;
mod log;
mod serve;

use log::LogOptions;
pub use serve::Serve;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Serve the game, and open it in a browser (the default command)
    Serve(Serve),
    /// Find, rename, hide or remove a server's accounts
    Accounts(accounts::Accounts),
    /// Back up a server's database, or copy it into another
    Database(database::Maintenance),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Serve(serve) => serve.run(),
            Self::Accounts(accounts) => block_on(&LogOptions::WARNINGS, accounts.run()),
            Self::Database(maintenance) => block_on(&LogOptions::WARNINGS, maintenance.run()),
        }
    }
}

fn block_on(
    log: &LogOptions,
    command: impl Future<Output = anyhow::Result<()>>,
) -> anyhow::Result<()> {
    let _log = log.start()?;
    tokio::runtime::Runtime::new()?.block_on(command)
}
