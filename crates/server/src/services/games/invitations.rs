//! Inviting, joining and finding an opponent.

use std::sync::Arc;

use merels_online::Terms;
use merels_rules::Side;

use super::limits::NEW_GAMES;
use crate::domain::game::{GameError, GameId, InviteCode, OnlineGame};
use crate::domain::name::NameKey;
use crate::domain::player::Player;
use crate::domain::secrets::random;

use crate::services::{Caller, ServiceError, ServiceResult, Services};
use crate::store::games::Proposal;

/// What the maker of a game asks for.
pub struct Challenge {
    pub terms: Terms,
    /// By lot unless given.
    pub side: Option<Side>,
    /// The name of the one account that may join.
    pub opponent: Option<String>,
}

impl Services {
    pub async fn create_game(
        &self,
        caller: Caller,
        host: Player,
        challenge: Challenge,
    ) -> ServiceResult<Arc<OnlineGame>> {
        self.count_game_request(caller)?;
        let invitee = match &challenge.opponent {
            Some(name) => Some(self.opponent_named(name, &host).await?),
            None => None,
        };
        self.limiter
            .count(&NEW_GAMES.on(caller.network), self.now())?;
        let proposal = Proposal {
            host,
            side: challenge.side.unwrap_or_else(side_by_lot),
            terms: challenge.terms,
            invitee,
        };
        Ok(self.database.create_game(&proposal, &self.clock).await??)
    }

    pub async fn join_game(
        &self,
        caller: Caller,
        player: &Player,
        id: &GameId,
    ) -> ServiceResult<Arc<OnlineGame>> {
        self.count_game_request(caller)?;
        Ok(self.database.join_game(id, player, &self.clock).await??)
    }

    pub async fn pair(
        &self,
        caller: Caller,
        host: Player,
        terms: Terms,
        waiting: Option<GameId>,
    ) -> ServiceResult<Arc<OnlineGame>> {
        self.count_game_request(caller)?;
        if waiting.is_none() {
            self.limiter
                .count(&NEW_GAMES.on(caller.network), self.now())?;
        }
        let proposal = Proposal {
            host,
            side: side_by_lot(),
            terms,
            invitee: None,
        };
        Ok((self.database.pair(&proposal, waiting.as_ref(), &self.clock)).await??)
    }

    pub async fn invited_game(&self, caller: Caller, typed: &str) -> ServiceResult<OnlineGame> {
        let code = InviteCode::typed(typed);
        let lookup = self.database.invited_game(&code, &self.clock);
        let found = self.look_up_code(caller, lookup).await;
        Ok(found?.ok_or(GameError::NoSuchGame)?)
    }

    /// The listed games, and the number of live ones in progress.
    pub async fn lobby(&self, caller: Caller) -> ServiceResult<(Vec<OnlineGame>, i64)> {
        let viewer = self.player_id(caller).await?;
        Ok(self.database.lobby(viewer, &self.clock).await?)
    }

    async fn opponent_named(&self, name: &str, host: &Player) -> ServiceResult<Player> {
        let account = self.database.account_named(&NameKey::new(name)).await?;
        let opponent = Player::from(
            &account
                .filter(|account| !account.hidden)
                .ok_or(ServiceError::NoSuchPlayer)?,
        );
        if opponent.id == host.id {
            return Err(GameError::Oneself.into());
        }
        Ok(opponent)
    }
}

fn side_by_lot() -> Side {
    Side::ALL[usize::from(random::<1>()[0] % 2)]
}
