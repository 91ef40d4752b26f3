//! Guests, and the player behind a token or an id.

use std::collections::HashMap;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row};

use super::batch::padded;
use super::games::LOCK_ORDER;
use super::locked_account::LockedAccount;
use super::{Database, StoreResult, blocks, tournaments};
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

    pub(crate) async fn has_player(&self, id: PlayerId) -> StoreResult<bool> {
        let select =
            "SELECT id FROM accounts WHERE id = $1 UNION SELECT id FROM guests WHERE id = $1";
        self.run(async {
            let mut connection = self.readers.acquire().await?;
            let found = sqlx::query(select)
                .bind(id.0)
                .fetch_optional(&mut *connection);
            Ok(found.await?.is_some())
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
}

impl LockedAccount<'_> {
    /// If the token is a guest's, takes their games, entries and blocks, and they are no more. A game between
    /// the two keeps the guest's seat.
    pub async fn adopt_guest(&mut self, token: &Sha256Hash) -> sqlx::Result<()> {
        let delete = sqlx::query_scalar("DELETE FROM guests WHERE token_hash = $1 RETURNING id");
        let deleted = delete.bind(&token[..]).fetch_optional(&mut *self.tx);
        let Some(guest) = deleted.await?.map(PlayerId) else {
            return Ok(());
        };
        let lock = self.backend.lock_in_order("games", LOCK_ORDER);
        let games = format!("SELECT id FROM games WHERE white = $1 OR black = $1 {lock}");
        let games = sqlx::query(AssertSqlSafe(games)).bind(guest.0);
        games.execute(&mut *self.tx).await?;
        for statement in [
            "UPDATE games SET white = $2 WHERE white = $1 AND black <> $2",
            "UPDATE games SET black = $2 WHERE black = $1 AND white <> $2",
            "INSERT INTO blocks (player, blocked)
             SELECT $2, blocked FROM blocks WHERE player = $1 AND blocked <> $2
             UNION SELECT player, $2 FROM blocks WHERE blocked = $1 AND player <> $2
             ON CONFLICT DO NOTHING",
        ] {
            let query = sqlx::query(statement).bind(guest.0).bind(self.account.id.0);
            query.execute(&mut *self.tx).await?;
        }
        tournaments::adopt_entries(&mut self.tx, guest, self.account.id.into()).await?;
        blocks::forget(&mut self.tx, guest).await
    }
}
