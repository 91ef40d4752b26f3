//! What two players agree on before a game.

use merels_rules::{EndlessRules, ParseRulesError, Rules};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{DAY, MINUTE, Millis, SECOND, rated_rules};

const MAX_SECONDS: u32 = 3 * 60 * 60;
const MAX_INCREMENT: u32 = 180;
const MAX_DAYS: u32 = 14;

/// How long a game with no clock waits for a move.
pub(crate) const UNTIMED_WAIT: Millis = 14 * DAY;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    pub rated: bool,
    /// Whether strangers are offered it.
    pub listed: bool,
}

/// Seconds for the game with an increment for each move, or days for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum TimeControl {
    Live { seconds: u32, increment: u32 },
    Days { days: u32 },
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TermsError {
    #[error("The rules cannot be read: {0}.")]
    UnknownRules(#[from] ParseRulesError),
    #[error("The rules do not fit a new game: {0}.")]
    Endless(#[from] EndlessRules),
    #[error("A rated game has no house rule but repetition=3, and so not {0}.")]
    Unrated(String),
    #[error("A clock has `seconds` and perhaps an `increment`, or else `days`.")]
    ClockForm,
    #[error("A clock has 1 to {MAX_SECONDS} seconds, and an increment of 0 to {MAX_INCREMENT}.")]
    Seconds,
    #[error("A move may take 1 to {MAX_DAYS} days.")]
    Days,
}

impl TimeControl {
    pub fn new(
        seconds: Option<u32>,
        increment: Option<u32>,
        days: Option<u32>,
    ) -> Result<Self, TermsError> {
        match (seconds, increment, days) {
            (Some(seconds @ 1..=MAX_SECONDS), None | Some(0..=MAX_INCREMENT), None) => {
                let increment = increment.unwrap_or(0);
                Ok(Self::Live { seconds, increment })
            }
            (Some(_), _, None) => Err(TermsError::Seconds),
            (None, None, Some(days @ 1..=MAX_DAYS)) => Ok(Self::Days { days }),
            (None, None, Some(_)) => Err(TermsError::Days),
            _ => Err(TermsError::ClockForm),
        }
    }

    pub(crate) fn initial(self) -> Millis {
        match self {
            Self::Live { seconds, .. } => Millis::from(seconds) * SECOND,
            Self::Days { days } => Millis::from(days) * DAY,
        }
    }

    /// A side's time after it has moved with `left` on its clock.
    pub(crate) fn after_move(self, left: Millis) -> Millis {
        match self {
            Self::Live { increment, .. } => left + Millis::from(increment) * SECOND,
            Self::Days { .. } => self.initial(),
        }
    }
}

impl Terms {
    /// The terms of a new game, for a player who asks for these.
    pub fn for_new_game(self) -> Result<Self, TermsError> {
        let rules = match self.rated {
            true => rated_rules(self.rules)?,
            false => self.rules.for_new_game()?,
        };
        Ok(Self { rules, ..self })
    }

    /// Whether both players are expected to stay at the board.
    pub fn is_live(self) -> bool {
        matches!(self.clock, Some(TimeControl::Live { .. }))
    }

    /// The same for all listed games whose players may be paired. It is stored.
    pub fn listing(self) -> String {
        let clock = match self.clock {
            Some(TimeControl::Live { seconds, increment }) => format!("{seconds}+{increment}"),
            Some(TimeControl::Days { days }) => format!("{days}d"),
            None => "-".to_owned(),
        };
        let stake = if self.rated { "rated" } else { "casual" };
        format!("{} {clock} {stake}", self.rules)
    }

    pub(crate) fn invitation_wait(self) -> Millis {
        if self.is_live() && self.listed {
            60 * MINUTE
        } else {
            7 * DAY
        }
    }

    pub(crate) fn first_move_wait(self) -> Millis {
        match self.clock {
            Some(TimeControl::Live { .. }) if self.listed => MINUTE,
            // Whoever invited may still be in the chat.
            Some(TimeControl::Live { .. }) => 5 * MINUTE,
            Some(days) => days.initial(),
            None => UNTIMED_WAIT,
        }
    }
}
