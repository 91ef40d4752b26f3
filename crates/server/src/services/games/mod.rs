//! Games between people.

mod commands;
mod invitations;
pub mod limits;
pub mod subscriptions;
mod sweeper;

use std::sync::OnceLock;
use std::sync::atomic::AtomicI64;

use self::commands::CommandQueue;
pub use self::invitations::Challenge;
use self::limits::Census;
use super::{Caller, ServiceResult, Services};
use crate::domain::game::{GameCursor, GameError, GameId, OnlineGame};
use crate::domain::player::Player;
use crate::domain::time::Timestamp;

const PAGE_SIZE: usize = 50;

/// What one process keeps for games. None of it is needed after a restart.
#[derive(Default)]
pub struct GameServices {
    pub commands: CommandQueue,

    pub census: Census,
    /// As of the last sweep.
    pub downtime: AtomicI64,
    pub started_at: OnceLock<Timestamp>,
}

impl Services {
    pub async fn game(&self, id: &GameId) -> ServiceResult<OnlineGame> {
        let game = self.database.game(id, &self.clock).await?;
        Ok(game.ok_or(GameError::NoSuchGame)?)
    }

    pub async fn games_by_id(&self, ids: Vec<String>) -> ServiceResult<Vec<OnlineGame>> {
        Ok(self.database.games_by_id(&ids, &self.clock).await?)
    }

    pub async fn open_games(
        &self,
        caller: Caller,
    ) -> ServiceResult<(Option<Player>, Vec<OnlineGame>)> {
        let Some(player) = self.player(caller).await? else {
            return Ok((None, Vec::new()));
        };
        let games = self.database.open_games(player.id, &self.clock).await?;
        Ok((Some(player), games))
    }

    pub async fn finished_games(
        &self,
        player: &Player,
        after: Option<&GameCursor>,
    ) -> ServiceResult<(Vec<OnlineGame>, Option<GameCursor>)> {
        let found = (self.database).finished_games(player.id, after, PAGE_SIZE + 1, &self.clock);
        let mut games = found.await?;
        let has_more = games.len() > PAGE_SIZE;
        games.truncate(PAGE_SIZE);
        let next = games.last().filter(|_| has_more).and_then(|last| {
            let (ended_at, id) = (last.ended_at?, last.id.clone());
            Some(GameCursor { ended_at, id })
        });
        Ok((games, next))
    }

    /// Those that are not over first.
    pub(super) async fn all_games(&self, player: &Player) -> ServiceResult<Vec<OnlineGame>> {
        let mut games = self.database.open_games(player.id, &self.clock).await?;
        let mut after = None;
        loop {
            let (page, next) = self.finished_games(player, after.as_ref()).await?;
            games.extend(page);
            after = next;
            if after.is_none() {
                return Ok(games);
            }
        }
    }
}
