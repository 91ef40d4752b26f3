//! Finding an opponent among the listed games.

use merels_online::pairing::{self, Seeker};
use merels_online::{Command, Status};

use super::invitations::{Begun, Failure, Proposal};
use super::lists;
use super::transaction::GamesTransaction;
use crate::domain::game::{GameError, GameId, OnlineGame, Seat};
use crate::domain::time::Clock;
use crate::store::Database;

impl Database {
    /// Joins the best listed game on the proposal's terms, or else keeps one listed.
    pub(crate) async fn pair(
        &self,
        proposal: &Proposal,
        waiting: Option<&GameId>,
        clock: &Clock,
    ) -> Begun {
        self.run(async {
            let mut connection = self.writers.acquire().await?;
            let mut games = GamesTransaction::begin(&mut connection, clock).await?;
            // Or two who ask at once would each list a game.
            games.take_turns(&proposal.terms.listing()).await?;
            let paired = games.pair(proposal, waiting).await;
            games.finish(paired, self).await
        })
        .await
    }
}

impl GamesTransaction<'_> {
    async fn pair(
        &mut self,
        proposal: &Proposal,
        waiting: Option<&GameId>,
    ) -> Result<GameId, Failure> {
        let (player, now) = (&proposal.host, self.now);
        let mut own = lists::open(&mut self.tx, player.id, now).await?;
        own.retain(|game| game.state.terms() == proposal.terms);
        // The answer that told of it may have been lost.
        let is_news = |game: &&OnlineGame| {
            (game.side_of(player.id)).is_some_and(|side| game.state.is_news_to(side, now))
        };
        if let Some(started) = own.iter().find(is_news) {
            self.lock([&started.id]).await?;
            return Ok(started.id.clone());
        }

        let listed = own
            .iter()
            .find(|game| game.state.status() == Status::Waiting);
        let best = self.best_match(proposal, listed).await?;
        let own = waiting.or(listed.map(|game| &game.id));
        self.lock(Vec::from_iter(own.into_iter().chain(&best)))
            .await?;
        if let Some(own) = own {
            self.game(own)?
                .side_of(player.id)
                .ok_or(GameError::NotAPlayer)?;
            if !self.still_waits(own)? {
                return Ok(own.clone());
            }
        }
        // Someone may have taken it from the lobby meanwhile.
        if let Some(best) = best
            && self.still_waits(&best)?
        {
            if let Some(own) = own {
                let withdrawn = (self.game(own)?.state).apply(proposal.side, Command::Abort, now);
                withdrawn.map_err(GameError::from)?;
            }
            return self.join(&best, player).await;
        }
        match own {
            Some(own) => Ok(own.clone()),
            None => self.create(proposal).await,
        }
    }

    async fn best_match(
        &mut self,
        Proposal { host, terms, .. }: &Proposal,
        own: Option<&OnlineGame>,
    ) -> sqlx::Result<Option<GameId>> {
        let seat = self.seat(host, *terms).await?;
        let offered = lists::listed(&mut self.tx, Some(*terms), Some(host.id), self.now).await?;
        let seeker = |seat: &Seat, game: Option<&OnlineGame>| Seeker {
            rating: seat.strength(),
            waited: game.map_or(0, |game| self.wall.0 - game.created_at.0),
        };
        let others = (offered
            .iter()
            .filter(|game| game.side_of(host.id).is_none()))
        .filter_map(|game| Some((&game.id, seeker(game.host()?.1, Some(game)))));
        Ok(pairing::best(seeker(&seat, own), others).cloned())
    }

    fn still_waits(&mut self, id: &GameId) -> Result<bool, GameError> {
        let now = self.now;
        let state = &mut self.game(id)?.state;
        state.expire(now);
        Ok(state.status() == Status::Waiting)
    }
}
