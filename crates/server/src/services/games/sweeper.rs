//! Keeps the heartbeat, and ends the games whose time has come. Every server does.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::future::join_all;
use merels_online::Command;
use merels_rules::Side;
use tokio::time::sleep;

use crate::services::{ServiceResult, Services};
use crate::store::games::Actor;

const INTERVAL: Duration = Duration::from_millis(200);

impl Services {
    /// `interrupted` says that this server has not kept time since it started or lost its database.
    pub async fn keep_time(&self, interrupted: bool) -> ServiceResult<()> {
        let uptime = self.database.keep_time(&self.clock, interrupted).await?;
        (self.games.downtime).store(uptime.downtime, Ordering::Relaxed);
        Ok(())
    }

    /// Apart from the sweeps, since one of those may have to wait for another server's locks.
    pub async fn keep_time_periodically(self: Arc<Self>, mut interrupted: bool) {
        loop {
            sleep(INTERVAL).await;
            let kept = self.keep_time(interrupted).await;
            if let (Err(cause), false) = (&kept, interrupted) {
                tracing::warn!(%cause, "cannot keep the games' time");
            }
            interrupted = kept.is_err();
        }
    }

    /// Through the queue, so that it overtakes no move that came in time.
    pub async fn sweep(&self) -> ServiceResult<()> {
        let due = self.database.due_games(&self.clock).await?;
        let sweep = |game| self.enqueue(game, Actor::Seat(Side::White), Command::Sweep);
        join_all(due.into_iter().map(sweep))
            .await
            .into_iter()
            .try_for_each(|swept| swept.map(drop))
    }

    pub async fn sweep_periodically(self: Arc<Self>) {
        loop {
            sleep(INTERVAL).await;
            if let Err(cause) = self.sweep().await {
                tracing::debug!(%cause, "cannot end the games whose time has come");
            }
        }
    }
}
