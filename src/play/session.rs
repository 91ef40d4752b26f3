//! The dialogue of one game.

use std::io::{self, BufRead, Write};

use merels_engine::DrawAnswer;
use merels_rules::record::{GameResult, VariantRecord};
use merels_rules::{IllegalMove, Morris, Rules, VariantGame, VariantMove};

use super::computer::{self, Computer};
use super::describe;
use super::input::{self, Request};
use crate::common::terminal;

pub struct Session<W> {
    game: VariantGame,
    computer: Option<Computer>,
    /// A move that closes a mill, while the player chooses whom to take.
    closing: Option<VariantMove>,
    out: W,
}

impl<W: Write> Session<W> {
    pub fn new(game: VariantGame, computer: Option<Computer>, out: W) -> Session<W> {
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
                Ok(Request::Draw) => {
                    if self.offer_draw(&mut input)? {
                        return self.finish("Draw: both sides agree", Some(GameResult::Draw));
                    }
                }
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
        self.print(describe::rules(self.game.rules()))?;
        writeln!(self.out, "Type a move such as d2, or `help`.")
    }

    fn print(&mut self, lines: Vec<String>) -> io::Result<()> {
        lines
            .iter()
            .try_for_each(|line| writeln!(self.out, "{line}"))
    }

    fn prompt(&mut self) -> io::Result<()> {
        let position = self.game.position();
        let task = describe::task(position, self.closing);
        write!(self.out, "{}, {task}> ", position.turn())?;
        self.out.flush()
    }

    fn try_move(&mut self, typed: VariantMove) -> io::Result<()> {
        let mv = match self.closing {
            Some(closing) if typed.origin().is_none() && !typed.takes() => {
                closing.taking(typed.to()).unwrap_or(closing)
            }
            _ => typed,
        };
        match self.game.play(mv) {
            Ok(()) => {
                self.closing = None;
                self.answer_and_draw()
            }
            Err(IllegalMove::RemovalMissing | IllegalMove::SecondRemovalMissing) => {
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
            let answer = describe::answer(self.game.position(), mv);
            self.game.play(mv).map_err(io::Error::other)?;
            writeln!(self.out, "\n{answer}")?;
        }
        self.draw()
    }

    fn draw(&mut self) -> io::Result<()> {
        let board = terminal::board(&self.game, terminal::wants_colour());
        writeln!(self.out, "\n{board}\n")?;
        self.print(describe::warnings(self.game.position()))
    }

    /// Whether the other side accepts.
    fn offer_draw(&mut self, input: &mut impl BufRead) -> io::Result<bool> {
        let other = !self.game.position().turn();
        let refusal = match self
            .computer
            .as_mut()
            .map(|computer| computer.answer_draw(&self.game))
        {
            Some(DrawAnswer::Accept) => return Ok(true),
            Some(DrawAnswer::TooEarly) => "declines: there is play left in the game",
            Some(_) => "declines: it hopes to win",
            None => {
                write!(self.out, "{other}, do you accept a draw (yes or no)> ")?;
                self.out.flush()?;
                if ["yes", "y"].contains(&input::read(input)?.trim().to_lowercase().as_str()) {
                    return Ok(true);
                }
                "declines"
            }
        };
        writeln!(self.out, "{other} {refusal}.")?;
        Ok(false)
    }

    fn list_moves(&mut self) -> io::Result<()> {
        let moves = self.game.position().legal_moves();
        let mut names: Vec<_> = moves.iter().map(|mv| format!("{mv:8} ")).collect();
        names.sort();
        let mut rows = names.chunks(8);
        rows.try_for_each(|row| writeln!(self.out, "{}", row.concat().trim_end()))
    }

    fn hint(&mut self) -> io::Result<()> {
        match computer::hint(&self.game, self.closing) {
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
        let mut record = VariantRecord::new(self.game);
        record.set_result(result);
        writeln!(self.out, "{summary}.")?;
        if record.game().moves().is_empty() {
            return Ok(());
        }
        writeln!(self.out)?;
        let needed: &[&str] = match record.game().rules() {
            Rules::STANDARD => &["[FEN "],
            _ => &["[Variant ", "[Rules ", "[FEN "],
        };
        for line in record.to_string().lines() {
            if needed.iter().any(|tag| line.starts_with(tag)) {
                writeln!(self.out, "{line}")?;
            }
        }
        writeln!(self.out, "{}", terminal::move_text(&record))
    }
}
