//! A claimed win, and the checks that make it a verified one.

use merels_engine::{RankedLevel, RankedPlayer, Seed};
use merels_rules::{Game, Move, Symmetry};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::http::problem::{Code, Problem};
use crate::secrets::Hash;

/// A level at which a win earns points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Normal,
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Expert];

    /// As the database spells it.
    pub fn name(self) -> &'static str {
        self.ranked().name()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }

    pub fn points(self) -> i64 {
        self.ranked().points().into()
    }

    pub fn ranked(self) -> RankedLevel {
        match self {
            Self::Easy => RankedLevel::Easy,
            Self::Normal => RankedLevel::Normal,
            Self::Expert => RankedLevel::Expert,
        }
    }
}

/// The side that the person played. White moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub fn name(self) -> &'static str {
        self.in_rules().name()
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::White, Self::Black]
            .into_iter()
            .find(|side| side.name() == name)
    }

    pub fn in_rules(self) -> merels_rules::Side {
        match self {
            Self::White => merels_rules::Side::White,
            Self::Black => merels_rules::Side::Black,
        }
    }
}

/// What a client says happened. It is well formed, and may be quite untrue.
pub struct Claim {
    pub level: Level,
    pub version: u32,
    pub side: Side,
    pub seed: Seed,
    pub moves: Vec<Move>,
}

/// A legal game that the person won. Whether the computer played in it is still open.
pub struct WonGame {
    claim: Claim,
    computer: RankedPlayer,
}

/// Only [`WonGame::verify`] makes one, and only these are credited.
pub struct VerifiedWin(Claim);

impl Claim {
    /// The seed as the database holds it.
    pub fn seed_bits(&self) -> i64 {
        self.seed.bits().cast_signed()
    }

    pub fn move_text(&self) -> String {
        self.seen_through(Symmetry::IDENTITY)
    }

    /// The same for a game and all its mirror images. It is stored, so it must never change.
    pub fn fingerprint(&self) -> Hash {
        let images = Symmetry::ALL.map(|symmetry| self.seen_through(symmetry));
        Sha256::digest(images.into_iter().min().unwrap_or_default()).into()
    }

    fn seen_through(&self, symmetry: Symmetry) -> String {
        let moves = self
            .moves
            .iter()
            .map(|mv| mv.transformed(symmetry).to_string());
        moves.collect::<Vec<_>>().join(" ")
    }

    /// The checks that take microseconds, so that junk never takes a place in the queue.
    pub fn replay(self) -> Result<WonGame, Problem> {
        let computer = RankedPlayer::new(self.level.ranked(), self.version).map_err(|unknown| {
            Problem::new(Code::UnknownVersion, format!("On this server, {unknown}."))
        })?;
        let mut game = Game::new();
        for (number, &mv) in (1..).zip(&self.moves) {
            play(&mut game, mv, number)?;
        }
        let outcome = game.outcome().ok_or_else(|| {
            Problem::new(
                Code::Unfinished,
                "The game is not over after its last move.",
            )
        })?;
        if outcome.winner() != Some(self.side.in_rules()) {
            let detail = format!("The game is no win for {}: {outcome}.", self.side.name());
            return Err(Problem::new(Code::NotAWin, detail));
        }
        Ok(WonGame {
            claim: self,
            computer,
        })
    }
}

impl WonGame {
    /// Thinks each of the computer's moves again, up to the first that differs. Slow.
    pub fn verify(self) -> Result<VerifiedWin, Problem> {
        let Self { claim, computer } = self;
        let mut game = Game::new();
        for (number, &mv) in (1..).zip(&claim.moves) {
            let computers_turn = game.position().turn() != claim.side.in_rules();
            if computers_turn && computer.choose(claim.seed, &game) != Some(mv) {
                let level = claim.level.name();
                let detail =
                    format!("Move {number}, {mv}, is not what {level} plays with this seed.");
                return Err(Problem::new(Code::WrongComputerMove, detail).at_move(number));
            }
            play(&mut game, mv, number)?;
        }
        Ok(VerifiedWin(claim))
    }
}

impl VerifiedWin {
    pub fn claim(&self) -> &Claim {
        &self.0
    }
}

fn play(game: &mut Game, mv: Move, number: usize) -> Result<(), Problem> {
    game.play(mv).map_err(|reason| {
        let detail = format!("Move {number}, {mv}, is illegal: {reason}.");
        Problem::new(Code::IllegalMove, detail).at_move(number)
    })
}
