//! Ending a search from outside.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::Duration;

/// How long a search may run, whatever its own limits. It only ever gets shorter.
pub struct Cutoff {
    milliseconds: AtomicU64,
}

impl Cutoff {
    pub fn never() -> Cutoff {
        Cutoff {
            milliseconds: AtomicU64::new(u64::MAX),
        }
    }

    pub fn shorten_to(&self, time: Duration) {
        let milliseconds = time.as_millis().try_into().unwrap_or(u64::MAX);
        self.milliseconds.fetch_min(milliseconds, SeqCst);
    }

    pub fn is_reached(&self, elapsed: Duration) -> bool {
        elapsed.as_millis() >= self.milliseconds.load(SeqCst).into()
    }
}
