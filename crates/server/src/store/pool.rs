//! A pool of connections that gets rid of those that have gone silent.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Duration;

use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection as _};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::backend::Backend;

const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);
const PING_TIMEOUT: Duration = Duration::from_secs(2);
/// A round trip before every statement is too dear; one after a pause finds a restart.
const PING_AFTER_IDLE: Duration = Duration::from_millis(100);

pub type Transaction<'c> = sqlx::Transaction<'c, Any>;

#[derive(Clone)]
pub struct Pool {
    connections: AnyPool,
    backend: Backend,
    /// Where all but urgent work queues.
    gate: Arc<Semaphore>,
}

impl Pool {
    /// Connects only when a connection is wanted.
    pub fn new(options: AnyConnectOptions, backend: Backend, size: u32) -> Self {
        let connections = AnyPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(ACQUIRE_TIMEOUT)
            .after_connect(move |connection, _| {
                Box::pin(async move {
                    sqlx::raw_sql(backend.settings())
                        .execute(connection)
                        .await
                        .map(drop)
                })
            })
            .test_before_acquire(false)
            .before_acquire(|connection, usage| {
                Box::pin(async move {
                    if usage.idle_for > PING_AFTER_IDLE {
                        let answer = timeout(PING_TIMEOUT, connection.ping()).await;
                        answer.map_err(std::io::Error::from)??;
                    }
                    Ok(true)
                })
            })
            .connect_lazy_with(options);
        Self {
            connections,
            backend,
            gate: Semaphore::new(size as usize).into(),
        }
    }

    /// Keeps a connection for urgent work, unless there is only one.
    pub fn with_reserve(mut self) -> Self {
        self.gate = Semaphore::new((self.gate.available_permits() - 1).max(1)).into();
        self
    }

    pub async fn acquire(&self) -> sqlx::Result<Connection> {
        let turn = timeout(ACQUIRE_TIMEOUT, self.gate.clone().acquire_owned()).await;
        let turn = turn.map_err(|_| sqlx::Error::PoolTimedOut)?;
        let mut connection = self.acquire_urgently().await?;
        connection._turn = turn.ok();
        Ok(connection)
    }

    /// For moves and the heartbeat, which wait for no work that has not begun.
    pub async fn acquire_urgently(&self) -> sqlx::Result<Connection> {
        Ok(Connection {
            pooled: self.connections.acquire().await?,
            backend: self.backend,
            _turn: None,
        })
    }

    pub async fn close(&self) {
        self.connections.close().await;
    }
}

pub struct Connection {
    pooled: PoolConnection<Any>,
    pub backend: Backend,
    _turn: Option<OwnedSemaphorePermit>,
}

impl Connection {
    pub async fn begin_write(&mut self) -> sqlx::Result<Transaction<'_>> {
        self.pooled.begin_with(self.backend.begin_write()).await
    }

    pub async fn begin_read(&mut self) -> sqlx::Result<Transaction<'_>> {
        self.pooled.begin_with(self.backend.begin_read()).await
    }
}

impl Drop for Connection {
    /// sqlx pings a connection on its way back with no deadline, so a silent one would hold its
    /// place in the pool for good. Giving up on the return closes it and frees the place.
    fn drop(&mut self) {
        tokio::spawn(timeout(PING_TIMEOUT, self.pooled.return_to_pool()));
    }
}

impl Deref for Connection {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        &self.pooled
    }
}

impl DerefMut for Connection {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        &mut self.pooled
    }
}

#[cfg(test)]
mod tests {
    use crate::Database;
    use crate::support::databases::TestDatabase;

    #[tokio::test]
    async fn sqlite_is_told_to_flush_all_the_way_to_the_disk() {
        let file = TestDatabase::sqlite().await;
        let database = Database::open_or_create(&file.url.parse().unwrap()).await;
        let mut writer = database.unwrap().writers.acquire().await.unwrap();
        for (pragma, expected) in [("PRAGMA synchronous", 2), ("PRAGMA fullfsync", 1)] {
            let value: sqlx::Result<i64> = sqlx::query_scalar(pragma).fetch_one(&mut *writer).await;
            assert_eq!(value.unwrap(), expected, "{pragma}");
        }
    }
}
