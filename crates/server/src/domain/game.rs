//! A game between people, with who plays it. `merels_online` has its rules of play.

use std::fmt;

use merels_online::rating::Rating;
use merels_online::{Game, Millis, Refusal};
use merels_rules::{BySide, Side};
use serde::{Deserialize, Serialize};

use super::player::{Player, PlayerId};
use super::secrets::{ALPHABET, plain_code, random_symbols};
use super::time::Timestamp;
use super::tournament::TournamentId;

pub const MAX_OPEN_GAMES: i64 = 100;
pub const MAX_LISTED_GAMES: usize = 5;
pub const MAX_BLOCKS: i64 = 1000;

/// 80 random bits, since whoever has it may watch, or take the empty seat.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub String);

impl GameId {
    pub fn random() -> Self {
        Self(random_symbols::<16>().to_ascii_lowercase())
    }

    pub fn parse(text: &str) -> Option<Self> {
        let is_symbol = |byte: u8| ALPHABET.contains(&byte.to_ascii_uppercase());
        (text.len() == 16 && text.bytes().all(is_symbol)).then(|| Self(text.to_ascii_lowercase()))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Short enough to read out, and so it lasts only while its game waits.
#[derive(Clone, Debug)]
pub struct InviteCode(pub String);

impl InviteCode {
    pub fn random() -> Self {
        Self(random_symbols::<6>())
    }

    pub fn typed(text: &str) -> Self {
        Self(plain_code(text))
    }
}

#[derive(Clone, Debug)]
pub struct OnlineGame {
    pub id: GameId,
    pub state: Game,
    pub seats: BySide<Option<Seat>>,
    pub invitation: Option<Invitation>,
    pub tournament: Option<TournamentId>,
    pub created_at: Timestamp,
    pub ended_at: Option<Timestamp>,
    /// The play time at which it was read.
    pub now: Millis,
}

#[derive(Clone, Debug)]
pub struct Invitation {
    pub code: InviteCode,
    /// The one account that may join.
    pub invitee: Option<Player>,
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub player: Player,
    pub rating: Option<SeatRating>,
}

/// An account's rating when it sat down, and what the game did to it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SeatRating {
    pub value: i64,
    pub provisional: bool,
    pub change: Option<i64>,
}

impl From<Rating> for SeatRating {
    fn from(rating: Rating) -> Self {
        Self {
            value: rating.rounded(),
            provisional: rating.is_provisional(),
            change: None,
        }
    }
}

impl Seat {
    /// A guest is paired as a new account is.
    pub fn strength(&self) -> i64 {
        (self.rating).map_or(Rating::NEW.rounded(), |rating| rating.value)
    }
}

impl OnlineGame {
    pub fn player(&self, side: Side) -> Option<&Player> {
        self.seats[side].as_ref().map(|seat| &seat.player)
    }

    pub fn side_of(&self, id: PlayerId) -> Option<Side> {
        let is_theirs = |&side: &Side| self.player(side).is_some_and(|player| player.id == id);
        Side::ALL.into_iter().find(is_theirs)
    }

    /// Whoever waits for an opponent.
    pub fn host(&self) -> Option<(Side, &Seat)> {
        match (&self.seats.white, &self.seats.black) {
            (Some(seat), None) => Some((Side::White, seat)),
            (None, Some(seat)) => Some((Side::Black, seat)),
            _ => None,
        }
    }

    pub fn invitee(&self) -> Option<&Player> {
        self.invitation.as_ref()?.invitee.as_ref()
    }

    /// Everyone whose list of games has this one.
    pub fn concerned(&self) -> impl Iterator<Item = PlayerId> {
        let players = [Side::White, Side::Black].map(|side| self.player(side));
        (players.into_iter().chain([self.invitee()]).flatten()).map(|player| player.id)
    }
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum GameError {
    #[error("Sign in, or ask for a guest's cookie, first.")]
    Nobody,
    #[error("There is no such game.")]
    NoSuchGame,
    #[error("Only the game's players can do that.")]
    NotAPlayer,
    #[error("This challenge is for someone else.")]
    NotInvited,
    #[error("One of the two players has blocked the other.")]
    Blocked,
    #[error("That takes another player than oneself.")]
    Oneself,
    #[error("A rated game takes an account.")]
    AccountNeeded,
    #[error(
        "A player may have {MAX_OPEN_GAMES} games that are not over, and list {MAX_LISTED_GAMES}."
    )]
    TooManyGames,
    #[error("A player may block {MAX_BLOCKS} others.")]
    TooManyBlocks,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("a stored game cannot be read: {0}")]
    Unreadable(String),
}

pub type GameResult<T> = Result<T, GameError>;

/// Where a list of finished games goes on.
#[derive(Clone)]
pub struct GameCursor {
    pub ended_at: Timestamp,
    pub id: GameId,
}
