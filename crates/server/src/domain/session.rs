//! Sessions: what signing in gives a device.

use std::time::Duration;

use super::secrets::{SessionToken, Sha256Hash};
use super::time::Timestamp;

pub const SESSION_LIFETIME: Duration = Duration::from_secs(90 * 24 * 60 * 60);

pub struct NewSession {
    pub token: SessionToken,
    pub created_at: Timestamp,
    /// The session that the same device had until now.
    pub replaces: Option<Sha256Hash>,
}

impl NewSession {
    pub fn new(replaces: Option<Sha256Hash>, now: Timestamp) -> Self {
        Self {
            token: SessionToken::random(),
            created_at: now,
            replaces,
        }
    }

    pub fn expires_at(&self) -> Timestamp {
        self.created_at + SESSION_LIFETIME
    }
}

/// What a player may know of a session that is stored.
pub struct SessionTimes {
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
}
