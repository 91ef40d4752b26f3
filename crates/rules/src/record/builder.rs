//! One game while it is being read.

use super::fen::{self, Start};
use super::numbering::Numbering;
use super::tag::{self, Tag};
use super::token::{self, Dots, Notation};
use super::{EditError, Error, ErrorKind, FenError, GameResult, Nag, Record};
use crate::IllegalMove::RemovalMissing;
use crate::excerpt::excerpt;
use crate::{Game, Move, ParseMoveError, Point, Position, Setup};

#[derive(Debug, Default)]
pub(super) struct RecordBuilder {
    record: Record,
    /// What the `FEN` tag gave.
    start: Option<Start>,
    /// The line of a `SetUp` tag.
    setup_tag_line: Option<u64>,
    /// A start that waits for its removal, and its line.
    removal_due: Option<(Setup, u64)>,
    result: Option<GameResult>,
    /// The last move and its line. It is played when no removal can follow any more.
    pending_move: Option<(Move, u64)>,
    notation: Option<Notation>,
    numbering: Numbering,
}

impl RecordBuilder {
    /// How many moves have been read.
    pub(super) fn ply(&self) -> usize {
        self.record.game.moves().len() + usize::from(self.pending_move.is_some())
    }

    /// Numbers count as points only in PlayOK's records and after a move number with its dot.
    pub(super) fn notation(&self) -> Notation {
        self.notation.unwrap_or(Notation::Names)
    }

    pub(super) fn has_tag(&self, name: &str) -> bool {
        self.record.tag(name).is_some() || self.start.is_some() && tag::is_among(name, &["FEN"])
    }

    pub(super) fn tag(&mut self, line: u64, Tag { name, value }: &Tag<'_>) -> Result<(), Error> {
        if tag::is_among(name, &["FEN"]) {
            let start = fen::read_start(value).map_err(|error| Error::new(line, error))?;
            return self.set_start(line, start);
        } else if tag::is_among(name, &["Result"]) {
            return self.result(line, token::score(value.trim()).and_then(|score| score.0));
        } else if tag::is_among(name, &["SetUp"]) {
            self.setup_tag_line = (value.trim() == "1").then_some(line);
            return Ok(());
        } else if tag::is_playok(name, value) {
            self.notation = Some(Notation::Either);
        }
        let set = self.record.set_tag(name, value);
        set.map_err(|error| Error::new(line, error))
    }

    fn set_start(&mut self, line: u64, start: Start) -> Result<(), Error> {
        if self
            .start
            .replace(start)
            .is_some_and(|earlier| earlier != start)
        {
            return Err(Error::new(line, ErrorKind::TwoStarts));
        }
        match start {
            Start::Position(position) => self.begin_at(position),
            Start::RemovalDue(setup) => self.removal_due = Some((setup, line)),
        }
        Ok(())
    }

    fn begin_at(&mut self, position: Position) {
        self.record.game = Game::from_position(position);
        self.numbering = Numbering::new(&position);
    }

    pub(super) fn number(&mut self, line: u64, number: u32, dots: Dots) -> Result<(), Error> {
        if dots != Dots::None {
            self.notation.get_or_insert(Notation::Either);
        }
        // Sanmill pairs the moves after a leading removal without regard to their sides.
        let unreliable = matches!(self.start, Some(Start::RemovalDue(_)));
        if unreliable || self.numbering.accept(number, self.ply()) {
            return Ok(());
        }
        self.fail_next(line, ErrorKind::MoveNumber(number))
    }

    pub(super) fn path(&mut self, line: u64, mv: Move, notation: Notation) -> Result<(), Error> {
        self.play_pending_move()?;
        self.check_start()?;
        self.notation = Some(notation);
        self.pending_move = Some((mv, line));
        Ok(())
    }

    pub(super) fn removal(&mut self, line: u64, point: Point) -> Result<(), Error> {
        if let Some((setup, _)) = self.removal_due.take() {
            let start =
                fen::after_removal(setup, point).map_err(|error| Error::new(line, error))?;
            self.begin_at(start);
            return Ok(());
        }
        let fault = match &mut self.pending_move {
            Some((mv, _)) if mv.removed.is_none() => {
                mv.removed = Some(point);
                return Ok(());
            }
            Some((mv, _)) => ParseMoveError::SeveralRemovals(format!("{mv}x{point}")).into(),
            None => ErrorKind::StrayRemoval,
        };
        Err(self.in_move(line, fault))
    }

    /// Refuses `word`, which stands where a move should.
    pub(super) fn word(&mut self, line: u64, word: &str) -> Result<(), Error> {
        let numbered = match self.notation() {
            Notation::Names => false,
            Notation::Numbers => true,
            Notation::Either => word.starts_with(|c: char| c.is_ascii_digit()),
        };
        let fault = match word.parse::<Move>() {
            _ if numbered => ErrorKind::NotANumberedMove(excerpt(word)),
            Ok(_) => ParseMoveError::Form(excerpt(word)).into(),
            Err(error) => error.into(),
        };
        self.fail_next(line, fault)
    }

    pub(super) fn comment(&mut self, text: &str) -> Result<(), EditError> {
        self.record.push_comment(self.ply(), text)
    }

    pub(super) fn nag(&mut self, nag: Nag) {
        if self.ply() > 0 {
            self.record.push_nag(self.ply(), nag);
        }
    }

    pub(super) fn omit_variation(&mut self) {
        self.record.omitted_variations += 1;
    }

    pub(super) fn result(&mut self, line: u64, result: Option<GameResult>) -> Result<(), Error> {
        self.play_pending_move()?;
        if let (Some(first), Some(second)) = (self.result, result)
            && first != second
        {
            return Err(Error::new(line, ErrorKind::TwoResults(first, second)));
        }
        self.result = self.result.or(result);
        Ok(())
    }

    pub(super) fn resignation(&mut self, line: u64) -> Result<(), Error> {
        let (_, loser) = self.numbering.turn(self.ply());
        self.result(line, Some(GameResult::Win(!loser)))
    }

    pub(super) fn finish(mut self) -> Result<Record, Error> {
        self.play_pending_move()?;
        self.check_start()?;
        self.record.set_result(self.result);
        Ok(self.record)
    }

    fn check_start(&self) -> Result<(), Error> {
        match (self.removal_due, self.start, self.setup_tag_line) {
            (Some((_, line)), ..) => Err(Error::new(line, FenError::RemovalDue)),
            (_, None, Some(line)) => Err(Error::new(line, ErrorKind::StartMissing)),
            _ => Ok(()),
        }
    }

    fn play_pending_move(&mut self) -> Result<(), Error> {
        let Some((mv, line)) = self.pending_move.take() else {
            return Ok(());
        };
        let played = self.record.game.play(mv);
        played.map_err(|rule| self.in_move(line, ErrorKind::Illegal(mv, rule)))
    }

    /// A fault in the move to come, unless the move before it has one. A removal that is missing
    /// there gives way, since a slip in it is the likeliest thing to have followed.
    fn fail_next(&mut self, line: u64, kind: ErrorKind) -> Result<(), Error> {
        match self.play_pending_move() {
            Err(earlier) if !matches!(earlier.kind, ErrorKind::Illegal(_, RemovalMissing)) => {
                Err(earlier)
            }
            _ => Err(self.in_move(line, kind)),
        }
    }

    fn in_move(&self, line: u64, kind: ErrorKind) -> Error {
        Error {
            turn: Some(self.numbering.turn(self.record.game.moves().len())),
            ..Error::new(line, kind)
        }
    }
}
