//! Tells this process's sockets what has been committed.
//!
//! It may repeat, reorder or drop events. A reader that finds a gap asks the database.

use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use merels_online::Event;
use tokio::sync::{broadcast, watch};

use crate::domain::game::GameId;
use crate::domain::player::PlayerId;
use crate::domain::secrets::random;
use crate::sync::lock;

/// A reader further behind than this reads from the database, and so holds up nobody.
const BUFFERED_EVENTS: usize = 8;

#[derive(Clone)]
pub struct StoredEvent {
    pub seq: u32,
    /// JSON.
    pub body: Arc<str>,
}

/// What one commit has to tell.
#[derive(Default)]
pub struct News {
    pub events: Vec<(GameId, StoredEvent)>,
    /// Whose lists of games have changed.
    pub players: BTreeSet<PlayerId>,
    counts: [u64; COUNTED.len()],
}

/// The types of event that a host's metrics count.
pub const COUNTED: [&str; 3] = ["start", "move", "end"];

impl News {
    pub fn add(&mut self, game: &GameId, event: &Event, stored: StoredEvent) {
        self.events.push((game.clone(), stored));
        match event {
            Event::Start => self.counts[0] += 1,
            Event::Move { .. } => self.counts[1] += 1,
            Event::End { .. } => self.counts[2] += 1,
            _ => {}
        }
    }
}

struct Topic {
    sender: broadcast::Sender<StoredEvent>,
    /// The latest that its readers have been told of.
    seq: u32,
}

pub struct Feed {
    /// Tells this process's wake-ups from the others'.
    pub(super) origin: String,
    games: Mutex<HashMap<GameId, Topic>>,
    players: Mutex<HashMap<PlayerId, watch::Sender<()>>>,
    counts: [AtomicU64; COUNTED.len()],
}

impl Feed {
    pub fn new() -> Self {
        Self {
            origin: hex::encode(random::<8>()),
            games: Mutex::default(),
            players: Mutex::default(),
            counts: Default::default(),
        }
    }

    /// The caller reads the events so far itself, afterwards. `seq` is no later than those.
    pub fn follow_game(&self, id: &GameId, seq: u32) -> broadcast::Receiver<StoredEvent> {
        let new = || Topic {
            sender: broadcast::Sender::new(BUFFERED_EVENTS),
            seq,
        };
        (lock(&self.games)
            .entry(id.clone())
            .or_insert_with(new)
            .sender)
            .subscribe()
    }

    pub fn follow_player(&self, id: PlayerId) -> watch::Receiver<()> {
        lock(&self.players).entry(id).or_default().subscribe()
    }

    /// The events that this process has stored, by [`COUNTED`].
    pub fn counts(&self) -> [u64; COUNTED.len()] {
        (self.counts.each_ref()).map(|count| count.load(Ordering::Relaxed))
    }

    pub(super) fn committed(&self, news: News) {
        for (total, count) in self.counts.iter().zip(news.counts) {
            total.fetch_add(count, Ordering::Relaxed);
        }
        self.publish(news.events);
        self.nudge(news.players);
    }

    pub(super) fn publish(&self, events: Vec<(GameId, StoredEvent)>) {
        let mut games = lock(&self.games);
        for (id, event) in events {
            if let Some(topic) = games.get_mut(&id) {
                topic.seq = topic.seq.max(event.seq);
                // Fails only if its last reader has gone.
                let _ = topic.sender.send(event);
            }
        }
    }

    pub(super) fn nudge(&self, ids: impl IntoIterator<Item = PlayerId>) {
        let players = lock(&self.players);
        for sender in ids.into_iter().filter_map(|id| players.get(&id)) {
            sender.send_replace(());
        }
    }

    pub(super) fn nudge_everyone(&self) {
        lock(&self.players)
            .values()
            .for_each(|sender| sender.send_replace(()));
    }

    /// Those of the games that have readers here, with how far these have been told.
    pub(super) fn followed(&self, ids: BTreeSet<GameId>) -> Vec<(GameId, u32)> {
        let games = lock(&self.games);
        let told = |id| games.get(&id).map(|topic| (id, topic.seq));
        ids.into_iter().filter_map(told).collect()
    }

    /// Like [`Self::followed`] for all games, and forgets what nobody follows any more.
    pub(super) fn all_followed(&self) -> Vec<(GameId, u32)> {
        lock(&self.players).retain(|_, sender| sender.receiver_count() > 0);
        let mut games = lock(&self.games);
        games.retain(|_, topic| topic.sender.receiver_count() > 0);
        (games.iter().map(|(id, topic)| (id.clone(), topic.seq))).collect()
    }
}
