//! The leaderboard and the profiles.

use super::{Caller, ServiceError, ServiceResult, Services};
use crate::domain::account::Account;
use crate::domain::name::NameKey;
use crate::domain::ranking::{ALL_TIME, Cursor, Page, Period, PlayerResults};
use crate::domain::ratings::RatingRecord;

impl Services {
    pub async fn leaderboard(
        &self,
        caller: Caller,
        period: Period,
        after: Cursor,
        size: usize,
    ) -> ServiceResult<Page> {
        let now = self.now();
        let period = match period {
            Period::AllTime => ALL_TIME,
            Period::ThisWeek => now.week(),
        };
        let page = self.database.page(period, after, size, caller.session, now);
        Ok(page.await?)
    }

    /// A hidden player's profile is for that player alone.
    pub async fn profile(
        &self,
        caller: Caller,
        name: &str,
    ) -> ServiceResult<(Account, PlayerResults, Vec<RatingRecord>)> {
        let account = self.database.account_named(&NameKey::new(name)).await?;
        let account = account.ok_or(ServiceError::NoSuchPlayer)?;
        if account.hidden && self.authenticate(caller).await?.map(|own| own.id) != Some(account.id)
        {
            return Err(ServiceError::NoSuchPlayer);
        }
        let results = self.database.results(account.id, self.now()).await?;
        let ratings = self.database.rating_records(account.id.into()).await?;
        Ok((account, results, ratings))
    }
}
