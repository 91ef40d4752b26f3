//! Rate limits.

use std::fmt::Display;
use std::time::Duration;

use sha2::{Digest, Sha256};

use super::secrets::Sha256Hash;
use super::time::Timestamp;

/// Allows `burst` attempts at once, and forgets one attempt every `interval`.
#[derive(Clone, Copy)]
pub struct RateLimit {
    pub name: &'static str,
    pub burst: u32,
    pub interval: Duration,
}

impl RateLimit {
    /// Only a hash is kept, since people type passwords where names belong.
    pub fn on(self, subject: impl Display) -> Throttle {
        let key = Sha256::digest(format!("{} {subject}", self.name)).into();
        Throttle { limit: self, key }
    }

    /// Counts an attempt in memory, or says how long to wait. `clears_at` is when those so far
    /// will have been forgotten.
    pub fn count(self, clears_at: &mut Timestamp, now: Timestamp) -> Result<(), Duration> {
        let wait = self.horizon(now).until(*clears_at);
        if !wait.is_zero() {
            return Err(wait);
        }
        *clears_at = now.max(*clears_at) + self.interval;
        Ok(())
    }

    /// An attempt is allowed if those before it will have been forgotten by this moment.
    pub fn horizon(self, now: Timestamp) -> Timestamp {
        now + self.interval * (self.burst - 1)
    }
}

/// A limit on one account or address.
pub struct Throttle {
    pub limit: RateLimit,
    pub key: Sha256Hash,
}
