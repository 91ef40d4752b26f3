//! The Merels web server: the game, accounts, the leaderboard, games between people and tournaments.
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

// Layers: `http`, `services`, `store`, `domain`. Each uses only those after it, and any may use
// `config`, `error` and `sync`.
mod config;
mod domain;
mod error;
mod http;
mod services;
mod store;
mod sync;

#[cfg(test)]
#[path = "../tests/support/mod.rs"]
mod support;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;

pub use config::{Config, PublicUrl};
pub use domain::accuracy::Accuracy;
pub use domain::pace::Suspect;
pub use error::Error;
pub use store::{Database, DatabaseUrl};

/// Answers requests until `shutdown` completes, then gives those under way a few seconds to
/// finish, and closes the database.
///
/// It raises the process's soft limit on open files, and keeps its connections below that.
pub async fn serve(
    listener: TcpListener,
    database: Database,
    config: Config,
    shutdown: impl Future<Output = ()>,
) {
    let mut services = services::Services::new(database.clone(), config);
    services.address = listener.local_addr().ok();
    let services = Arc::new(services);
    let (mut tasks, heartbeat) = services.start().await;
    let shutdown = async {
        shutdown.await;
        heartbeat.abort();
    };
    let limits = http::connections::Limits::claim_from_system();
    http::connections::accept(listener, http::router(services), limits, shutdown).await;
    tasks.shutdown().await;
    // What is committed is safe, so a database that hangs is not waited for.
    let _ = tokio::time::timeout(Duration::from_secs(1), database.close()).await;
}
