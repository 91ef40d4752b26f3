//! Bringing other servers' events to this one's feed.
//!
//! PostgreSQL's `NOTIFY` says where to look. A poll finds whatever that has missed.

use std::collections::BTreeSet;
use std::time::Duration;

use sqlx::postgres::PgListener;
use sqlx::{AnyConnection, AssertSqlSafe};
use tokio::time::{sleep, timeout};

use super::feed::{Feed, News, StoredEvent};
use crate::domain::game::GameId;
use crate::domain::player::PlayerId;
use crate::store::backend::Backend;
use crate::store::batch::{chunks, tuples};
use crate::store::deadline::{CONNECT_TIMEOUT, within};
use crate::store::{Database, StoreError, StoreResult};

const CHANNEL: &str = "merels_games";
/// A payload may have 8,000 bytes.
const WORDS_PER_NOTIFICATION: usize = 400;
const POLL_INTERVAL: Duration = Duration::from_secs(3);
/// After this much silence, the listening connection has to show that it lives.
const SILENCE: Duration = Duration::from_secs(5);
const RECONNECT_PAUSE: Duration = Duration::from_millis(500);
pub const EVENTS_PER_READ: usize = 200;

/// The payload is its sender, then games' ids and players', which begin with `@`.
pub async fn notify(
    tx: &mut AnyConnection,
    backend: Backend,
    feed: &Feed,
    news: &News,
) -> sqlx::Result<()> {
    if backend == Backend::Postgres {
        let games = news.events.iter().map(|(id, _)| id.to_string());
        let words: Vec<_> = (games.chain(news.players.iter().map(|id| format!("@{id}")))).collect();
        for words in words.chunks(WORDS_PER_NOTIFICATION) {
            sqlx::query("SELECT 1 FROM pg_notify($1, $2)")
                .bind(CHANNEL)
                .bind(format!("{} {}", feed.origin, words.join(" ")))
                .execute(&mut *tx)
                .await?;
        }
    }
    Ok(())
}

impl Database {
    /// A game's events after `seq`, up to [`EVENTS_PER_READ`].
    pub(crate) async fn events(&self, id: &GameId, seq: u32) -> StoreResult<Vec<StoredEvent>> {
        let select = "SELECT seq, body FROM game_events WHERE game_id = $1 AND seq > $2 ORDER BY seq LIMIT $3";
        self.run(async {
            let rows: Vec<(i64, String)> = sqlx::query_as(select)
                .bind(&id.0)
                .bind(i64::from(seq))
                .bind(EVENTS_PER_READ as i64)
                .fetch_all(&mut *self.readers.acquire().await?)
                .await?;
            Ok(rows
                .into_iter()
                .map(|(seq, body)| event(seq, body))
                .collect())
        })
        .await
    }

    pub(crate) async fn poll_for_events(self) {
        loop {
            sleep(POLL_INTERVAL).await;
            if let Err(cause) = self.publish_new(&self.feed.all_followed()).await {
                tracing::debug!(%cause, "cannot look for other servers' events");
            }
        }
    }

    /// Returns at once on SQLite.
    pub(crate) async fn listen_for_events(self) {
        while let Some(url) = &self.listen_at {
            if let Err(cause) = self.listen(url.as_str()).await {
                tracing::debug!(%cause, "cannot listen for other servers' events");
            }
            sleep(RECONNECT_PAUSE).await;
        }
    }

    /// Until the connection is lost.
    async fn listen(&self, url: &str) -> StoreResult<()> {
        let mut listener = within(CONNECT_TIMEOUT, PgListener::connect(url)).await?;
        listener.eager_reconnect(false);
        within(SILENCE, listener.listen(CHANNEL)).await?;
        self.feed.nudge_everyone();
        self.publish_new(&self.feed.all_followed()).await?;
        loop {
            let Ok(received) = timeout(SILENCE, listener.try_recv()).await else {
                within(SILENCE, sqlx::raw_sql("SELECT 1").execute(&mut listener)).await?;
                continue;
            };
            let Some(first) = received.map_err(StoreError::Driver)? else {
                return Ok(());
            };
            let mut games = BTreeSet::new();
            for notification in std::iter::successors(Some(first), |_| listener.next_buffered()) {
                let mut words = notification.payload().split(' ');
                if words.next() != Some(&self.feed.origin) {
                    games.extend(words.clone().filter_map(GameId::parse));
                    (self.feed)
                        .nudge(words.filter_map(|word| PlayerId::parse(word.strip_prefix('@')?)));
                }
            }
            self.publish_new(&self.feed.followed(games)).await?;
        }
    }

    async fn publish_new(&self, followed: &[(GameId, u32)]) -> StoreResult<()> {
        for chunk in chunks(followed) {
            let mut select = sqlx::query_as(AssertSqlSafe(format!(
                "WITH v (id, seq) AS (VALUES {})
                 SELECT e.game_id, e.seq, e.body FROM v CROSS JOIN game_events e
                 WHERE e.game_id = v.id AND e.seq > v.seq ORDER BY e.seq",
                tuples(chunk.len(), 2)
            )));
            for (id, seq) in chunk {
                select = select.bind(&id.0).bind(i64::from(*seq));
            }
            let read = async { select.fetch_all(&mut *self.readers.acquire().await?).await };
            let rows: Vec<(String, i64, String)> = self.run(read).await?;
            let events = rows
                .into_iter()
                .map(|(id, seq, body)| (GameId(id), event(seq, body)));
            self.feed.publish(events.collect());
        }
        Ok(())
    }
}

fn event(seq: i64, body: String) -> StoredEvent {
    StoredEvent {
        seq: seq as u32,
        body: body.into(),
    }
}
