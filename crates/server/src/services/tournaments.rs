//! Tournaments.

use std::sync::Arc;
use std::time::Duration;

use merels_online::tournament::{Entrant, Format, Tournament};

use super::{Caller, ServiceResult, Services};
use crate::domain::account::Account;
use crate::domain::game::InviteCode;
use crate::domain::label::Label;
use crate::domain::player::{Player, PlayerId};
use crate::domain::rate_limit::RateLimit;
use crate::domain::secrets::random;
use crate::domain::tournament::{
    HostedTournament, TournamentError, TournamentId, TournamentResult, TournamentSummary,
};

/// A script enters the largest field, and the results of a dozen rounds, without a pause.
const CHANGES: RateLimit = RateLimit {
    name: "changes to tournaments by",
    burst: 20_000,
    interval: Duration::from_millis(50),
};

const ADVANCE_INTERVAL: Duration = Duration::from_secs(1);

impl Services {
    pub async fn create_tournament(
        &self,
        organiser: &Account,
        name: &str,
        format: Format,
    ) -> ServiceResult<HostedTournament> {
        let (organiser, name) = (organiser.id.into(), Label::new(name)?);
        self.count_change(organiser)?;
        let state = Tournament::new(format).map_err(TournamentError::from)?;
        let new = HostedTournament::new(organiser, name, state, self.now());
        Ok(self.database.create_tournament(new).await??)
    }

    pub async fn tournament(&self, id: &str) -> ServiceResult<HostedTournament> {
        let found = self.database.tournament(&TournamentId::parse(id)?).await?;
        Ok(found.ok_or(TournamentError::NoSuchTournament)?)
    }

    pub async fn tournaments_of(&self, player: PlayerId) -> ServiceResult<Vec<TournamentSummary>> {
        Ok(self.database.tournaments_of(player).await?)
    }

    /// A change that the organiser alone may make.
    pub async fn organise<T>(
        &self,
        player: &Player,
        id: &str,
        change: impl FnOnce(&mut HostedTournament) -> TournamentResult<T>,
    ) -> ServiceResult<(HostedTournament, T)> {
        let change = |hosted: &mut HostedTournament| {
            hosted.ensure_organiser(player.id)?;
            change(hosted)
        };
        self.change_tournament(player, &TournamentId::parse(id)?, change)
            .await
    }

    /// The database is free while the pairing is worked out.
    pub async fn pair_round(&self, player: &Player, id: &str) -> ServiceResult<HostedTournament> {
        let hosted = self.tournament(id).await?;
        hosted.ensure_organiser(player.id)?;
        self.count_change(player.id)?;
        let (number, seed) = (
            hosted.state.rounds().len() + 1,
            u64::from_le_bytes(random()),
        );
        let paired = self.pairings.run(move || hosted.state.pair(seed)).await?;
        let round = paired.map_err(TournamentError::from)?;
        let add = |hosted: &mut HostedTournament| Ok(hosted.state.add_round(number, round)?);
        Ok(self.organise(player, id, add).await?.0)
    }

    pub async fn delete_tournament(&self, player: &Player, id: &str) -> ServiceResult<()> {
        let hosted = self.tournament(id).await?;
        hosted.ensure_organiser(player.id)?;
        Ok(self
            .database
            .delete_tournament(&hosted.id, &self.clock)
            .await?)
    }

    /// With the entrant, if the code hands one over.
    pub async fn tournament_with_code(
        &self,
        caller: Caller,
        code: &InviteCode,
    ) -> ServiceResult<(HostedTournament, Option<Entrant>)> {
        let lookup = self.database.tournament_with_code(code, self.now());
        let found = self.look_up_code(caller, lookup).await;
        let id = found?.ok_or(TournamentError::NoSuchTournament)?;
        let hosted = self.tournament(&id.0).await?;
        let entrant = hosted.handed_over_by(code, self.now());
        Ok((hosted, entrant))
    }

    /// A code that hands an entry over needs no `name`.
    pub async fn join_tournament(
        &self,
        caller: Caller,
        player: &Player,
        code: &InviteCode,
        name: Option<&str>,
    ) -> ServiceResult<HostedTournament> {
        let (found, _) = self.tournament_with_code(caller, code).await?;
        let name = name.or(player.name.as_deref()).unwrap_or_default();
        let name = (found.code == code.0)
            .then(|| Label::new(name))
            .transpose()?;
        let join =
            |hosted: &mut HostedTournament| match (name, hosted.handed_over_by(code, self.now())) {
                (Some(name), _) => hosted.join(player.id, name),
                (None, Some(entrant)) => hosted.hand_over(entrant, player.id),
                (None, None) => Err(TournamentError::NoSuchTournament),
            };
        Ok(self.change_tournament(player, &found.id, join).await?.0)
    }

    pub async fn attend(
        &self,
        player: &Player,
        id: &str,
        playing: bool,
    ) -> ServiceResult<HostedTournament> {
        let attend = |hosted: &mut HostedTournament| hosted.attend(player.id, playing);
        Ok(self
            .change_tournament(player, &TournamentId::parse(id)?, attend)
            .await?
            .0)
    }

    /// Stores the results of games that have ended, and starts the games that waited for them.
    /// One tournament that fails does not hold up the others.
    pub async fn advance_tournaments(&self) -> ServiceResult<()> {
        let mut outcome = Ok(());
        for id in self.database.due_tournaments().await? {
            let advanced = self
                .database
                .change_tournament(&id, &self.clock, |_| Ok(()));
            outcome = outcome.and(advanced.await.map(drop));
        }
        Ok(outcome?)
    }

    pub(super) async fn advance_tournaments_periodically(self: Arc<Self>) {
        loop {
            tokio::time::sleep(ADVANCE_INTERVAL).await;
            if let Err(cause) = self.advance_tournaments().await {
                tracing::debug!(%cause, "cannot store the tournaments' results");
            }
        }
    }

    async fn change_tournament<T>(
        &self,
        player: &Player,
        id: &TournamentId,
        change: impl FnOnce(&mut HostedTournament) -> TournamentResult<T>,
    ) -> ServiceResult<(HostedTournament, T)> {
        self.count_change(player.id)?;
        Ok(self
            .database
            .change_tournament(id, &self.clock, change)
            .await??)
    }

    fn count_change(&self, player: PlayerId) -> ServiceResult<()> {
        self.limiter.count(&CHANGES.on(player), self.now())
    }
}
