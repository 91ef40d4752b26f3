//! Accounts.

use std::fmt;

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
    pub password_hash: String,
    pub hidden: bool,
    pub created_at: Timestamp,
}
