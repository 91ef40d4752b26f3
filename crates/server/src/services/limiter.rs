//! Limits that are met too often to cost a write each, and so are kept by each server for itself.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use super::{ServiceError, ServiceResult};
use crate::domain::rate_limit::{RateLimit, Throttle};
use crate::domain::secrets::Sha256Hash;
use crate::domain::time::Timestamp;
use crate::sync::lock;

pub const WRONG_CODES: RateLimit = RateLimit {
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

    pub fn refund(&self, throttle: &Throttle) {
        if let Some(clears_at) = lock(&self.0).get_mut(&throttle.key) {
            clears_at.0 -= throttle.limit.interval.as_millis() as i64;
        }
    }

    pub fn forget_cleared(&self, now: Timestamp) {
        lock(&self.0).retain(|_, clears_at| *clears_at > now);
    }
}
