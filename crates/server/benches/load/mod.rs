//! A server in this process, and readers that keep it busy over loopback.

use std::fmt;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use merels_server::{Config, Database};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::task::JoinSet;

use crate::support::client::Connection;

const CONNECTIONS: usize = 32;

/// The server gets a runtime like the command's, apart from the one thread of the readers.
pub async fn start_server(url: &str) -> SocketAddr {
    let url = url.parse().unwrap();
    let (ready, address) = tokio::sync::oneshot::channel();
    std::thread::spawn(move || {
        Runtime::new().unwrap().block_on(async {
            let database = Database::open_or_create(&url).await.unwrap();
            let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
            ready.send(listener.local_addr().unwrap()).unwrap();
            merels_server::serve(
                listener,
                database,
                Config::default(),
                std::future::pending(),
            )
            .await;
        });
    });
    address.await.unwrap()
}

#[derive(Default)]
pub struct Latencies {
    answers: Vec<Duration>,
    elapsed: Duration,
}

impl Latencies {
    /// Each connection sends its next request as soon as the last is answered.
    pub async fn measure(&mut self, server: SocketAddr, requests: &Arc<[String]>, time: Duration) {
        let (start, mut readers) = (Instant::now(), JoinSet::new());
        for reader in 0..CONNECTIONS {
            let requests = requests.clone();
            readers.spawn(async move {
                let (mut connection, mut latencies) = (Connection::open(server).await, Vec::new());
                let turns = requests
                    .iter()
                    .cycle()
                    .skip(reader * requests.len() / CONNECTIONS);
                for request in turns.take_while(|_| start.elapsed() < time) {
                    let sent = Instant::now();
                    let answer = connection.exchange(request).await.unwrap();
                    latencies.push(sent.elapsed());
                    assert!(
                        answer.status == 200 && answer.body.contains(r#""me":{"#),
                        "{answer:?}"
                    );
                }
                latencies
            });
        }
        self.answers.extend(readers.join_all().await.concat());
        self.answers.sort();
        self.elapsed += start.elapsed();
    }

    pub fn millis_at(&self, percentile: usize) -> f64 {
        self.answers[self.answers.len() * percentile / 100].as_secs_f64() * 1000.0
    }
}

impl fmt::Display for Latencies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rate = self.answers.len() as f64 / self.elapsed.as_secs_f64();
        let (median, tail) = (self.millis_at(50), self.millis_at(99));
        write!(
            f,
            "{rate:.0} a second, median {median:.1} ms, 99th percentile {tail:.1} ms"
        )
    }
}
