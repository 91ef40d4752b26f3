//! Accepts connections within limits, and lets their requests finish at shutdown.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;

use super::slots::Slots;

/// Also the time for which an idle connection is kept.
const HEADER_TIMEOUT: Duration = Duration::from_secs(20);
const MAX_HEADER_BYTES: usize = 64 * 1024;
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(8);
const WANTED_OPEN_FILES: u64 = 65_536;
/// The lowest of the usual limits, which is macOS's.
const ASSUMED_OPEN_FILES: u64 = 256;

/// The other end of a request's connection.
#[derive(Clone, Copy)]
pub struct Peer(pub SocketAddr);

pub struct Limits {
    pub connections: usize,
    /// For how long a client may take nothing of an answer.
    pub write_timeout: Duration,
}

impl Limits {
    /// Raises the process's limit on open files, and leaves a quarter of it to the database and
    /// the tables.
    pub fn claim_from_system() -> Self {
        let files = rlimit::increase_nofile_limit(WANTED_OPEN_FILES).unwrap_or_else(|cause| {
            tracing::warn!(%cause, "cannot raise the limit on open files");
            ASSUMED_OPEN_FILES
        });
        Self {
            connections: files.min(WANTED_OPEN_FILES) as usize * 3 / 4,
            write_timeout: WRITE_TIMEOUT,
        }
    }
}

/// `axum::serve` would do, but that it has none of these limits.
pub async fn accept(
    listener: TcpListener,
    router: Router,
    limits: Limits,
    shutdown: impl Future<Output = ()>,
) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_header_size(MAX_HEADER_BYTES)
        .max_buf_size(MAX_HEADER_BYTES);
    let (mut slots, connections) = (Slots::new(limits.connections), GracefulShutdown::new());
    let mut shutdown = pin!(shutdown);
    loop {
        let next = async { (next_connection(&listener).await, slots.acquire().await) };
        let ((stream, peer), slot) = tokio::select! {
            admitted = next => admitted,
            () = &mut shutdown => break,
        };
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(limits.write_timeout));
        let (slot, router) = (Arc::new(slot), router.clone());
        let service = service_fn({
            let slot = slot.clone();
            move |mut request: Request<Incoming>| {
                request.extensions_mut().insert(Peer(peer));
                slot.clone().busy_with(router.clone().oneshot(request))
            }
        });
        let served =
            connections.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), service));
        tokio::spawn(async move {
            tokio::select! {
                biased;
                () = slot.shed() => {}
                _ = served => {}
            }
        });
    }

    drop(listener);
    tracing::info!("stopping once the requests under way are answered");
    if timeout(SHUTDOWN_TIMEOUT, connections.shutdown())
        .await
        .is_err()
    {
        tracing::warn!("stopping with requests unanswered");
    }
}

async fn next_connection(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                // Fails only if the peer has gone already, which the first read will find too.
                let _ = stream.set_nodelay(true);
                return (stream, peer);
            }
            Err(cause) => {
                // Most likely the whole system is short of something, which only waiting can cure.
                tracing::warn!(%cause, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}
