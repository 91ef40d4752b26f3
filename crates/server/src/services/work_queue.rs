//! Heavy work, kept off the request threads and within bounds.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{ServiceError, ServiceResult};

/// Runs a few jobs at once, lets a few more wait in order, and refuses the rest at once.
pub struct WorkQueue {
    workers: Arc<Semaphore>,
    slots: Arc<Semaphore>,
    capacity: usize,
}

impl WorkQueue {
    pub fn new(workers: usize, waiting: usize) -> Self {
        let capacity = workers + waiting;
        Self {
            workers: Arc::new(Semaphore::new(workers)),
            slots: Arc::new(Semaphore::new(capacity)),
            capacity,
        }
    }

    /// Waits to be one of the few, until the result is dropped.
    pub async fn acquire(&self) -> ServiceResult<[OwnedSemaphorePermit; 2]> {
        let slot = self
            .slots
            .clone()
            .try_acquire_owned()
            .map_err(|_| ServiceError::Busy)?;
        let worker = self.workers.clone().acquire_owned().await;
        Ok([slot, worker.map_err(ServiceError::internal)?])
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> ServiceResult<T> {
        let permits = self.acquire().await?;
        let running = tokio::task::spawn_blocking(move || {
            // The job holds the permits, since it runs on even if its request is given up.
            let _permits = permits;
            job()
        });
        running.await.map_err(ServiceError::internal)
    }

    /// Jobs that are running or waiting.
    pub fn len(&self) -> usize {
        self.capacity - self.slots.available_permits()
    }
}
