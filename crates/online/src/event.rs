//! What happens in a game, as it is stored and sent. It names sides, never players.

use merels_rules::{Outcome, Side, VariantMove};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Millis, Offer, Phrase, TimeControl};

/// One message of a game's socket. Later releases may add types.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = GameEvent)]
pub struct Numbered {
    /// From 1, with no gaps.
    pub seq: u32,
    #[serde(flatten)]
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
#[schema(as = GameEventKind)]
pub enum Event {
    Start,
    Move {
        /// The number of moves before it.
        ply: usize,
        #[serde(rename = "move")]
        #[schema(value_type = String)]
        mv: VariantMove,
        #[schema(required)]
        clock: Option<ClockReading>,
        offers: Offers,
        #[schema(required, value_type = Option<i64>)]
        expires_in_ms: Option<Millis>,
    },
    Takeback {
        /// The number of moves that still stand.
        ply: usize,
    },
    Offer {
        #[schema(value_type = SideName)]
        side: Side,
        offer: Offer,
    },
    Decline {
        #[schema(value_type = SideName)]
        side: Side,
        offer: Offer,
    },
    Phrase {
        #[schema(value_type = SideName)]
        side: Side,
        phrase: Phrase,
    },
    Presence {
        #[schema(value_type = SideName)]
        side: Side,
        present: bool,
    },
    End {
        #[schema(required)]
        result: Option<&'static str>,
        reason: Reason,
    },
    Rematch {
        game: String,
    },
}

/// White moves first.
#[derive(ToSchema)]
#[schema(rename_all = "lowercase")]
pub enum SideName {
    White,
    Black,
}

/// The time control, and both clocks at this moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = Clock)]
pub struct ClockReading {
    #[serde(flatten)]
    pub control: TimeControl,
    pub white_ms: i64,
    pub black_ms: i64,
    #[schema(required, value_type = Option<SideName>)]
    pub running: Option<Side>,
}

/// The side that has made each offer, while it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Offers {
    #[schema(required, value_type = Option<SideName>)]
    pub draw: Option<Side>,
    #[schema(required, value_type = Option<SideName>)]
    pub takeback: Option<Side>,
    #[schema(required, value_type = Option<SideName>)]
    pub rematch: Option<Side>,
}

impl Offers {
    pub fn of(&mut self, offer: Offer) -> &mut Option<Side> {
        match offer {
            Offer::Draw => &mut self.draw,
            Offer::Takeback => &mut self.takeback,
            Offer::Rematch => &mut self.rematch,
        }
    }
}

/// Why a game has ended. Later releases may add reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    TwoMen,
    Blockade,
    QuietMoves,
    Repetition,
    FullBoard,
    MoveLimit,
    Resignation,
    Agreement,
    Time,
    Abandoned,
    Aborted,
    /// By a tournament's organiser.
    Adjudication,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub winner: Option<Side>,
    pub reason: Reason,
}

impl Ending {
    pub const ABORTED: Self = Self::level(Reason::Aborted);

    pub const fn won(winner: Side, reason: Reason) -> Self {
        let winner = Some(winner);
        Self { winner, reason }
    }

    pub const fn level(reason: Reason) -> Self {
        let winner = None;
        Self { winner, reason }
    }

    pub fn result(self) -> Option<&'static str> {
        match self.winner {
            _ if self == Self::ABORTED => None,
            Some(Side::White) => Some("1-0"),
            Some(Side::Black) => Some("0-1"),
            None => Some("1/2-1/2"),
        }
    }

    pub(crate) fn half_points(self, side: Side) -> u32 {
        match self.winner {
            Some(winner) => 2 * u32::from(winner == side),
            None => u32::from(self != Self::ABORTED),
        }
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Self {
        let reason = match outcome.reason() {
            merels_rules::Reason::TwoMen => Reason::TwoMen,
            merels_rules::Reason::Blockade => Reason::Blockade,
            merels_rules::Reason::QuietMoves => Reason::QuietMoves,
            merels_rules::Reason::Repetition => Reason::Repetition,
            merels_rules::Reason::FullBoard => Reason::FullBoard,
            other => unreachable!("no rules end in {other:?}"),
        };
        let winner = outcome.winner();
        Self { winner, reason }
    }
}
