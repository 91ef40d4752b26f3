//! Guests, and the player behind a token or an id.

use std::collections::HashMap;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row};

use super::batch::padded;
use super::{Database, StoreResult};
use crate::domain::player::{GUEST_LIFETIME, Player, PlayerId};
use crate::domain::secrets::Sha256Hash;
use crate::domain::time::Timestamp;

/// The three columns that [`player`] reads, for an expression that is a player's id.
macro_rules! name_columns {
    ($id:literal) => {
        concat!(
            $id,
            ", (SELECT name FROM accounts WHERE accounts.id = ",
            $id,
            "), (SELECT name FROM guests WHERE guests.id = ",
            $id,
            ")"
        )
    };
}
pub(super) use name_columns;

/// `None` for nobody.
pub fn player(row: &AnyRow, first_column: usize) -> sqlx::Result<Option<Player>> {
    let id = PlayerId(row.try_get(first_column)?);
    let account: Option<String> = row.try_get(first_column + 1)?;
    let guest: Option<String> = row.try_get(first_column + 2)?;
    Ok((id.0 != 0).then(|| Player {
        id,
        is_guest: guest.is_some(),
        name: account.or(guest).filter(|name| !name.is_empty()),
    }))
}

pub async fn of_tokens(
    connection: &mut AnyConnection,
    tokens: &[Sha256Hash],
    now: Timestamp,
) -> sqlx::Result<HashMap<Sha256Hash, PlayerId>> {
    let mut players = HashMap::new();
    for (slots, tokens) in padded(tokens) {
        let select = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT token_hash, account_id, expires_at FROM sessions WHERE token_hash IN {slots}
             UNION ALL SELECT token_hash, id, expires_at FROM guests WHERE token_hash IN {slots}"
        )));
        let select = tokens.fold(select, |select, token| select.bind(&token[..]));
        let rows: Vec<(Vec<u8>, i64, i64)> = select.fetch_all(&mut *connection).await?;
        let valid = rows.into_iter().filter(|&(.., expiry)| expiry > now.0);
        players.extend(
            valid.filter_map(|(token, id, _)| Some((token.try_into().ok()?, PlayerId(id)))),
        );
    }
    Ok(players)
}

impl Database {
    pub(crate) async fn player_of_token(
        &self,
        token: &Sha256Hash,
        now: Timestamp,
    ) -> StoreResult<Option<Player>> {
        let select = concat!(
            "SELECT ",
            name_columns!("p.id"),
            " FROM (SELECT account_id AS id FROM sessions WHERE token_hash = $1 AND expires_at > $2
                 UNION ALL SELECT id FROM guests WHERE token_hash = $1 AND expires_at > $2) AS p"
        );
        self.run(async {
            let row = (sqlx::query(select).bind(&token[..]).bind(now.0))
                .fetch_optional(&mut *self.readers.acquire().await?)
                .await?;
            row.map_or(Ok(None), |row| player(&row, 0))
        })
        .await
    }

    /// Makes the guest, or renews them.
    pub(crate) async fn store_guest(
        &self,
        guest: &Player,
        token: &Sha256Hash,
        now: Timestamp,
    ) -> StoreResult<()> {
        self.run(async {
            sqlx::query(
                "INSERT INTO guests (id, token_hash, name, expires_at) VALUES ($1, $2, $3, $4)
                 ON CONFLICT (id) DO UPDATE SET name = $3, expires_at = $4",
            )
            .bind(guest.id.0)
            .bind(&token[..])
            .bind(guest.name.as_deref().unwrap_or_default())
            .bind((now + GUEST_LIFETIME).0)
            .execute(&mut *self.writers.acquire().await?)
            .await
            .map(drop)
        })
        .await
    }

    /// Gives an account the games and blocks of a guest, who is then no more. A game between the
    /// two keeps the guest's seat.
    pub(crate) async fn adopt_guest(&self, guest: PlayerId, account: PlayerId) -> StoreResult<()> {
        self.run(async {
            let mut connection = self.writers.acquire().await?;
            let lock = connection.backend.lock_in_order("id COLLATE \"C\"");
            let mut tx = connection.begin_write().await?;
            let games = format!("SELECT id FROM games WHERE white = $1 OR black = $1 {lock}");
            let games = sqlx::query(AssertSqlSafe(games)).bind(guest.0);
            games.execute(&mut *tx).await?;
            for statement in [
                "UPDATE games SET white = $2 WHERE white = $1 AND black <> $2",
                "UPDATE games SET black = $2 WHERE black = $1 AND white <> $2",
                "INSERT INTO blocks (player, blocked)
                 SELECT $2, blocked FROM blocks WHERE player = $1 AND blocked <> $2
                 UNION SELECT player, $2 FROM blocks WHERE blocked = $1 AND player <> $2
                 ON CONFLICT DO NOTHING",
            ] {
                let query = sqlx::query(statement).bind(guest.0).bind(account.0);
                query.execute(&mut *tx).await?;
            }
            super::blocks::forget(&mut tx, guest).await?;
            let delete = sqlx::query("DELETE FROM guests WHERE id = $1").bind(guest.0);
            delete.execute(&mut *tx).await?;
            tx.commit().await
        })
        .await
    }
}
