//! PostgreSQL stops answering, and closes no connection to say so.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::host_process::Server;
use crate::support::client::Client;
use crate::support::databases::TestDatabase;
use crate::support::games::easy_claims;

const PAUSE: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Working,
    /// Turns to `FailedOver` in place of passing on a commit, whose locks so stay held.
    FailingAtCommit,
    /// The connections made before are silent, and new ones work.
    FailedOver,
    Frozen,
}

/// Stands between a server and its database.
struct Proxy {
    url: String,
    mode: Arc<watch::Sender<Mode>>,
}

impl Proxy {
    async fn start(database: &TestDatabase) -> Self {
        let mut url = url::Url::parse(&database.url).unwrap();
        let upstream = url.socket_addrs(|| Some(5432)).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        url.set_ip_host(address.ip()).unwrap();
        url.set_port(Some(address.port())).unwrap();
        url.set_query(Some("sslmode=disable"));
        let mode = Arc::new(watch::Sender::new(Mode::Working));
        let shared = mode.clone();
        tokio::spawn(async move {
            loop {
                let client = listener.accept().await.unwrap().0;
                let server = TcpStream::connect(&*upstream).await.unwrap();
                tokio::spawn(relay([client, server], shared.clone()));
            }
        });
        Self {
            url: url.into(),
            mode,
        }
    }
}

async fn relay(mut ends: [TcpStream; 2], mode: Arc<watch::Sender<Mode>>) -> std::io::Result<()> {
    let is_old = *mode.borrow() != Mode::FailedOver;
    let mut bytes = [0; 8192];
    ends.iter().try_for_each(|end| end.set_nodelay(true))?;
    loop {
        let (mut up, mut down) = ([0], [0]);
        let from = tokio::select! {
            _ = ends[0].peek(&mut up) => 0,
            _ = ends[1].peek(&mut down) => 1,
        };
        let length = ends[from].read(&mut bytes).await?;
        let message = &bytes[..length];
        if *mode.borrow() == Mode::FailingAtCommit && message.ends_with(b"COMMIT\0") {
            mode.send_replace(Mode::FailedOver);
        }
        let now = *mode.borrow();
        if now == Mode::Frozen || (now == Mode::FailedOver && is_old) {
            return std::future::pending().await;
        }
        if message.is_empty() {
            return Ok(());
        }
        ends[1 - from].write_all(message).await?;
    }
}

async fn send_until_credited(mut player: Client, claims: Vec<Value>) {
    for claim in &claims {
        loop {
            let answer = player.post("wins", claim).await;
            if answer.status < 300 {
                break;
            }
            answer.problem(503, "unavailable");
            sleep(PAUSE).await;
        }
    }
}

async fn get_until_answered(mut client: Client, path: &str) {
    while client.get(path).await.status != 200 {
        sleep(PAUSE).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs MERELS_TEST_POSTGRES, which `cargo xtask test` sets"]
async fn the_server_recovers_when_postgres_goes_silent_under_load() {
    let database = TestDatabase::postgres().await;
    let proxy = Proxy::start(&database).await;
    let server = Server::start(&proxy.url);
    let mut players = Vec::new();
    for (number, claims) in easy_claims(18).chunks(3).enumerate() {
        let player = server.guest().signed_up(&format!("player{number}")).await;
        players.push((player, claims.to_vec()));
    }

    let mut load = JoinSet::new();
    for _ in 0..12 {
        let (guest, mode) = (server.guest(), proxy.mode.clone());
        load.spawn(async move {
            while *mode.borrow() != Mode::FailedOver {
                guest.clone().get("leaderboard").await;
            }
            get_until_answered(guest, "leaderboard").await;
        });
    }
    proxy.mode.send_replace(Mode::FailingAtCommit);
    for (player, claims) in players {
        load.spawn(send_until_credited(player, claims));
    }
    let mut mode = proxy.mode.subscribe();
    mode.wait_for(|&mode| mode == Mode::FailedOver)
        .await
        .unwrap();

    let silenced = Instant::now();
    let recovered = timeout(Duration::from_secs(30), load.join_all()).await;
    recovered.expect("the server has not recovered");
    println!(
        "every read and win was answered {:.1?} after the silence began",
        silenced.elapsed()
    );
    assert_eq!(database.count("wins").await, 18);
    database.assert_consistent().await;
    database.discard().await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs MERELS_TEST_POSTGRES, which `cargo xtask test` sets"]
async fn the_health_check_tells_of_a_frozen_postgres() {
    let database = TestDatabase::postgres().await;
    let proxy = Proxy::start(&database).await;
    let server = Server::start(&proxy.url);
    proxy.mode.send_replace(Mode::Frozen);
    let health = server.guest().get("/healthz").await;
    assert_eq!(
        health.problem(503, "unavailable")["detail"],
        "The database does not answer."
    );

    proxy.mode.send_replace(Mode::Working);
    let healthy = get_until_answered(server.guest(), "/healthz");
    timeout(Duration::from_secs(60), healthy).await.unwrap();
    database.discard().await;
}
