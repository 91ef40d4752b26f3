//! Limits that are met too often to cost a write each, and so are kept by each server for itself.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use super::{Caller, ServiceError, ServiceResult, Services};
use crate::domain::rate_limit::{RateLimit, Throttle};
use crate::domain::secrets::Sha256Hash;
use crate::domain::time::Timestamp;
use crate::store::StoreResult;
use crate::sync::lock;

const WRONG_CODES: RateLimit = RateLimit {
    name: "short codes from",
    burst: 300,
    interval: Duration::from_secs(5),
};

/// When each throttle will have forgotten its attempts.
#[derive(Default)]
pub struct Limiter(Mutex<HashMap<Sha256Hash, Timestamp>>);

impl Limiter {
    pub fn count(&self, throttle: &Throttle, now: Timestamp) -> ServiceResult<()> {
        let mut throttles = lock(&self.0);
        let clears_at = throttles.entry(throttle.key).or_insert(now);
        (throttle.limit.count(clears_at, now)).map_err(|wait| ServiceError::RateLimited { wait })
    }

    fn refund(&self, throttle: &Throttle) {
        if let Some(clears_at) = lock(&self.0).get_mut(&throttle.key) {
            clears_at.0 -= throttle.limit.interval.as_millis() as i64;
        }
    }

    pub fn forget_cleared(&self, now: Timestamp) {
        lock(&self.0).retain(|_, clears_at| *clears_at > now);
    }
}

impl Services {
    /// Looks up a code that is short enough to guess, and counts it if it leads nowhere.
    pub(super) async fn look_up_code<T>(
        &self,
        caller: Caller,
        lookup: impl Future<Output = StoreResult<Option<T>>>,
    ) -> ServiceResult<Option<T>> {
        let throttle = WRONG_CODES.on(caller.network);
        self.limiter.count(&throttle, self.now())?;
        let found = lookup.await;
        if !matches!(found, Ok(None)) {
            self.limiter.refund(&throttle);
        }
        Ok(found?)
    }
}
