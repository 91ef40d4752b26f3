//! The time that all servers go by: PostgreSQL's. If each used its own, every move between two of
//! them would pass time from one player to the other.

use std::sync::atomic::Ordering;
use std::time::Duration;

use super::backend::Backend;
use super::{Database, StoreResult};
use crate::domain::time::{Clock, Timestamp};

const SETTING_INTERVAL: Duration = Duration::from_secs(10);

impl Database {
    pub(crate) fn now(&self) -> Timestamp {
        Timestamp(Timestamp::now().0 + self.clock_offset.load(Ordering::Relaxed))
    }

    /// Changes the offset from the `local` clock no more than the reading proves that it must.
    pub(crate) async fn set_clock(&self, local: &Clock) -> StoreResult<()> {
        let select = "SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)";
        self.run(async {
            let mut connection = self.readers.acquire().await?;
            if connection.backend == Backend::Postgres {
                let asked = local();
                let theirs: i64 = sqlx::query_scalar(select)
                    .fetch_one(&mut *connection)
                    .await?;
                let (least, most) = (theirs - local().0 - 1, theirs - asked.0 + 1);
                self.clock_offset.fetch_max(least, Ordering::Relaxed);
                self.clock_offset.fetch_min(most, Ordering::Relaxed);
            }
            Ok(())
        })
        .await
    }

    pub(crate) async fn set_clock_periodically(self) {
        loop {
            tokio::time::sleep(SETTING_INTERVAL).await;
            if let Err(cause) = self.set_clock(&Timestamp::now).await {
                tracing::debug!(%cause, "cannot read the database's clock");
            }
        }
    }

    pub(crate) fn clock(&self) -> Box<Clock> {
        let database = self.clone();
        Box::new(move || database.now())
    }
}
