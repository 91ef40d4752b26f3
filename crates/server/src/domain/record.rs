//! Records: what an account's devices keep in step. Only the devices know what the values mean.

use serde::de::IgnoredAny;
use serde_json::Value;

use super::time::Timestamp;

/// Some 25,000 games.
pub const QUOTA_BYTES: i64 = 20 * 1024 * 1024;
pub const MAX_WRITES: usize = 200;
const MAX_KEY_LENGTH: usize = 100;
const MAX_VALUE_BYTES: usize = 256 * 1024;
/// Stands for the row and its indexes, so that the quota bounds their number too.
const OVERHEAD_BYTES: usize = 100;
/// Keeps a sum of revisions within what a browser's numbers hold.
pub const CHECKSUM_MODULUS: i64 = 1 << 32;

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("A key has 1 to {MAX_KEY_LENGTH} ASCII letters, digits, `_`, `-`, `.` and `/`.")]
    Key,
    #[error("The value of `{0}` may have at most {MAX_VALUE_BYTES} bytes.")]
    TooLarge(String),
    #[error("The value of `{0}` is not JSON.")]
    NotJson(String),
    #[error("A request may have at most {MAX_WRITES} writes.")]
    TooMany,
}

pub struct Record {
    pub key: String,
    pub revision: i64,
    pub value: String,
}

impl Record {
    /// For a download, which may be passed around: whoever knows a game's seed can claim its win.
    pub fn without_seed(mut self) -> Self {
        if let Ok(mut value) = serde_json::from_str::<Value>(&self.value)
            && let Some(data) = value.get_mut("data").and_then(Value::as_object_mut)
            && data.remove("seed").is_some()
        {
            self.value = value.to_string();
        }
        self
    }
}

/// Takes effect only if the record is still at the revision `base`, which is 0 for a new one.
pub struct Write {
    pub key: String,
    pub base: i64,
    pub value: String,
}

impl Write {
    pub fn new(key: String, base: i64, value: String) -> Result<Self, RecordError> {
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_-./".contains(&byte);
        if !(1..=MAX_KEY_LENGTH).contains(&key.len()) || !key.bytes().all(allowed) {
            return Err(RecordError::Key);
        }
        if value.len() > MAX_VALUE_BYTES {
            return Err(RecordError::TooLarge(key));
        }
        if serde_json::from_str::<IgnoredAny>(&value).is_err() {
            return Err(RecordError::NotJson(key));
        }
        Ok(Self { key, base, value })
    }

    pub fn bytes(&self) -> i64 {
        (self.key.len() + self.value.len() + OVERHEAD_BYTES) as i64
    }
}

/// Of all an account's records.
#[derive(Clone, Copy)]
pub struct Totals {
    pub bytes: i64,
    pub latest_revision: i64,
    pub checksum: i64,
}

impl Totals {
    /// Counts a write that adds `growth` bytes, and gives it its revision. `None` past the quota.
    ///
    /// Revisions follow the clock, so a database that is restored from a backup uses none again.
    pub fn admit(&mut self, growth: i64, now: Timestamp) -> Option<i64> {
        if growth > 0 && self.bytes + growth > QUOTA_BYTES {
            return None;
        }
        self.bytes += growth;
        self.latest_revision = now.0.max(self.latest_revision + 1);
        Some(self.latest_revision)
    }
}

/// The records that follow some revision, oldest first.
pub struct Page {
    pub records: Vec<Record>,
    pub totals: Totals,
}
