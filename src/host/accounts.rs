//! `merels accounts`.

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::time::Duration;

use anyhow::ensure;
use merels_server::{Database, Suspect};

use super::database::DatabaseOption;

#[derive(clap::Args)]
#[command(mut_arg("database", |option| option.global(true)))]
pub struct Accounts {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    database: DatabaseOption,
}

#[derive(clap::Subcommand)]
enum Task {
    /// List the accounts that win at a pace no person could, worst first
    ///
    /// Wins from a time offline or as a guest arrive all at once, and are allowed for.
    Suspicious {
        /// The least time in which a person wins a game
        #[arg(long, value_name = "SECONDS", default_value = "60")]
        seconds_per_win: NonZeroU32,
    },
    /// Give an account another name
    Rename { name: String, new_name: String },
    /// Take an account off the leaderboards and hide its profile
    Hide { name: String },
    /// Show a hidden account again
    Unhide { name: String },
    /// Delete an account and its wins for good
    Remove {
        name: String,
        /// Confirm that this cannot be undone
        #[arg(long)]
        yes: bool,
    },
}

impl Accounts {
    pub async fn run(self) -> anyhow::Result<()> {
        let database = Database::open(&self.database.url()?).await?;
        let report = self.task.run(&database).await;
        database.close().await;
        Ok(writeln!(io::stdout(), "{}", report?)?)
    }
}

impl Task {
    async fn run(self, database: &Database) -> anyhow::Result<String> {
        Ok(match self {
            Self::Suspicious { seconds_per_win } => {
                let time_per_win = Duration::from_secs(seconds_per_win.get().into());
                table(&database.suspects(time_per_win).await?)
            }
            Self::Rename { name, new_name } => {
                database.rename_account(&name, &new_name).await?;
                format!("Renamed {name} to {new_name}")
            }
            Self::Hide { name } => {
                database.set_account_hidden(&name, true).await?;
                format!("{name} is hidden")
            }
            Self::Unhide { name } => {
                database.set_account_hidden(&name, false).await?;
                format!("{name} is shown")
            }
            Self::Remove { name, yes } => {
                ensure!(
                    yes,
                    "removing {name:?} cannot be undone: add --yes, or hide it instead"
                );
                database.remove_account(&name).await?;
                format!("Removed {name}")
            }
        })
    }
}

/// The name comes last, since names in other scripts have other widths.
fn table(suspects: &[Suspect]) -> String {
    let mut lines = vec!["too-fast      wins  hidden  name".to_owned()];
    for Suspect {
        name,
        wins,
        too_fast,
        hidden,
        ..
    } in suspects
    {
        let hidden = if *hidden { "yes" } else { "no" };
        lines.push(format!("{too_fast:>8}  {wins:>8}  {hidden:<6}  {name}"));
    }
    lines.join("\n")
}
