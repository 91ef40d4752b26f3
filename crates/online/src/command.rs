//! What a player can ask of a game, and why it may be refused.

use merels_rules::{IllegalMove, Side, VariantMove};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Millis;

/// Each but a phrase may arrive twice with no harm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Move {
        ply: usize,
        mv: VariantMove,
        /// The last event that the player had seen.
        seen: Option<u32>,
    },
    Offer {
        offer: Offer,
        action: Action,
        /// The moves that the player had seen.
        ply: Option<usize>,
    },
    Resign,
    Abort,
    /// Ends the game that the other player has left.
    Claim {
        win: bool,
    },
    Say(Phrase),
    /// This and the rest are the server's own.
    Presence(bool),
    Lag(Millis),
    /// Asks for nothing but a look at the deadline.
    Sweep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Offer {
    Draw,
    Takeback,
    Rematch,
}

/// To make the offer that the other has made is to accept it. To decline one's own withdraws it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    #[default]
    Make,
    Accept,
    Decline,
}

/// All that players can say to each other. Each reads it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    Thanks,
    GoodGame,
    MustGo,
    Bye,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Both seats are taken.")]
    SeatsTaken,
    #[error("The game still waits for its second player.")]
    NotStarted,
    #[error("The game is over.")]
    Over,
    #[error("It is {0}'s turn.")]
    OutOfTurn(Side),
    #[error("The game has moved on, and stands at ply {0}.")]
    WrongPly(usize),
    #[error("{mv} is illegal: {reason}.")]
    Illegal {
        mv: VariantMove,
        reason: IllegalMove,
    },
    #[error("{0}")]
    NotAllowed(&'static str),
    #[error("The last phrase was only just sent.")]
    TooSoon(Millis),
}
