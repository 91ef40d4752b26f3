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
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;

use super::slots::{Slot, Slots};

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

/// What a request needs to turn its connection into a socket.
#[derive(Clone)]
pub struct Lease {
    slot: Arc<Slot>,
    sockets: Arc<Semaphore>,
    /// The last of those, which only a game's players get.
    reserved: usize,
    stopping: watch::Receiver<bool>,
}

impl Lease {
    /// `None` if the server has all the sockets that it can hold.
    pub fn for_socket(self, is_seated: bool) -> Option<SocketLease> {
        if !is_seated && self.sockets.available_permits() <= self.reserved {
            return None;
        }
        let _permit = self.sockets.clone().try_acquire_owned().ok()?;
        self.slot.keep();
        Some(SocketLease {
            lease: self,
            _permit,
        })
    }
}

/// Shutdown waits until it is dropped.
pub struct SocketLease {
    lease: Lease,
    _permit: OwnedSemaphorePermit,
}

impl SocketLease {
    pub async fn stopping(&mut self) {
        stopping(&mut self.lease.stopping).await;
    }
}

async fn stopping(signal: &mut watch::Receiver<bool>) {
    // An error says that the server has stopped already.
    let _ = signal.wait_for(|&stopping| stopping).await;
}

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
    let (mut slots, stop) = (Slots::new(limits.connections), watch::Sender::new(false));
    // Sockets are never shed, so they must leave room for the moves.
    let sockets = Arc::new(Semaphore::new(limits.connections * 7 / 8));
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
        let lease = Lease {
            slot: slot.clone(),
            sockets: sockets.clone(),
            reserved: limits.connections / 8,
            stopping: stop.subscribe(),
        };
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(Peer(peer));
            request.extensions_mut().insert(lease.clone());
            lease
                .slot
                .clone()
                .busy_with(router.clone().oneshot(request))
        });
        let served = http.serve_connection(TokioIo::new(Box::pin(stream)), service);
        let mut signal = stop.subscribe();
        tokio::spawn(async move {
            let mut served = pin!(served.with_upgrades());
            tokio::select! {
                biased;
                () = slot.shed() => {}
                _ = &mut served => {}
                () = stopping(&mut signal) => {
                    served.as_mut().graceful_shutdown();
                    let _ = served.await;
                }
            }
        });
    }

    drop(listener);
    tracing::info!("stopping once the requests under way are answered");
    stop.send_replace(true);
    if timeout(SHUTDOWN_TIMEOUT, stop.closed()).await.is_err() {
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
