//! A Swiss or an all-play-all. It knows its players by their numbers alone.

mod history;
mod round;
mod round_robin;
mod standings;
mod swiss;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::history::History;
pub use self::round::{Board, BoardResult, Concession, PairingRule, Round};
pub use self::standings::Standing;
use crate::{Status, Terms};

pub const MAX_PLAYERS: usize = 1500;
pub const MAX_ROUND_ROBIN_PLAYERS: usize = 200;
pub const MAX_SWISS_ROUNDS: usize = 100;

/// A player's place in the order of entry, from 0.
pub type Entrant = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Format {
    pub system: System,
    /// Of a Swiss. An all-play-all takes as many as it needs.
    pub rounds: usize,
    pub terms: Terms,
    /// Whether each pairing plays twice, once with each side.
    pub two_games: bool,
    pub over_the_board: bool,
}

impl Format {
    fn games_a_pairing(self) -> usize {
        1 + usize::from(self.two_games)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = TournamentSystem)]
pub enum System {
    Swiss,
    RoundRobin,
}

/// A player who has `left` may come back; one whom the organiser has `withdrawn` may not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Attendance {
    Playing,
    Left,
    Withdrawn,
    /// Withdrawn, and on no list unless they have been paired.
    Removed,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    #[error("A Swiss has 1 to {MAX_SWISS_ROUNDS} rounds, and no fewer than have been paired.")]
    Rounds,
    #[error("This tournament takes at most {0} players.")]
    Full(usize),
    #[error("The tournament is over.")]
    Over,
    #[error("Board {board} of round {round} has no result yet.")]
    ResultMissing { round: usize, board: usize },
    #[error("A round takes two players.")]
    TooFewPlayers,
    #[error("The tournament has moved on, and is in round {0}.")]
    WrongRound(usize),
    #[error("There is no such round or board.")]
    NoSuchBoard,
}

/// It is stored as JSON, as a [`Game`](crate::Game) is. Rounds and boards count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tournament {
    format: Format,
    entrants: Vec<Attendance>,
    rounds: Vec<Round>,
    /// Whether the organiser wants no more rounds.
    stopped: bool,
}

impl Tournament {
    pub fn new(format: Format) -> Result<Self, Objection> {
        let mut tournament = Self {
            format,
            entrants: Vec::new(),
            rounds: Vec::new(),
            stopped: false,
        };
        tournament.set_rounds(format.rounds)?;
        Ok(tournament)
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn entrants(&self) -> &[Attendance] {
        &self.entrants
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    pub fn status(&self) -> Status {
        match self.rounds.len() {
            _ if self.missing_result().is_some() => Status::Playing,
            0 if !self.stopped => Status::Waiting,
            _ if self.rounds_left() > 0 => Status::Playing,
            _ => Status::Over,
        }
    }

    /// In an all-play-all this is a least number, which a late entry can raise.
    pub fn rounds_left(&self) -> usize {
        match self.format.system {
            _ if self.stopped => 0,
            System::Swiss => self.format.rounds - self.rounds.len(),
            System::RoundRobin => round_robin::rounds_left(self),
        }
    }

    pub fn set_rounds(&mut self, rounds: usize) -> Result<(), Objection> {
        let allowed = self.rounds.len().max(1)..=MAX_SWISS_ROUNDS;
        if self.format.system == System::Swiss && !allowed.contains(&rounds) {
            return Err(Objection::Rounds);
        }
        self.format.rounds = rounds;
        Ok(())
    }

    pub fn set_stopped(&mut self, stopped: bool) {
        self.stopped = stopped;
    }

    /// A late entry scores nothing for the rounds that it has missed.
    pub fn enter(&mut self) -> Result<Entrant, Objection> {
        let most = match self.format.system {
            System::Swiss => MAX_PLAYERS,
            System::RoundRobin => MAX_ROUND_ROBIN_PLAYERS,
        };
        if self.entrants.len() >= most {
            return Err(Objection::Full(most));
        } else if self.status() == Status::Over {
            return Err(Objection::Over);
        }
        self.entrants.push(Attendance::Playing);
        Ok(self.entrants.len() - 1)
    }

    /// Online, whoever goes forfeits their games, so that nobody waits for them. At a wooden board
    /// the game may be over, and only its result not yet entered.
    pub fn set_attendance(&mut self, entrant: Entrant, attendance: Attendance) {
        self.entrants[entrant] = attendance;
        if !self.format.over_the_board {
            self.forfeit_absent();
        }
    }

    /// The next round, which [`Self::add_round`] takes. `seed` draws the lots. It may take seconds.
    pub fn pair(&self, seed: u64) -> Result<Round, Objection> {
        self.ensure_round_is_due()?;
        let histories = History::of_all(self);
        let pairing = match self.format.system {
            System::Swiss => swiss::pair(self, &histories, seed),
            System::RoundRobin => round_robin::pair(self, &histories),
        };
        Ok(Round::new(pairing, &histories, self.format.two_games))
    }

    /// Whoever has entered since it was paired is late, and whoever has gone forfeits.
    pub fn add_round(&mut self, number: usize, round: Round) -> Result<(), Objection> {
        self.ensure_round_is_due()?;
        if number != self.rounds.len() + 1 {
            return Err(Objection::WrongRound(self.rounds.len()));
        }
        self.rounds.push(round);
        self.forfeit_absent();
        Ok(())
    }

    /// Takes back the last round, with its results.
    pub fn remove_round(&mut self, number: usize) -> Result<(), Objection> {
        if number == 0 || number != self.rounds.len() {
            return Err(Objection::WrongRound(self.rounds.len()));
        }
        self.rounds.pop();
        Ok(())
    }

    /// With no result, a game that has ended is played again. Later pairings stand.
    pub fn set_result(
        &mut self,
        round: usize,
        board: usize,
        result: Option<BoardResult>,
    ) -> Result<(), Objection> {
        let board = self.board_mut(round, board).ok_or(Objection::NoSuchBoard)?;
        if result.is_none() && board.result.is_some() {
            board.game = None;
        }
        board.result = result;
        Ok(())
    }

    /// Every board, with its round and its number.
    pub fn boards(&self) -> impl Iterator<Item = (usize, usize, &Board)> {
        (1..).zip(&self.rounds).flat_map(|(number, round)| {
            (1..)
                .zip(&round.boards)
                .map(move |(at, board)| (number, at, board))
        })
    }

    /// Those that have no result yet.
    pub fn open_boards(&self) -> impl Iterator<Item = (usize, usize, &Board)> {
        self.boards().filter(|(.., board)| board.result.is_none())
    }

    pub fn board_mut(&mut self, round: usize, board: usize) -> Option<&mut Board> {
        let round = self.rounds.get_mut(round.checked_sub(1)?)?;
        round.boards.get_mut(board.checked_sub(1)?)
    }

    /// The boards whose games can begin online. Nobody is called to two at once.
    pub fn boards_to_start(&self) -> Vec<(usize, usize)> {
        let mut is_busy = vec![self.format.over_the_board; self.entrants.len()];
        let mut open: Vec<_> = self.open_boards().collect();
        open.sort_by_key(|(.., board)| board.game.is_none());
        open.retain(|(.., board)| {
            let is_due = board.game.is_none() && !is_busy[board.white] && !is_busy[board.black];
            (is_busy[board.white], is_busy[board.black]) = (true, true);
            is_due
        });
        open.into_iter()
            .map(|(round, board, _)| (round, board))
            .collect()
    }

    fn is_playing(&self, entrant: Entrant) -> bool {
        self.entrants[entrant] == Attendance::Playing
    }

    fn playing(&self) -> impl Iterator<Item = Entrant> {
        (0..self.entrants.len()).filter(|&entrant| self.is_playing(entrant))
    }

    fn missing_result(&self) -> Option<Objection> {
        let (round, board, _) = self.open_boards().next()?;
        Some(Objection::ResultMissing { round, board })
    }

    fn ensure_round_is_due(&self) -> Result<(), Objection> {
        match self.missing_result() {
            Some(objection) => Err(objection),
            None if self.status() == Status::Over => Err(Objection::Over),
            None if self.playing().count() < 2 => Err(Objection::TooFewPlayers),
            None => Ok(()),
        }
    }

    fn forfeit_absent(&mut self) {
        let is_there = |entrant: Entrant| self.entrants[entrant] == Attendance::Playing;
        for board in self.rounds.iter_mut().flat_map(|round| &mut round.boards) {
            let forfeit = BoardResult::forfeit(is_there(board.white), is_there(board.black));
            board.result = board.result.or(forfeit);
        }
    }
}
