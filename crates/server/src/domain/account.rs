//! Accounts.

use std::fmt;

use super::passkey::Passkey;
use super::secrets::Sha256Hash;
use super::time::Timestamp;

/// Random, so that it tells nothing and is never used again. It is no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AccountId(pub i64);

impl AccountId {
    pub fn random() -> Self {
        Self(i64::from_be_bytes(super::secrets::random()))
    }
}

impl fmt::Display for AccountId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

pub struct Account {
    pub id: AccountId,
    pub name: String,
    /// Empty if it has only passkeys.
    pub password_hash: String,
    pub hidden: bool,
    pub created_at: Timestamp,
}

impl Account {
    pub fn has_password(&self) -> bool {
        !self.password_hash.is_empty()
    }
}

/// The way in that an account is made with.
pub enum FirstCredential {
    Password {
        hash: String,
        recovery_codes: Vec<Sha256Hash>,
    },
    Passkey(Passkey),
}
