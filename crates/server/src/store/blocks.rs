//! Players who do not want to meet.

use sqlx::AnyConnection;

use super::players::{name_columns, player};
use super::{Database, StoreResult};
use crate::domain::game::MAX_BLOCKS;
use crate::domain::player::{Player, PlayerId};

/// Whether either has blocked the other.
pub async fn exists_between(
    connection: &mut AnyConnection,
    one: PlayerId,
    other: PlayerId,
) -> sqlx::Result<bool> {
    let select = sqlx::query(
        "SELECT 1 FROM blocks WHERE (player = $1 AND blocked = $2) OR (player = $2 AND blocked = $1)",
    );
    let found = select.bind(one.0).bind(other.0).fetch_optional(connection);
    Ok(found.await?.is_some())
}

/// Those by the player, and those of them.
pub async fn forget(connection: &mut AnyConnection, player: PlayerId) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM blocks WHERE player = $1 OR blocked = $1");
    delete.bind(player.0).execute(connection).await.map(drop)
}

impl Database {
    pub(crate) async fn blocked_by(&self, id: PlayerId) -> StoreResult<Vec<Player>> {
        let select = concat!(
            "SELECT ",
            name_columns!("blocked"),
            " FROM blocks WHERE player = $1 ORDER BY blocked"
        );
        self.run(async {
            let rows = (sqlx::query(select).bind(id.0))
                .fetch_all(&mut *self.readers.acquire().await?)
                .await?;
            (rows.iter().filter_map(|row| player(row, 0).transpose())).collect()
        })
        .await
    }

    /// Whether there was room for it.
    pub(crate) async fn block(&self, player: PlayerId, blocked: PlayerId) -> StoreResult<bool> {
        self.run(async {
            let inserted = sqlx::query(
                "INSERT INTO blocks (player, blocked) SELECT $1, $2
                 WHERE (SELECT COUNT(*) FROM blocks WHERE player = $1 AND blocked <> $2) < $3
                 ON CONFLICT (player, blocked) DO UPDATE SET blocked = $2",
            )
            .bind(player.0)
            .bind(blocked.0)
            .bind(MAX_BLOCKS)
            .execute(&mut *self.writers.acquire().await?)
            .await?;
            Ok(inserted.rows_affected() == 1)
        })
        .await
    }

    pub(crate) async fn unblock(&self, player: PlayerId, blocked: PlayerId) -> StoreResult<()> {
        self.run(async {
            sqlx::query("DELETE FROM blocks WHERE player = $1 AND blocked = $2")
                .bind(player.0)
                .bind(blocked.0)
                .execute(&mut *self.writers.acquire().await?)
                .await
                .map(drop)
        })
        .await
    }
}
