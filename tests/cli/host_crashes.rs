//! Wins keep arriving while the server is killed, or its database restarts.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;

use serde_json::Value;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use crate::host_process::Server;
use crate::support::client::{Client, Connection};
use crate::support::databases::{TestDatabase, on_both_databases};
use crate::support::games::easy_claims;

on_both_databases!(no_acknowledged_win_is_lost_to_fifty_kills);

/// Behaves like the web app's outbox: a win is sent until it is acknowledged, and then no more.
struct Player {
    client: Client,
    outbox: VecDeque<Value>,
    acknowledged: Vec<Value>,
    failures: usize,
}

impl Player {
    async fn four(server: &Server, wins_each: usize) -> Vec<Self> {
        let mut players = Vec::new();
        for (number, claims) in easy_claims(4 * wins_each).chunks(wins_each).enumerate() {
            players.push(Self {
                client: server.guest().signed_up(&format!("player{number}")).await,
                outbox: claims.to_vec().into(),
                acknowledged: Vec::new(),
                failures: 0,
            });
        }
        players
    }

    /// Sends up to `most` wins, and stops at the first that fails.
    async fn send(
        mut self,
        mut connection: Connection,
        most: usize,
        progress: mpsc::UnboundedSender<()>,
    ) -> Self {
        for _ in 0..most.min(self.outbox.len()) {
            let request = self
                .client
                .request("POST", "wins", &self.outbox[0].to_string());
            match connection.exchange(&request).await {
                Ok(answer) if matches!(answer.status, 200 | 201) => {
                    self.acknowledged.extend(self.outbox.pop_front());
                    progress.send(()).unwrap();
                }
                failure => {
                    failure
                        .map(|answer| answer.problem(503, "unavailable"))
                        .ok();
                    self.failures += 1;
                    break;
                }
            }
        }
        self
    }

    async fn assert_credited_exactly(&self, server: &Server) {
        let export = self
            .client
            .at(server.address)
            .get("me/export")
            .await
            .json(200);
        let seeds = |wins: &[Value]| {
            let mut seeds: Vec<_> = wins.iter().map(|win| win["seed"].to_string()).collect();
            seeds.sort();
            seeds
        };
        assert_eq!(
            seeds(export["wins"].as_array().unwrap()),
            seeds(&self.acknowledged)
        );
        assert_eq!(export["account"]["points"], 10 * self.acknowledged.len());
    }
}

/// Has everyone send `most` wins, and starts the `outage` once the first is acknowledged.
async fn round(
    players: Vec<Player>,
    servers: &[SocketAddr],
    most: usize,
    outage: impl Future<Output = ()>,
) -> Vec<Player> {
    let (progress, mut acknowledgements) = mpsc::unbounded_channel();
    let mut sending = JoinSet::new();
    for (player, &server) in players.into_iter().zip(servers.iter().cycle()) {
        sending.spawn(player.send(Connection::open(server).await, most, progress.clone()));
    }
    drop(progress);
    acknowledgements.recv().await;
    outage.await;
    sending.join_all().await
}

async fn no_acknowledged_win_is_lost_to_fifty_kills(database: &TestDatabase) {
    let mut players = Player::four(&Server::start(&database.url), 104).await;
    for kill in 0..50 {
        let server = Server::start(&database.url);
        players = round(players, &[server.address], 2, async {
            // The other wins are at some other point of their way each time.
            std::thread::sleep(Duration::from_micros(kill * 100));
            drop(server);
        })
        .await;
    }
    assert!(
        players.iter().any(|player| player.failures > 0),
        "no kill met a win on its way"
    );

    let server = Server::start(&database.url);
    for player in round(players, &[server.address], 2, async {}).await {
        player.assert_credited_exactly(&server).await;
    }
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs MERELS_TEST_POSTGRES_BIN, which `cargo xtask test` sets"]
async fn two_servers_recover_when_postgres_restarts() {
    let cluster = crate::host_cluster::Cluster::start();
    let database = TestDatabase::in_cluster(cluster.url()).await;
    // Started together, they also race to make the tables.
    let starting = [(); 2].map(|()| {
        let url = database.url.clone();
        std::thread::spawn(move || Server::start(&url))
    });
    let servers = starting.map(|thread| thread.join().unwrap());
    let addresses = servers.each_ref().map(|server| server.address);
    let mut players = Player::four(&servers[0], 80).await;

    for mode in ["immediate", "fast", "immediate"] {
        players = round(players, &addresses, 25, async { cluster.restart(mode) }).await;
    }
    cluster.stop("fast");
    servers[0]
        .guest()
        .get("/healthz")
        .await
        .problem(503, "unavailable");
    cluster.restart("fast");
    assert!(
        players.iter().any(|player| player.failures > 0),
        "no restart met a win on its way"
    );

    for player in round(players, &addresses, usize::MAX, async {}).await {
        assert!(player.outbox.is_empty());
        player.assert_credited_exactly(&servers[1]).await;
    }
    database.assert_consistent().await;
}
