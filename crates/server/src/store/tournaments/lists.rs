//! Finding tournaments: by code, by player, and those with results to store.

use sqlx::AnyConnection;

use crate::domain::game::InviteCode;
use crate::domain::player::PlayerId;
use crate::domain::time::Timestamp;
use crate::domain::tournament::{CODE_LIFETIME, TournamentId, TournamentSummary};
use crate::store::{Database, StoreResult};

impl Database {
    /// By the code to join it, or one that hands an entry over.
    pub(crate) async fn tournament_with_code(
        &self,
        code: &InviteCode,
        now: Timestamp,
    ) -> StoreResult<Option<TournamentId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM tournaments WHERE code = $1 AND changed_at > $2 - $3
             UNION ALL SELECT tournament_id FROM entrants
             WHERE handover_code = $1 AND $1 <> '' AND handover_until > $2",
        );
        let select = select
            .bind(&code.0)
            .bind(now.0)
            .bind(CODE_LIFETIME.as_millis() as i64);
        self.run(async {
            let found = select
                .fetch_optional(&mut *self.readers.acquire().await?)
                .await?;
            Ok(found.map(TournamentId))
        })
        .await
    }

    /// Those that the player organises or has entered, newest first.
    pub(crate) async fn tournaments_of(
        &self,
        player: PlayerId,
    ) -> StoreResult<Vec<TournamentSummary>> {
        let select = sqlx::query_as(
            "SELECT t.id, t.name, t.is_over, t.organiser, t.created_at, e.name FROM tournaments t
             LEFT JOIN entrants e ON e.tournament_id = t.id AND e.player = $1
             WHERE t.id IN (SELECT id FROM tournaments WHERE organiser = $1
                 UNION SELECT tournament_id FROM entrants WHERE player = $1)
             ORDER BY t.created_at DESC, t.id",
        );
        self.run(async {
            let mut connection = self.readers.acquire().await?;
            let rows: Vec<(String, String, i64, i64, i64, Option<String>)> =
                select.bind(player.0).fetch_all(&mut *connection).await?;
            let summary = |(id, name, is_over, organiser, created_at, entry)| TournamentSummary {
                id: TournamentId(id),
                name,
                is_over: is_over != 0,
                is_organiser: organiser == player.0,
                entry,
                created_at: Timestamp(created_at),
            };
            Ok(rows.into_iter().map(summary).collect())
        })
        .await
    }

    /// Those in which a game has ended since their last change.
    pub(crate) async fn due_tournaments(&self) -> StoreResult<Vec<TournamentId>> {
        let select = sqlx::query_scalar(
            "SELECT DISTINCT tournament_id FROM tournament_games
             WHERE awaited = 1 AND (SELECT ended_at FROM games WHERE id = game_id) <> 0",
        );
        self.run(async {
            let ids = select
                .fetch_all(&mut *self.readers.acquire().await?)
                .await?;
            Ok(ids.into_iter().map(TournamentId).collect())
        })
        .await
    }
}

/// Where both have entered, the guest's entry is left with no device.
pub async fn adopt_entries(
    tx: &mut AnyConnection,
    guest: PlayerId,
    account: PlayerId,
) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE entrants SET player = CASE
             WHEN tournament_id IN (SELECT tournament_id FROM entrants WHERE player = $2) THEN 0
             ELSE $2 END
         WHERE player = $1",
    );
    update
        .bind(guest.0)
        .bind(account.0)
        .execute(tx)
        .await
        .map(drop)
}

pub async fn erase_entries(tx: &mut AnyConnection, player: PlayerId) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE entrants SET name = '', player = 0, handover_code = '' WHERE player = $1",
    );
    update.bind(player.0).execute(tx).await.map(drop)
}
