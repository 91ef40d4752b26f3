//! Whoever plays people: an account or a guest.

use std::fmt;
use std::time::Duration;

use super::account::{Account, AccountId};

/// The longest that browsers keep a cookie.
pub const GUEST_LIFETIME: Duration = Duration::from_secs(400 * 24 * 60 * 60);

/// An account's is the account's id. It is no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub i64);

impl PlayerId {
    pub fn parse(text: &str) -> Option<Self> {
        let id = Self(u64::from_str_radix(text, 16).ok()?.cast_signed());
        (id.to_string() == text).then_some(id)
    }
}

impl From<AccountId> for PlayerId {
    fn from(id: AccountId) -> Self {
        Self(id.0)
    }
}

impl From<PlayerId> for AccountId {
    fn from(id: PlayerId) -> Self {
        Self(id.0)
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        AccountId(self.0).fmt(f)
    }
}

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    /// `None` for a guest who gave none, and for a deleted account.
    pub name: Option<String>,
    pub is_guest: bool,
}

impl Player {
    pub fn new_guest() -> Self {
        Self {
            id: AccountId::random().into(),
            name: None,
            is_guest: true,
        }
    }

    /// Under the name that they have in a tournament. Like a guest's, it proves nothing.
    pub fn entered_as(self, entry: Option<String>) -> Self {
        match entry {
            Some(name) if self.name.as_ref() != Some(&name) => Self {
                name: Some(name).filter(|name| !name.is_empty()),
                is_guest: true,
                ..self
            },
            _ => self,
        }
    }

    /// A deleted account, or a guest who has expired.
    pub fn is_gone(&self) -> bool {
        !self.is_guest && self.name.is_none()
    }
}

impl From<&Account> for Player {
    fn from(account: &Account) -> Self {
        Self {
            id: account.id.into(),
            name: Some(account.name.clone()),
            is_guest: false,
        }
    }
}
