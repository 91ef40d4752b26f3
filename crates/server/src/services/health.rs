//! Whether the server can do its work.

use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use super::{ServiceResult, Services};
use crate::store::Unhealthy;

/// Anyone may ask, and each check is a write.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// The last check, and when it ended.
pub type LastHealth = Mutex<Option<(Result<(), Unhealthy>, Instant)>>;

impl Services {
    pub async fn check_health(&self) -> ServiceResult<()> {
        let mut last = self.last_health.lock().await;
        if let Some((health, at)) = *last
            && at.elapsed() < CHECK_INTERVAL
        {
            return Ok(health?);
        }
        let health = self.database.check_health().await;
        *last = Some((health, Instant::now()));
        Ok(health?)
    }
}
