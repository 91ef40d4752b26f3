//! A claimed win, and the checks that make it a verified one.

use merels_engine::{RankedLevel, RankedPlayer, Seed, UnknownVersion};
use merels_rules::{Game, IllegalMove, Move, Outcome, Side, Symmetry};
use sha2::{Digest, Sha256};

use super::secrets::Sha256Hash;

/// What a client says happened. It is well formed, and may be quite untrue.
pub struct Claim {
    pub level: RankedLevel,
    pub version: u32,
    /// The person's.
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

/// Why a claim does not hold. Moves are numbered from 1, counting both sides.
#[derive(Debug, thiserror::Error)]
pub enum ClaimError {
    #[error("On this server, {0}.")]
    UnknownVersion(UnknownVersion),
    #[error("Move {number}, {mv}, is illegal: {reason}.")]
    IllegalMove {
        number: usize,
        mv: Move,
        reason: IllegalMove,
    },
    #[error("The game is not over after its last move.")]
    Unfinished,
    #[error("The game is no win for {}: {outcome}.", side.name())]
    NotAWin { side: Side, outcome: Outcome },
    #[error("Move {number}, {mv}, is not what {level} plays with this seed.")]
    WrongComputerMove {
        number: usize,
        mv: Move,
        level: RankedLevel,
    },
}

/// Why a win, even a true one, earns nothing now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CreditBlocker {
    /// The account has this very win.
    AlreadyCredited,
    /// The account has another win with this seed.
    SameSeed,
    /// The seed has scored for another account, which may be gone by now.
    SeedSpent,
    /// The account has these moves, or a mirror image of them, with another seed.
    SameGame,
    WeeklyCap,
}

impl Claim {
    pub fn points(&self) -> i64 {
        self.level.points().into()
    }

    /// The seed as the database holds it.
    pub fn seed_bits(&self) -> i64 {
        self.seed.bits().cast_signed()
    }

    pub fn move_text(&self) -> String {
        self.transformed_move_text(Symmetry::IDENTITY)
    }

    /// The same for a game and all its mirror images. It is stored, so it must never change.
    pub fn fingerprint(&self) -> Sha256Hash {
        let images = Symmetry::ALL.map(|symmetry| self.transformed_move_text(symmetry));
        Sha256::digest(images.into_iter().min().unwrap_or_default()).into()
    }

    fn transformed_move_text(&self, symmetry: Symmetry) -> String {
        let moves = self
            .moves
            .iter()
            .map(|mv| mv.transformed(symmetry).to_string());
        moves.collect::<Vec<_>>().join(" ")
    }

    /// The checks that take microseconds, so that junk never takes a place in the queue.
    pub fn replay(self) -> Result<WonGame, ClaimError> {
        let computer =
            RankedPlayer::new(self.level, self.version).map_err(ClaimError::UnknownVersion)?;
        let mut game = Game::new();
        for (number, &mv) in (1..).zip(&self.moves) {
            play(&mut game, mv, number)?;
        }
        let (side, outcome) = (self.side, game.outcome().ok_or(ClaimError::Unfinished)?);
        if outcome.winner() != Some(side) {
            return Err(ClaimError::NotAWin { side, outcome });
        }
        Ok(WonGame {
            claim: self,
            computer,
        })
    }
}

impl WonGame {
    /// Thinks each of the computer's moves again, up to the first that differs. Slow.
    pub fn verify(self) -> Result<VerifiedWin, ClaimError> {
        let Self { claim, computer } = self;
        let mut game = Game::new();
        for (number, &mv) in (1..).zip(&claim.moves) {
            let computers_turn = game.position().turn() != claim.side;
            if computers_turn && computer.choose(claim.seed, &game) != Some(mv) {
                let level = claim.level;
                return Err(ClaimError::WrongComputerMove { number, mv, level });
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

fn play(game: &mut Game, mv: Move, number: usize) -> Result<(), ClaimError> {
    game.play(mv)
        .map_err(|reason| ClaimError::IllegalMove { number, mv, reason })
}
