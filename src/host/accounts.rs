//! `merels accounts`.

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use merels_server::{Accuracy, Database, PublicUrl, Suspect};
use merels_tablebase::Tablebase;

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
        /// Folder from `merels solve`: also list those who err less against people than people do
        #[arg(long, env = "MERELS_TABLES", value_name = "DIR")]
        tables: Option<PathBuf>,
    },
    /// Give an account another name
    Rename { name: String, new_name: String },
    /// Take an account off the leaderboards and hide its profile
    Hide { name: String },
    /// Show a hidden account again
    Unhide { name: String },
    /// Print a one-time link with which someone who is locked out chooses a new password
    ///
    /// It lasts 24 hours. Using it signs out every device, and voids passkeys and recovery codes.
    ResetLink {
        name: String,
        /// The address at which they reach the server
        #[arg(
            long,
            env = "MERELS_PUBLIC_URL",
            value_name = "URL",
            default_value = "http://127.0.0.1:9124"
        )]
        public_url: PublicUrl,
    },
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
            Self::Suspicious {
                seconds_per_win,
                tables,
            } => {
                let time_per_win = Duration::from_secs(seconds_per_win.get().into());
                let mut report = table(&database.suspects(time_per_win).await?);
                if let Some(folder) = tables {
                    let tables = Tablebase::open(folder).context("cannot use --tables")?;
                    report += &accuracy_table(&database.flawless_players(&tables).await?);
                }
                report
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
            Self::ResetLink { name, public_url } => database.reset_link(&name, &public_url).await?,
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

fn accuracy_table(players: &[Accuracy]) -> String {
    let mut text = "\n\n  errors  critical  hidden  name".to_owned();
    for player in players {
        let (errors, critical, name) = (player.errors, player.critical, &player.name);
        let hidden = if player.hidden { "yes" } else { "no" };
        text += &format!("\n{errors:>8}  {critical:>8}  {hidden:<6}  {name}");
    }
    text
}
