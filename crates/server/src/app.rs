//! What the handlers share.

use std::num::NonZero;
use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::Duration;

use crate::config::Config;
use crate::http::metrics::Metrics;
use crate::http::problem::{Code, Problem};
use crate::store::Database;
use crate::store::throttles::Throttle;
use crate::time::Moment;
use crate::work_queue::WorkQueue;

const WAITING_CHECKS: usize = 64;
const WAITING_HASHES: usize = 128;
const WAITING_PROBES: usize = 64;
/// Each takes 19 MiB.
const MOST_HASHES_AT_ONCE: usize = 4;
const TIDY_INTERVAL: Duration = Duration::from_secs(10 * 60);

pub type Shared = axum::extract::State<Arc<App>>;

/// Nothing here outlives the process or matters to another server: that is all in the database.
pub struct App {
    pub database: Database,
    pub config: Config,
    pub checks: WorkQueue,
    pub guesses: WorkQueue,
    pub hashes: WorkQueue,
    pub probes: WorkQueue,
    pub metrics: Metrics,
    pub clock: Box<dyn Fn() -> Moment + Send + Sync>,
}

impl App {
    pub fn new(database: Database, config: Config) -> Self {
        // One core is left for answering requests.
        let spare_cores = (available_parallelism().map_or(1, NonZero::get) - 1).max(1);
        Self {
            database,
            config,
            checks: WorkQueue::new(spare_cores, WAITING_CHECKS),
            guesses: WorkQueue::new(MOST_HASHES_AT_ONCE, WAITING_HASHES),
            hashes: WorkQueue::new(spare_cores.min(MOST_HASHES_AT_ONCE), WAITING_HASHES),
            probes: WorkQueue::new(spare_cores, WAITING_PROBES),
            metrics: Metrics::new(),
            clock: Box::new(Moment::now),
        }
    }

    pub fn now(&self) -> Moment {
        (self.clock)()
    }

    /// Counts an attempt, or refuses it.
    pub async fn throttle(&self, throttles: &[Throttle]) -> Result<(), Problem> {
        self.database
            .attempt(throttles, self.now())
            .await?
            .map_err(|wait| {
                Problem::new(Code::RateLimited, "There have been too many attempts.")
                    .retry_after(wait)
            })
    }

    pub async fn tidy(&self) -> sqlx::Result<()> {
        self.database.forget_expired_sessions(self.now()).await?;
        self.database.forget_cleared_throttles(self.now()).await
    }

    pub async fn keep_tidy(self: Arc<Self>) {
        loop {
            if let Err(cause) = self.tidy().await {
                tracing::warn!(%cause, "cannot delete expired sessions and throttles");
            }
            tokio::time::sleep(TIDY_INTERVAL).await;
        }
    }
}
