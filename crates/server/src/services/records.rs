//! Keeping an account's devices in step.

use std::time::Duration;

use super::{ServiceResult, Services};
use crate::domain::account::AccountId;
use crate::domain::rate_limit::RateLimit;
use crate::domain::record::{MAX_WRITES, Page, RecordError, Write};

/// A full quota goes up or down in under 200 requests.
const SYNCS: RateLimit = RateLimit {
    name: "syncs by",
    burst: 2000,
    interval: Duration::from_millis(200),
};
const PAGE_BYTES: i64 = 256 * 1024;

impl Services {
    /// Writes, then reads what follows `after`. Also gives the keys that the quota refused.
    pub async fn sync(
        &self,
        id: AccountId,
        after: i64,
        writes: &[Write],
    ) -> ServiceResult<(Page, Vec<String>)> {
        self.limiter.count(&SYNCS.on(id), self.now())?;
        let refused = match writes.len() {
            0 => Vec::new(),
            1..=MAX_WRITES => self.database.write_records(id, writes, self.now()).await?,
            _ => return Err(RecordError::TooMany.into()),
        };
        let page = self.database.records_after(id, after, PAGE_BYTES).await?;
        Ok((page, refused))
    }
}
