//! The terms of play, as a request gives them.

use merels_online::{Terms, TermsError, TimeControl};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::http::api::rules;

#[derive(Deserialize, ToSchema)]
pub struct GameTerms {
    /// A game and any house rules, as in `lasker,flying=no`; `standard` unless given.
    pub rules: Option<String>,
    pub clock: Option<ClockChoice>,
    /// A rated game takes two accounts. It is given `repetition=3`, and may have no other house rule.
    pub rated: Option<bool>,
}

/// `seconds` for the game, perhaps with an `increment`, or else `days` for each move.
#[derive(Deserialize, ToSchema)]
pub struct ClockChoice {
    #[schema(minimum = 1, maximum = 10800)]
    seconds: Option<u32>,
    #[schema(maximum = 180)]
    increment: Option<u32>,
    #[schema(minimum = 1, maximum = 14)]
    days: Option<u32>,
}

impl GameTerms {
    pub fn read(self, listed: bool) -> Result<Terms, TermsError> {
        let clock =
            (self.clock).map(|clock| TimeControl::new(clock.seconds, clock.increment, clock.days));
        let asked = Terms {
            rules: rules::read(self.rules.as_deref())?,
            clock: clock.transpose()?,
            rated: self.rated.unwrap_or(false),
            listed,
        };
        asked.for_new_game()
    }
}
