//! Checking a claimed win, and crediting it.

use std::time::Duration;

use merels_engine::RankedLevel;

use super::{ServiceError, ServiceResult, Services};
use crate::domain::account::AccountId;
use crate::domain::claim::{Claim, CreditBlocker};
use crate::domain::rate_limit::RateLimit;
use crate::domain::time::Timestamp;

/// A whole week's wins at the usual cap go up at once. A longer outbox only has to wait.
const WIN_CHECKS: RateLimit = RateLimit {
    name: "checks for",
    burst: 300,
    interval: Duration::from_secs(5),
};

/// What became of a win that need not be sent again.
#[derive(Clone, Copy)]
pub enum Credit {
    New,
    Already,
    SameSeed,
    SameGame,
}

impl Services {
    pub async fn claim_win(&self, id: AccountId, claim: Claim) -> ServiceResult<Credit> {
        let (cap, level, now) = (self.config.weekly_cap, claim.level, self.now());
        let first_look = self.database.credit_blocker(id, &claim, now, cap).await?;
        let game = claim.replay();
        // These two need no search. A false claim that meets any other should hear that it is false.
        if let Some(blocker @ (CreditBlocker::AlreadyCredited | CreditBlocker::WeeklyCap)) =
            first_look
            && game.is_ok()
        {
            return self.blocked(blocker, level, now);
        }
        let throttles = [WIN_CHECKS.on(id)];
        self.throttle(&throttles).await?;
        let game = game?;
        let win = match self.win_checks.run(move || game.verify()).await {
            Ok(verified) => verified?,
            Err(busy) => {
                self.database.refund_attempt(&throttles).await?;
                return Err(busy);
            }
        };
        let now = self.now();
        match self.database.credit(id, &win, now, cap).await? {
            Some(Ok(())) => Ok(Credit::New),
            Some(Err(blocker)) => self.blocked(blocker, level, now),
            None => Err(ServiceError::NotSignedIn),
        }
    }

    /// The wait counts from when the cap was `found`: the week may have turned since.
    fn blocked(
        &self,
        blocker: CreditBlocker,
        level: RankedLevel,
        found: Timestamp,
    ) -> ServiceResult<Credit> {
        match blocker {
            CreditBlocker::AlreadyCredited => Ok(Credit::Already),
            CreditBlocker::SameSeed => Ok(Credit::SameSeed),
            CreditBlocker::SameGame => Ok(Credit::SameGame),
            CreditBlocker::SeedSpent => Err(ServiceError::SeedSpent),
            CreditBlocker::WeeklyCap => Err(ServiceError::WeeklyCap {
                cap: self.config.weekly_cap,
                level,
                wait: found.until(found.next_monday()),
            }),
        }
    }
}
