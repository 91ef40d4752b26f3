//! A round, its boards and their results.

use merels_rules::Side;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Entrant;
use super::history::History;
use crate::Game;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Round {
    /// With two games a pairing, the second is the board after the first.
    pub boards: Vec<Board>,
    pub bye: Option<Entrant>,
    pub concessions: Vec<Concession>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    pub white: Entrant,
    pub black: Entrant,
    pub result: Option<BoardResult>,
    /// The id of its game online.
    pub game: Option<String>,
}

/// `+` is a win by forfeit, and `-` a player who did not come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub enum BoardResult {
    #[serde(rename = "1-0")]
    WhiteWins,
    #[serde(rename = "0-1")]
    BlackWins,
    #[serde(rename = "1/2-1/2", alias = "½-½", alias = "0.5-0.5")]
    Draw,
    #[serde(rename = "+/-")]
    BlackForfeits,
    #[serde(rename = "-/+")]
    WhiteForfeits,
    #[serde(rename = "-/-", alias = "0-0")]
    BothForfeit,
}

/// A rule that no pairing of the round could keep, and for whom it was given up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Concession {
    pub rule: PairingRule,
    pub players: Vec<Entrant>,
}

/// In the order in which they are given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PairingRule {
    /// Sides stay within two of even, and never come three alike in a row.
    Sides,
    OneBye,
    NewOpponents,
}

/// Who meets whom, White first, from the top board down.
pub(super) struct Pairing {
    pub pairs: Vec<(Entrant, Entrant)>,
    pub bye: Option<Entrant>,
}

impl Round {
    pub(super) fn new(pairing: Pairing, histories: &[History], two_games: bool) -> Self {
        let mut round = Self {
            bye: pairing.bye,
            ..Self::default()
        };
        for (white, black) in pairing.pairs {
            if histories[white].meetings(black) > 0 {
                round.concede(PairingRule::NewOpponents, &[white, black]);
            }
            for (player, side) in [(white, Side::White), (black, Side::Black)] {
                if !two_games && !histories[player].may_take(side) {
                    round.concede(PairingRule::Sides, &[player]);
                }
            }
            round.boards.push(Board::new(white, black));
            (round.boards).extend(two_games.then(|| Board::new(black, white)));
        }
        if let Some(player) = pairing.bye.filter(|&player| histories[player].byes > 0) {
            round.concede(PairingRule::OneBye, &[player]);
        }
        round
    }

    fn concede(&mut self, rule: PairingRule, players: &[Entrant]) {
        let players = players.to_vec();
        self.concessions.push(Concession { rule, players });
    }
}

impl Board {
    fn new(white: Entrant, black: Entrant) -> Self {
        Self {
            white,
            black,
            result: None,
            game: None,
        }
    }

    pub fn player(&self, side: Side) -> Entrant {
        match side {
            Side::White => self.white,
            Side::Black => self.black,
        }
    }
}

impl BoardResult {
    /// What a game that has ended counts as.
    pub fn of(game: &Game) -> Option<Self> {
        let ending = game.ending()?;
        Some(match (ending.winner, game.is_forfeit()) {
            (Some(Side::White), false) => Self::WhiteWins,
            (Some(Side::Black), false) => Self::BlackWins,
            (None, false) => Self::Draw,
            (Some(Side::White), true) => Self::BlackForfeits,
            (Some(Side::Black), true) => Self::WhiteForfeits,
            (None, true) => Self::BothForfeit,
        })
    }

    pub(super) fn forfeit(white_is_there: bool, black_is_there: bool) -> Option<Self> {
        match (white_is_there, black_is_there) {
            (true, true) => None,
            (true, false) => Some(Self::BlackForfeits),
            (false, true) => Some(Self::WhiteForfeits),
            (false, false) => Some(Self::BothForfeit),
        }
    }

    pub fn is_forfeit(self) -> bool {
        matches!(
            self,
            Self::BlackForfeits | Self::WhiteForfeits | Self::BothForfeit
        )
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Self::WhiteWins | Self::BlackForfeits => Some(Side::White),
            Self::BlackWins | Self::WhiteForfeits => Some(Side::Black),
            Self::Draw | Self::BothForfeit => None,
        }
    }

    pub(super) fn half_points(self, side: Side) -> u32 {
        match self.winner() {
            Some(winner) => 2 * u32::from(winner == side),
            None => u32::from(self == Self::Draw),
        }
    }
}
