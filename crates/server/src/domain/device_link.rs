//! Device links: one device that is signed in lets in another, by a code that it then confirms.

use std::time::Duration;

use sha2::{Digest, Sha256};

use super::secrets::{Sha256Hash, plain_code, random, random_symbols};

pub const LINK_LIFETIME: Duration = Duration::from_secs(3 * 60);

/// 40 random bits. It only lets a device ask, so it can be short enough to type.
pub struct LinkCode(pub String);

impl LinkCode {
    pub fn random() -> Self {
        Self([(); 2].map(|()| random_symbols::<4>()).join("-"))
    }

    pub fn hash(&self) -> Sha256Hash {
        Sha256::digest(plain_code(&self.0)).into()
    }
}

/// Both devices show them, so that their owner can tell that nobody else was quicker.
pub fn random_digits() -> String {
    format!("{:04}", u32::from_be_bytes(random()) % 10_000)
}

pub struct DeviceLink {
    /// Once a device has asked.
    pub digits: Option<String>,
    pub approved: bool,
}
