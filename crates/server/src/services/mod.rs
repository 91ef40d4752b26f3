//! What the server does for a player, whichever way the request came.

pub mod accounts;
mod credentials;
pub mod device_links;
mod error;
pub mod games;
mod health;
mod limiter;
pub mod passkeys;
mod passwords;
mod players;
mod purge;
mod ranking;
mod records;
mod sessions;
pub mod tablebase;
mod tournaments;
pub mod wins;
pub mod work_queue;

use std::net::{IpAddr, SocketAddr};
use std::num::NonZero;
use std::sync::Arc;
use std::thread::available_parallelism;

use tokio::task::{AbortHandle, JoinSet};

pub use self::credentials::Proof;
pub use self::error::{ServiceError, ServiceResult};
use self::work_queue::WorkQueue;
use crate::config::Config;
use crate::domain::hasher::Hasher;
use crate::domain::rate_limit::Throttle;
use crate::domain::secrets::Sha256Hash;
use crate::domain::time::{Clock, Timestamp};
use crate::store::Database;

const MAX_WAITING_WIN_CHECKS: usize = 64;
const MAX_WAITING_HASHES: usize = 128;
const MAX_WAITING_PROBES: usize = 64;
const MAX_WAITING_DOWNLOADS: usize = 64;
const MAX_WAITING_PAIRINGS: usize = 64;
/// Each takes 19 MiB.
const MAX_RUNNING_HASHES: usize = 4;

/// Nothing here outlives the process or matters to another server: that is all in the database.
pub struct Services {
    pub database: Database,
    pub config: Config,
    pub win_checks: WorkQueue,
    pub guesses: WorkQueue,
    pub hashes: WorkQueue,
    pub probes: WorkQueue,
    pub downloads: WorkQueue,
    pub pairings: WorkQueue,
    pub games: games::GameServices,
    /// Where it listens.
    pub address: Option<SocketAddr>,
    hasher: Arc<Hasher>,
    limiter: limiter::Limiter,
    last_health: health::LastHealth,
    pub clock: Box<Clock>,
}

/// Who asks, as far as is known before the database is read.
#[derive(Clone, Copy)]
pub struct Caller {
    /// What rate limits count by.
    pub network: IpAddr,
    /// The hash of the session token that they sent, which may be worthless.
    pub session: Option<Sha256Hash>,
}

impl Services {
    pub fn new(database: Database, config: Config) -> Self {
        // One core is left for answering requests.
        let spare_cores = (available_parallelism().map_or(1, NonZero::get) - 1).max(1);
        Self {
            clock: database.clock(),
            database,
            config,
            win_checks: WorkQueue::new(spare_cores, MAX_WAITING_WIN_CHECKS),
            guesses: WorkQueue::new(MAX_RUNNING_HASHES, MAX_WAITING_HASHES),
            hashes: WorkQueue::new(spare_cores.min(MAX_RUNNING_HASHES), MAX_WAITING_HASHES),
            probes: WorkQueue::new(spare_cores, MAX_WAITING_PROBES),
            downloads: WorkQueue::new(1, MAX_WAITING_DOWNLOADS),
            pairings: WorkQueue::new(1, MAX_WAITING_PAIRINGS),
            games: Default::default(),
            address: None,
            hasher: Arc::default(),
            limiter: Default::default(),
            last_health: Default::default(),
        }
    }

    /// Starts what runs beside the requests, until the tasks are dropped. The heartbeat says that
    /// moves are taken, so it has to stop first.
    pub async fn start(self: &Arc<Self>) -> (JoinSet<()>, AbortHandle) {
        self.games.started_at.get_or_init(|| self.now());
        // Before any request, so that none meets a clock that ran while the server did not.
        let interrupted = self.keep_time(true).await.is_err();
        let mut tasks = JoinSet::new();
        let timekeeper = self.clone();
        let heartbeat = tasks.spawn(async move {
            let sweeping = timekeeper.clone().sweep_periodically();
            tokio::join!(sweeping, timekeeper.keep_time_periodically(interrupted));
        });
        tasks.spawn(self.clone().carry_out_commands());
        tasks.spawn(self.database.clone().set_clock_periodically());
        tasks.spawn(self.clone().advance_tournaments_periodically());
        tasks.spawn(self.clone().purge_periodically());
        tasks.spawn(self.database.clone().listen_for_events());
        tasks.spawn(self.database.clone().poll_for_events());
        (tasks, heartbeat)
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }

    /// Counts an attempt, or refuses it.
    async fn throttle(&self, throttles: &[Throttle]) -> ServiceResult<()> {
        let counted = self.database.count_attempt(throttles, self.now()).await?;
        counted.map_err(|wait| ServiceError::RateLimited { wait })
    }
}
