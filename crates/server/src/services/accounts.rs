//! Making, showing and deleting an account.

use std::time::Duration;

use super::{Caller, Proof, ServiceError, ServiceResult, Services};
use crate::domain::account::{Account, FirstCredential};
use crate::domain::game::OnlineGame;
use crate::domain::name::Name;
use crate::domain::passkey::Passkey;
use crate::domain::password::Password;
use crate::domain::player::Player;
use crate::domain::ranking::{ALL_TIME, Standing, StoredWin};
use crate::domain::rate_limit::RateLimit;
use crate::domain::ratings::RatingRecord;
use crate::domain::record::{QUOTA_BYTES, Record};
use crate::domain::secrets::{RecoveryCode, SessionToken};
use crate::domain::session::{NewSession, SessionTimes};
use crate::domain::tournament::{HostedTournament, TournamentSummary};

/// Enough for a whole school behind one address.
pub(super) const SIGN_UPS: RateLimit = RateLimit {
    name: "sign-ups from",
    burst: 1000,
    interval: Duration::from_secs(10),
};

/// An account as its owner sees it.
pub struct AccountSummary {
    pub account: Account,
    pub all_time: Standing,
    pub week: Standing,
    pub recovery_codes_left: usize,
    pub passkeys: Vec<Passkey>,
}

/// All that is kept about an account.
pub struct AccountExport {
    pub summary: AccountSummary,
    pub sessions: Vec<SessionTimes>,
    pub wins: Vec<StoredWin>,
    pub games: Vec<OnlineGame>,
    pub ratings: Vec<RatingRecord>,
    pub blocked: Vec<Player>,
    pub entries: Vec<TournamentSummary>,
    pub tournaments: Vec<HostedTournament>,
    pub records: Vec<Record>,
}

impl Services {
    pub async fn sign_up(
        &self,
        caller: Caller,
        name: &str,
        password: &str,
    ) -> ServiceResult<(SessionToken, AccountSummary, Vec<RecoveryCode>)> {
        let (name, password) = (Name::new(name)?, Password::choose(password)?);
        self.throttle(&[SIGN_UPS.on(caller.network)]).await?;
        let hash = self.hash_password(password).await?;

        let (codes, recovery_codes) = RecoveryCode::random_set();
        let credential = FirstCredential::Password {
            hash,
            recovery_codes,
        };
        let session = NewSession::new(caller.session, self.now());
        let created = self.database.create_account(&name, credential, &session);
        let summary = AccountSummary {
            account: created.await??,
            all_time: Standing::default(),
            week: Standing::default(),
            recovery_codes_left: codes.len(),
            passkeys: Vec::new(),
        };
        Ok((session.token, summary, codes))
    }

    pub async fn summary(&self, account: Account) -> ServiceResult<AccountSummary> {
        let (database, id) = (&self.database, account.id);
        Ok(AccountSummary {
            account,
            week: database.standing(self.now().week(), id).await?,
            all_time: database.standing(ALL_TIME, id).await?,
            recovery_codes_left: database.recovery_codes(id).await?.len(),
            passkeys: database.passkeys(id).await?,
        })
    }

    pub async fn export(&self, account: Account) -> ServiceResult<AccountExport> {
        let player = Player::from(&account);
        let mut entries = self.tournaments_of(player.id).await?;
        let mut tournaments = Vec::new();
        for summary in entries.iter().filter(|summary| summary.is_organiser) {
            tournaments.extend(self.database.tournament(&summary.id).await?);
        }
        entries.retain(|summary| summary.entry.is_some());
        let synced = self.database.records_after(account.id, 0, QUOTA_BYTES);
        let records = synced.await?.records;
        Ok(AccountExport {
            records: records.into_iter().map(Record::without_seed).collect(),
            entries,
            tournaments,
            games: self.all_games(&player).await?,
            ratings: self.database.rating_records(player.id).await?,
            blocked: self.blocked_by(&player).await?,
            sessions: self.database.sessions(account.id).await?,
            wins: self.database.wins(account.id).await?,
            summary: self.summary(account).await?,
        })
    }

    pub async fn delete_account(
        &self,
        caller: Caller,
        account: &Account,
        proof: &Proof,
    ) -> ServiceResult<()> {
        self.confirm(caller, account, proof).await?;
        self.database.leave_play(account.id, &self.clock).await?;
        let deleted = self.database.delete_account(account).await?;
        deleted.map(drop).ok_or(ServiceError::NotSignedIn)
    }
}
