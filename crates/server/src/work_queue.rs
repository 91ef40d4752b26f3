//! Heavy work, kept off the request threads and within bounds.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::http::problem::{Code, Problem};

/// Runs a few jobs at once, lets a few more wait in order, and refuses the rest at once.
pub struct WorkQueue {
    workers: Arc<Semaphore>,
    places: Arc<Semaphore>,
    capacity: usize,
}

impl WorkQueue {
    pub fn new(workers: usize, waiting: usize) -> Self {
        let capacity = workers + waiting;
        Self {
            workers: Arc::new(Semaphore::new(workers)),
            places: Arc::new(Semaphore::new(capacity)),
            capacity,
        }
    }

    /// Waits to be one of the few, until the result is dropped.
    pub async fn turn(&self) -> Result<[OwnedSemaphorePermit; 2], Problem> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| {
            Problem::new(Code::Busy, "The server has too much to do just now.")
                .retry_after(Duration::from_secs(5))
        })?;
        let worker = self.workers.clone().acquire_owned().await;
        Ok([place, worker.map_err(Problem::internal)?])
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let turn = self.turn().await?;
        let running = tokio::task::spawn_blocking(move || {
            // The job holds the turn, since it runs on even if its request is given up.
            let _turn = turn;
            job()
        });
        running.await.map_err(Problem::internal)
    }

    /// Jobs that are running or waiting.
    pub fn jobs(&self) -> usize {
        self.capacity - self.places.available_permits()
    }
}
