//! The limits on games, and the count of what is open.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use merels_rules::Side;

use crate::domain::game::GameId;
use crate::domain::player::PlayerId;
use crate::domain::rate_limit::RateLimit;
use crate::services::{Caller, ServiceResult, Services};
use crate::sync::lock;

/// One side of the longest possible game, played by a script without a pause.
const REQUESTS_BY_PLAYER: RateLimit = RateLimit {
    name: "game requests by",
    burst: 1000,
    interval: Duration::from_millis(50),
};
const REQUESTS_BY_ADDRESS: RateLimit = RateLimit {
    name: "game requests from",
    burst: 100_000,
    interval: Duration::from_millis(1),
};
pub const NEW_GUESTS: RateLimit = RateLimit {
    name: "guests from",
    burst: 10_000,
    interval: Duration::from_secs(1),
};
pub const NEW_GAMES: RateLimit = RateLimit {
    name: "games from",
    ..NEW_GUESTS
};
/// A name that changed at will would be a chat.
pub const GUEST_NAMES: RateLimit = RateLimit {
    name: "names for",
    burst: 5,
    interval: Duration::from_secs(60 * 60),
};
pub const MAX_SOCKETS_BY_PLAYER: usize = 50;
pub const MAX_SOCKETS_BY_ADDRESS: usize = 12_000;

impl Services {
    /// The player's limit first, so that one who floods uses up nothing of their class's.
    pub(in crate::services) fn count_game_request(&self, caller: Caller) -> ServiceResult<()> {
        let (limiter, now) = (&self.limiter, self.now());
        if let Some(token) = caller.session {
            limiter.count(&REQUESTS_BY_PLAYER.on(hex::encode(token)), now)?;
        }
        limiter.count(&REQUESTS_BY_ADDRESS.on(caller.network), now)
    }
}

/// What open sockets, and commands that wait, are counted by.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Holder {
    Anyone,
    Address(IpAddr),
    Player(PlayerId),
    Seat(GameId, Side),
    CommandsFrom(IpAddr),
}

#[derive(Clone, Default)]
pub struct Census(Arc<Mutex<HashMap<Holder, usize>>>);

impl Census {
    pub fn count(&self, holder: &Holder) -> usize {
        lock(&self.0).get(holder).copied().unwrap_or(0)
    }

    /// Counts one more, until the result is dropped. `None` at the limit.
    pub fn enter(&self, holder: Holder, limit: usize) -> Option<Counted> {
        let mut counts = lock(&self.0);
        let count = counts.entry(holder.clone()).or_default();
        if *count >= limit {
            return None;
        }
        *count += 1;
        Some(Counted(self.clone(), holder))
    }
}

pub struct Counted(Census, Holder);

impl Drop for Counted {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = lock(&self.0.0).entry(self.1.clone()) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
