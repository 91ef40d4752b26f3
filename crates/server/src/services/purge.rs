//! Deleting sessions, guests, challenges, links, throttles and aborted games once they have expired.

use std::sync::Arc;
use std::time::Duration;

use super::{ServiceResult, Services};

const PURGE_INTERVAL: Duration = Duration::from_secs(60);

impl Services {
    pub async fn purge_expired(&self) -> ServiceResult<()> {
        self.limiter.forget_cleared(self.now());
        Ok(self.database.purge_expired(self.now()).await?)
    }

    pub async fn purge_periodically(self: Arc<Self>) {
        loop {
            if let Err(cause) = self.purge_expired().await {
                tracing::warn!(%cause, "cannot delete what has expired");
            }
            tokio::time::sleep(PURGE_INTERVAL).await;
        }
    }
}
