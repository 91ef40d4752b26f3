//! Keeps the heartbeat, and ends the games whose time has come. Every server does.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use crate::services::{ServiceResult, Services};

const SWEEP_INTERVAL: Duration = Duration::from_millis(200);

impl Services {
    /// `interrupted` says that this server has just started, or has been without its database.
    pub async fn sweep(&self, interrupted: bool) -> ServiceResult<()> {
        let uptime = self.database.keep_time(&self.clock, interrupted).await?;
        self.games
            .downtime
            .store(uptime.downtime, Ordering::Relaxed);
        let due = self
            .database
            .due_games(uptime.play_time(self.now().0))
            .await?;
        if !due.is_empty() {
            self.database.expire_games(&due, &self.clock).await?;
        }
        Ok(())
    }

    /// Whether the last sweep has failed tells the next one of an outage.
    pub async fn sweep_periodically(self: Arc<Self>, mut interrupted: bool) {
        loop {
            tokio::time::sleep(SWEEP_INTERVAL).await;
            let swept = self.sweep(interrupted).await;
            if let (Err(cause), false) = (&swept, interrupted) {
                tracing::warn!(%cause, "cannot keep the games' time");
            }
            interrupted = swept.is_err();
        }
    }
}
