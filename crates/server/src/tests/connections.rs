use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::routing::get;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::Barrier;
use tokio::time::timeout;

use super::listen_within;
use crate::http::connections::Limits;
use crate::support::client::{Client, Connection};

#[tokio::test]
async fn a_client_that_stops_reading_is_closed() {
    let router = Router::new().route("/", get(async || vec![0; 1 << 20]));
    let limits = Limits {
        write_timeout: Duration::from_millis(100),
        ..Limits::claim_from_system()
    };
    let client = Client::new(listen_within(router, limits).await);
    let requests = client.request("GET", "/", "").repeat(100);
    let mut stream = TcpStream::connect(client.address).await.unwrap();
    let until_closed = async { while stream.write_all(requests.as_bytes()).await.is_ok() {} };
    let closed = timeout(Duration::from_secs(60), until_closed).await;
    closed.expect("the connection is still open");
}

#[tokio::test]
async fn the_connection_idle_longest_makes_room_and_a_busy_one_is_kept() {
    let barrier = Arc::new(Barrier::new(2));
    let handler = barrier.clone();
    let slow = async move || {
        handler.wait().await;
        handler.wait().await;
    };
    let router = Router::new()
        .route("/", get(async || ()))
        .route("/slow", get(slow));
    let limits = Limits {
        connections: 3,
        ..Limits::claim_from_system()
    };
    let mut client = Client::new(listen_within(router, limits).await);
    let request = client.request("GET", "/", "");

    let mut oldest = client.clone();
    let busy = tokio::spawn(async move { oldest.get("/slow").await.status });
    barrier.wait().await;
    let mut used_last = Connection::open(client.address).await;
    let mut idle_longest = Connection::open(client.address).await;
    idle_longest.exchange(&request).await.unwrap();
    used_last.exchange(&request).await.unwrap();

    assert_eq!(client.get("/").await.status, 200);
    assert!(idle_longest.exchange(&request).await.is_err());
    assert_eq!(used_last.exchange(&request).await.unwrap().status, 200);
    barrier.wait().await;
    assert_eq!(busy.await.unwrap(), 200);
}
