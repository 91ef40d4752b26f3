//! A bound on open connections. When it is reached, the one that has been idle longest is closed.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use crate::sync::lock;

/// Time for a new connection to send its request, and for an answer to get out.
const GRACE: Duration = Duration::from_millis(250);
const WARNING_INTERVAL: Duration = Duration::from_secs(60);

/// The connections with no request under way, by since when and by number, each with the signal
/// that closes it.
type IdleList = BTreeMap<(Instant, u64), Arc<Notify>>;

pub struct Slots {
    free: Arc<Semaphore>,
    idle: Arc<Mutex<IdleList>>,
    issued: u64,
    last_warning: Option<Instant>,
}

impl Slots {
    pub fn new(count: usize) -> Self {
        Self {
            free: Arc::new(Semaphore::new(count)),
            idle: Arc::default(),
            issued: 0,
            last_warning: None,
        }
    }

    /// Waits only while every connection is at work.
    pub async fn acquire(&mut self) -> Slot {
        let permit = loop {
            if self.free.available_permits() == 0 {
                self.shed();
            }
            if let Ok(Ok(permit)) = timeout(GRACE, self.free.clone().acquire_owned()).await {
                break permit;
            }
        };
        self.issued += 1;
        let slot = Slot {
            number: self.issued,
            idle_since: Mutex::new(Instant::now()),
            idle: self.idle.clone(),
            shed: Arc::default(),
            is_kept: AtomicBool::new(false),
            _permit: permit,
        };
        slot.set_idle();
        slot
    }

    fn shed(&mut self) {
        if self
            .last_warning
            .is_none_or(|at| at.elapsed() > WARNING_INTERVAL)
        {
            self.last_warning = Some(Instant::now());
            tracing::warn!("closing idle connections, to stay within the limit on open files");
        }
        if let Some(longest) = lock(&self.idle).first_entry()
            && longest.key().0.elapsed() >= GRACE
        {
            longest.remove().notify_one();
        }
    }
}

/// One connection's right to be open.
pub struct Slot {
    number: u64,
    idle_since: Mutex<Instant>,
    idle: Arc<Mutex<IdleList>>,
    shed: Arc<Notify>,
    is_kept: AtomicBool,
    _permit: OwnedSemaphorePermit,
}

impl Slot {
    /// Completes when the connection must make room.
    pub async fn shed(&self) {
        self.shed.notified().await;
    }

    /// Keeps the connection while a request is answered.
    pub async fn busy_with<T>(self: Arc<Self>, request: impl Future<Output = T>) -> T {
        self.leave_idle_list();
        let answer = request.await;
        if !self.is_kept.load(Ordering::Relaxed) {
            self.set_idle();
        }
        answer
    }

    /// For a connection whose request makes it a socket, which is never idle.
    pub fn keep(&self) {
        self.is_kept.store(true, Ordering::Relaxed);
    }

    fn set_idle(&self) {
        let now = Instant::now();
        *lock(&self.idle_since) = now;
        lock(&self.idle).insert((now, self.number), self.shed.clone());
    }

    fn leave_idle_list(&self) {
        let since = *lock(&self.idle_since);
        lock(&self.idle).remove(&(since, self.number));
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.leave_idle_list();
    }
}
