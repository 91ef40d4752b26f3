//! The Merels web server: the game, accounts and the leaderboard.
//!
//! It serves the web app from inside the binary, and credits a claimed win only after playing
//! the computer's moves again. The HTTP API describes itself at `/api/v1/openapi.json`.
//!
//! ```
//! use merels_server::{Config, Database, DatabaseUrl, serve};
//!
//! # #[tokio::main]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! # let (file, shutdown) = (folder.path().join("merels.sqlite"), async {});
//! let database = Database::open_or_create(&DatabaseUrl::sqlite(file)).await?;
//! let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
//! serve(listener, database, Config::default(), shutdown).await;
//! # Ok(())
//! # }
//! ```

mod api;
mod app;
mod claim;
mod config;
mod error;
mod http;
mod name;
mod secrets;
mod store;
mod time;
mod work_queue;

#[cfg(test)]
#[path = "../tests/support/mod.rs"]
mod support;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;

pub use config::{Config, PublicUrl};
pub use error::Error;
pub use store::{Database, DatabaseUrl, Suspect};

/// Answers requests until `shutdown` completes, then gives those under way a few seconds to
/// finish, and closes the database.
pub async fn serve(
    listener: TcpListener,
    database: Database,
    config: Config,
    shutdown: impl Future<Output = ()>,
) {
    let app = Arc::new(app::App::new(database.clone(), config));
    let tidying = tokio::spawn(app.clone().keep_tidy());
    http::connections::accept(listener, http::router(app), shutdown).await;
    tidying.abort();
    // What is committed is safe, so a database that hangs is not waited for.
    let _ = tokio::time::timeout(Duration::from_secs(1), database.close()).await;
}
