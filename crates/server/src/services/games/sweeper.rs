//! Keeps the heartbeat, and ends the games whose time has come. Every server does.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use crate::services::{ServiceResult, Services};

const SWEEP_INTERVAL: Duration = Duration::from_millis(200);

impl Services {
    /// `interrupted` says that this server has not kept time since it started or lost its database.
    pub async fn sweep(&self, interrupted: &mut bool) -> ServiceResult<()> {
        let kept = self.database.keep_time(&self.clock, *interrupted).await;
        *interrupted = kept.is_err();
        let uptime = kept?;
        (self.games.downtime).store(uptime.downtime, Ordering::Relaxed);
        let due = self
            .database
            .due_games(uptime.play_time(self.now().0))
            .await?;
        if !due.is_empty() {
            self.database.expire_games(&due, &self.clock).await?;
        }
        Ok(())
    }

    pub async fn sweep_periodically(self: Arc<Self>, mut interrupted: bool) {
        let mut has_warned = false;
        loop {
            tokio::time::sleep(SWEEP_INTERVAL).await;
            let swept = self.sweep(&mut interrupted).await;
            if let (Err(cause), false) = (&swept, has_warned) {
                tracing::warn!(%cause, "cannot keep the games' time");
            }
            has_warned = swept.is_err();
        }
    }
}
