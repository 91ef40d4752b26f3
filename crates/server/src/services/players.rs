//! Guests, blocks and ratings: what a player has besides their games.

use merels_online::rating_pool;
use merels_rules::Rules;

use super::games::limits::{GUEST_NAMES, NEW_GUESTS};
use super::{Caller, ServiceError, ServiceResult, Services};
use crate::domain::game::GameError;
use crate::domain::name::guest_name;
use crate::domain::player::{Player, PlayerId};
use crate::domain::ratings::RatedEntry;
use crate::domain::secrets::SessionToken;

impl Services {
    /// The caller's account, or the guest that they are.
    pub async fn player(&self, caller: Caller) -> ServiceResult<Option<Player>> {
        let Some(token) = &caller.session else {
            return Ok(None);
        };
        Ok(self.database.player_of_token(token, self.now()).await?)
    }

    pub async fn player_id(&self, caller: Caller) -> ServiceResult<Option<PlayerId>> {
        Ok(self.player(caller).await?.map(|player| player.id))
    }

    /// Makes the caller a guest. One who is a guest already keeps their `token`, and their name
    /// unless another is given.
    pub async fn admit_guest(
        &self,
        caller: Caller,
        token: Option<SessionToken>,
        name: Option<&str>,
    ) -> ServiceResult<(SessionToken, Player)> {
        let name = name.map(guest_name).transpose()?;
        self.count_game_request(caller)?;
        let (token, mut guest) = match token.zip(self.player(caller).await?) {
            Some((token, player)) if player.is_guest => (token, player),
            Some(_) => return Err(ServiceError::AlreadySignedIn),
            None => {
                self.limiter
                    .count(&NEW_GUESTS.on(caller.network), self.now())?;
                (SessionToken::random(), Player::new_guest())
            }
        };
        if let Some(name) = name.filter(|name| *name != guest.name) {
            self.limiter.count(&GUEST_NAMES.on(guest.id), self.now())?;
            guest.name = name;
        }
        (self.database.store_guest(&guest, &token.hash(), self.now())).await?;
        Ok((token, guest))
    }

    pub async fn blocked_by(&self, player: &Player) -> ServiceResult<Vec<Player>> {
        Ok(self.database.blocked_by(player.id).await?)
    }

    pub async fn set_blocked(
        &self,
        caller: Caller,
        player: &Player,
        other: PlayerId,
        blocked: bool,
    ) -> ServiceResult<()> {
        self.count_game_request(caller)?;
        if !blocked {
            return Ok(self.database.unblock(player.id, other).await?);
        }
        if other == player.id {
            return Err(GameError::Oneself.into());
        }
        if !self.database.has_player(other).await? {
            return Err(ServiceError::NoSuchPlayer);
        }
        let had_room = self.database.block(player.id, other).await?;
        Ok(had_room.then_some(()).ok_or(GameError::TooManyBlocks)?)
    }

    /// The best, and the caller's own.
    pub async fn rating_leaders(
        &self,
        caller: Caller,
        rules: Rules,
    ) -> ServiceResult<(Vec<RatedEntry>, Option<RatedEntry>)> {
        let pool = rating_pool(rules);
        let own = match self.authenticate(caller).await? {
            Some(account) => self.database.rated_entry(&account, pool).await?,
            None => None,
        };
        Ok((self.database.rating_leaders(pool).await?, own))
    }
}
