//! The dialogue of one game.

use std::io::{self, BufRead, Write};

use merels_rules::record::{GameResult, Record};
use merels_rules::{Game, IllegalMove, Move, Phase, Position, QUIET_LIMIT};

use super::computer::{self, Computer};
use super::input::{self, Request};
use crate::common::terminal;

/// The draw is announced this many moves ahead.
const DRAW_WARNING: u8 = 10;

pub struct Session<W> {
    game: Game,
    computer: Option<Computer>,
    /// A move that closes a mill, while the player chooses whom to take.
    closing: Option<Move>,
    out: W,
}

impl<W: Write> Session<W> {
    pub fn new(game: Game, computer: Option<Computer>, out: W) -> Session<W> {
        Session {
            game,
            computer,
            closing: None,
            out,
        }
    }

    pub fn play(mut self, mut input: impl BufRead) -> io::Result<()> {
        self.print_intro()?;
        self.answer_and_draw()?;
        while self.game.outcome().is_none() {
            self.prompt()?;
            match input::parse(&input::read(&mut input)?, self.closing.is_some()) {
                Ok(Request::Move(mv)) => self.try_move(mv)?,
                Ok(Request::Moves) => self.list_moves()?,
                Ok(Request::Hint) => self.hint()?,
                Ok(Request::Undo) => self.undo()?,
                Ok(Request::Board) => self.draw()?,
                Ok(Request::Help) => writeln!(self.out, "{}", input::HELP)?,
                Ok(Request::Nothing) => {}
                Ok(Request::Quit) => return self.finish("\nThe game is left unfinished", None),
                Ok(Request::Resign) => {
                    let loser = self.game.position().turn();
                    let summary = format!("{} wins: {loser} resigns", !loser);
                    return self.finish(&summary, Some(GameResult::Win(!loser)));
                }
                Err(error) => writeln!(self.out, "{error}. Type `help` for the commands.")?,
            }
        }
        let summary = self.game.outcome().map(|outcome| outcome.to_string());
        self.finish(&summary.unwrap_or_default(), None)
    }

    fn print_intro(&mut self) -> io::Result<()> {
        match &self.computer {
            Some(Computer {
                level, side, seed, ..
            }) => writeln!(
                self.out,
                "You play {} against the computer (level {level}, seed {seed}).",
                !*side
            )?,
            None => writeln!(self.out, "Two players take turns.")?,
        }
        writeln!(self.out, "Type a move such as d2, or `help`.")
    }

    fn prompt(&mut self) -> io::Result<()> {
        let position = self.game.position();
        let task = match (self.closing, position.phase(position.turn())) {
            (Some(_), _) => {
                let men: Vec<_> = position
                    .removable()
                    .into_iter()
                    .map(|man| man.name())
                    .collect();
                format!("mill! Take one of {}", men.join(" "))
            }
            (None, Phase::Placing) => "place a man".to_owned(),
            (None, Phase::Moving) => "move a man along a line".to_owned(),
            (None, Phase::Flying) => "with three men you may fly to any empty point".to_owned(),
        };
        write!(self.out, "{}, {task}> ", position.turn())?;
        self.out.flush()
    }

    fn try_move(&mut self, typed: Move) -> io::Result<()> {
        let mv = match self.closing {
            Some(closing) if typed == Move::place(typed.to) => closing.taking(typed.to),
            _ => typed,
        };
        match self.game.play(mv) {
            Ok(()) => {
                self.closing = None;
                self.answer_and_draw()
            }
            Err(IllegalMove::RemovalMissing) => {
                self.closing = Some(mv);
                Ok(())
            }
            Err(IllegalMove::HandEmpty) => {
                writeln!(
                    self.out,
                    "All your men are placed. Move one by naming both points, as in d2-d3."
                )
            }
            Err(rule) => writeln!(self.out, "You cannot play {mv}: {rule}."),
        }
    }

    /// Lets the computer move if it is its turn, and shows where that leaves the game.
    fn answer_and_draw(&mut self) -> io::Result<()> {
        let turn = self.game.position().turn();
        let computer = self
            .computer
            .as_mut()
            .filter(|computer| computer.side == turn);
        if let Some(mv) = computer.and_then(|computer| computer.choose(&self.game)) {
            let flies = self.game.position().phase(turn) == Phase::Flying;
            self.game.play(mv).map_err(io::Error::other)?;
            write!(self.out, "\n{turn} plays {mv}")?;
            if let Some(point) = mv.removed {
                write!(self.out, ", closing a mill and taking your man on {point}")?;
            }
            let why = if flies {
                " With three men it may fly."
            } else {
                ""
            };
            writeln!(self.out, ".{why}")?;
        }
        self.draw()
    }

    fn draw(&mut self) -> io::Result<()> {
        let board = terminal::board(&self.game, terminal::wants_colour());
        writeln!(self.out, "\n{board}\n")?;
        let left = QUIET_LIMIT - self.game.position().quiet();
        if left <= DRAW_WARNING && self.game.outcome().is_none() {
            writeln!(
                self.out,
                "Moves until the draw, unless a man is taken: {left}"
            )?;
        }
        Ok(())
    }

    fn list_moves(&mut self) -> io::Result<()> {
        let moves = self.game.position().legal_moves();
        let mut names: Vec<_> = moves.iter().map(|mv| format!("{mv:9}")).collect();
        names.sort();
        let mut rows = names.chunks(8);
        rows.try_for_each(|row| writeln!(self.out, "{}", row.concat().trim_end()))
    }

    fn hint(&mut self) -> io::Result<()> {
        match computer::hint(self.game.position(), self.closing) {
            Some(mv) => writeln!(self.out, "Try {mv}."),
            None => Ok(()),
        }
    }

    fn undo(&mut self) -> io::Result<()> {
        if let Some(mv) = self.closing.take() {
            return writeln!(self.out, "Took back {mv}.");
        }
        // The computer's answer goes too, so that it is the player's turn again.
        let plies = if self.computer.is_some() { 2 } else { 1 };
        let Some(kept) = self.game.moves().len().checked_sub(plies) else {
            return writeln!(self.out, "There is no move to take back.");
        };
        writeln!(self.out, "Took back {}.", self.game.moves()[kept])?;
        for _ in 0..plies {
            self.game.undo();
        }
        self.draw()
    }

    /// Ends with the game as PGN, so that it can be kept and replayed.
    fn finish(mut self, summary: &str, result: Option<GameResult>) -> io::Result<()> {
        let mut record = Record::new(self.game);
        record.set_result(result);
        writeln!(self.out, "{summary}.")?;
        if record.game().moves().is_empty() {
            return Ok(());
        }
        writeln!(self.out)?;
        if *record.game().start() != Position::START {
            writeln!(self.out, "[FEN \"{}\"]", record.game().start())?;
        }
        writeln!(self.out, "{}", terminal::move_text(&record))
    }
}
