//! The server, driven over HTTP. These tests live inside the crate only so that they can set
//! its clock and fill its queues.

mod accounts;
mod connections;
mod device_links;
mod files;
mod games;
mod hosting;
mod layers;
mod openapi;
mod passkeys;
mod passwords;
mod ranks;
mod records;
mod requests;
mod storage;
mod throttles;
mod tournaments;
mod upgrades;
mod weeks;
mod wins;

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use axum::Router;
use tokio::net::TcpListener;

use crate::domain::time::Timestamp;
use crate::http::connections::{Limits, accept};
use crate::services::Services;
use crate::support::client::Client;
use crate::support::databases::TestDatabase;
use crate::{Config, Database, http};

/// 2027-01-06, at noon.
const WEDNESDAY: Timestamp = Timestamp(1_799_236_800_000);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// A server whose clock stands still, and that sweeps only when told to. It stops with the test's runtime.
struct Server {
    services: Arc<Services>,
    address: SocketAddr,
    clock: Arc<AtomicI64>,
}

impl Server {
    async fn start(database: &TestDatabase) -> Self {
        Self::start_with(database, |_| {}).await
    }

    async fn start_with(database: &TestDatabase, adjust: impl FnOnce(&mut Services)) -> Self {
        let database = Database::open_or_create(&database.url.parse().unwrap()).await;
        let mut services = Services::new(database.unwrap(), Config::default());
        let clock = Arc::new(AtomicI64::new(WEDNESDAY.0));
        let shared = clock.clone();
        services.clock = Box::new(move || Timestamp(shared.load(Ordering::SeqCst)));
        adjust(&mut services);
        let services = Arc::new(services);
        tokio::spawn(services.clone().carry_out_commands());
        let address = listen(http::router(services.clone())).await;
        Self {
            services,
            address,
            clock,
        }
    }

    fn guest(&self) -> Client {
        Client::new(self.address)
    }

    async fn player(&self, name: &str) -> Client {
        self.guest().signed_up(name).await
    }

    /// For a test with the host's commands, which read the real clock.
    fn set_clock_to_now(&self) {
        self.clock.store(Timestamp::now().0, Ordering::SeqCst);
    }

    fn advance_clock(&self, time: Duration) {
        self.clock
            .fetch_add(time.as_millis() as i64, Ordering::SeqCst);
    }
}

async fn listen(router: Router) -> SocketAddr {
    listen_within(router, Limits::claim_from_system()).await
}

async fn listen_within(router: Router, limits: Limits) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(accept(listener, router, limits, std::future::pending()));
    address
}

/// Sends each client's body to `path` at the same moment, and sorts the statuses.
async fn post_together(
    path: &str,
    posts: impl IntoIterator<Item = (Client, serde_json::Value)>,
) -> Vec<u16> {
    let mut posting = tokio::task::JoinSet::new();
    for (mut client, body) in posts {
        let path = path.to_owned();
        posting.spawn(async move { client.post(&path, &body).await.status });
    }
    let mut statuses = posting.join_all().await;
    statuses.sort();
    statuses
}
