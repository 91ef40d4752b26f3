//! The `--database` option, and `merels database`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use directories::ProjectDirs;
use merels_server::{Database, DatabaseUrl};

#[derive(clap::Args)]
pub struct DatabaseOption {
    /// sqlite:PATH or postgres://… [default: an SQLite file in your data folder]
    // Text, since clap would print a value that it cannot parse, password and all.
    #[arg(
        long,
        env = "MERELS_DATABASE",
        value_name = "URL",
        hide_env_values = true
    )]
    database: Option<String>,
}

impl DatabaseOption {
    pub fn url(&self) -> anyhow::Result<DatabaseUrl> {
        if let Some(text) = &self.database {
            return text.parse().context("cannot read --database");
        }
        let folders = ProjectDirs::from("", "", "merels")
            .context("you have no data folder: name a file with --database sqlite:PATH")?;
        Ok(DatabaseUrl::sqlite(
            folders.data_local_dir().join("merels.sqlite"),
        ))
    }
}

#[derive(clap::Args)]
#[command(mut_arg("database", |option| option.global(true)))]
pub struct Maintenance {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    database: DatabaseOption,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Write a consistent copy of an SQLite database to a new file; the server may be running
    Backup {
        /// Where to write; it must not exist yet
        file: PathBuf,
    },
    /// Copy everything into an unused database, as when moving from SQLite to PostgreSQL
    ///
    /// Stop the server first: what it accepts during the copy is not copied.
    Copy {
        /// postgres://… or sqlite:PATH
        #[arg(
            long,
            env = "MERELS_COPY_TO",
            value_name = "URL",
            hide_env_values = true
        )]
        to: String,
    },
}

impl Maintenance {
    pub async fn run(self) -> anyhow::Result<()> {
        let url = self.database.url()?;
        let done = match self.task {
            Task::Backup { file } => {
                Database::back_up(&url, &file).await?;
                format!("Backed up {url} to {}", file.display())
            }
            Task::Copy { to } => {
                let to = to.parse().context("cannot read --to")?;
                format!("Copied {} rows from {url} to {to}", copy(&url, &to).await?)
            }
        };
        Ok(writeln!(io::stdout(), "{done}")?)
    }
}

async fn copy(from: &DatabaseUrl, to: &DatabaseUrl) -> anyhow::Result<u64> {
    ensure!(from != to, "cannot copy {from} into itself");
    let source = Database::open(from).await?;
    let target = Database::open_or_create(to).await?;
    let rows = source.copy_into(&target).await;
    source.close().await;
    target.close().await;
    Ok(rows?)
}
