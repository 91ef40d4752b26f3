//! Making, reading, changing and deleting one tournament.

use super::{games, rows};
use crate::domain::game::InviteCode;
use crate::domain::time::Clock;
use crate::domain::tournament::{
    HostedTournament, MAX_TOURNAMENTS, TournamentError, TournamentId, TournamentResult,
};
use crate::store::games::GamesTransaction;
use crate::store::{Database, StoreResult};

impl Database {
    pub(crate) async fn create_tournament(
        &self,
        mut new: HostedTournament,
    ) -> StoreResult<TournamentResult<HostedTournament>> {
        self.run(async {
            let mut connection = self.writers.acquire().await?;
            let Some(mut locked) = connection.lock(new.organiser.into()).await? else {
                return Ok(Err(TournamentError::NotOrganiser));
            };
            let count = sqlx::query_scalar("SELECT COUNT(*) FROM tournaments WHERE organiser = $1");
            let count: i64 = count
                .bind(new.organiser.0)
                .fetch_one(&mut *locked.tx)
                .await?;
            if count >= MAX_TOURNAMENTS {
                return Ok(Err(TournamentError::TooMany));
            }
            while !rows::insert(&mut locked.tx, &new).await? {
                new.code = InviteCode::random().0;
            }
            locked.commit().await.map(|_| Ok(new))
        })
        .await
    }

    pub(crate) async fn tournament(
        &self,
        id: &TournamentId,
    ) -> StoreResult<Option<HostedTournament>> {
        self.run(async {
            let mut connection = self.readers.acquire().await?;
            let mut tx = connection.begin_read().await?;
            let mut found = rows::read(&mut tx, id, "").await?;
            if let Some(hosted) = &mut found {
                games::catch_up(&mut tx, hosted).await?;
            }
            tx.commit().await.map(|()| found)
        })
        .await
    }

    /// In one commit with the games that begin and end by it. A refusal changes nothing.
    pub(crate) async fn change_tournament<T>(
        &self,
        id: &TournamentId,
        clock: &Clock,
        change: impl FnOnce(&mut HostedTournament) -> TournamentResult<T>,
    ) -> StoreResult<TournamentResult<(HostedTournament, T)>> {
        self.run(async {
            let mut connection = self.writers.acquire().await?;
            let mut games = GamesTransaction::begin(&mut connection, clock).await?;
            let lock = games.backend.for_update();
            let Some(stored) = rows::read(&mut games.tx, id, lock).await? else {
                return Ok(Err(TournamentError::NoSuchTournament));
            };
            let mut hosted = stored.clone();
            games::catch_up(&mut games.tx, &mut hosted).await?;
            let answer = match change(&mut hosted) {
                Ok(answer) => answer,
                Err(refusal) => return Ok(Err(refusal)),
            };
            games::settle(&mut games, &hosted).await?;
            games::start(&mut games, &mut hosted).await?;
            rows::update(&mut games.tx, &stored, &hosted, games.wall).await?;
            games.commit(self).await?;
            Ok(Ok((hosted, answer)))
        })
        .await
    }

    /// Its games under way are aborted, and the finished ones stay their players'.
    pub(crate) async fn delete_tournament(
        &self,
        id: &TournamentId,
        clock: &Clock,
    ) -> StoreResult<()> {
        self.run(async {
            let mut connection = self.writers.acquire().await?;
            let mut games = GamesTransaction::begin(&mut connection, clock).await?;
            let lock = games.backend.for_update();
            if let Some(mut hosted) = rows::read(&mut games.tx, id, lock).await? {
                while hosted
                    .state
                    .remove_round(hosted.state.rounds().len())
                    .is_ok()
                {}
                games::settle(&mut games, &hosted).await?;
            }
            let delete = sqlx::query("DELETE FROM tournaments WHERE id = $1");
            delete.bind(&id.0).execute(&mut *games.tx).await?;
            games.commit(self).await.map(drop)
        })
        .await
    }
}
