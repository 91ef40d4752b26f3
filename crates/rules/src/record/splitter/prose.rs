//! Titles and remarks among the games: passed over, unless a move could be lost with them.

use super::{GameSplitter, Stage};
use crate::record::free_text::{self, FreeText};
use crate::record::results;
use crate::record::tag::Tag;
use crate::record::token::{Notation, Token};

impl GameSplitter {
    pub(super) fn is_free_text(&self, token: Token<'_>, text: &str) -> bool {
        match (self.open.stage, token) {
            (_, Token::Tag | Token::Sign('{' | ';')) => false,
            (Stage::Head, Token::Result(_)) => {
                !self.open.tagged || results::after_label(text).is_some()
            }
            (Stage::Head, Token::Path(_, Notation::Numbers)) => false,
            (Stage::Head, _) => !free_text::begins_moves(text),
            _ => self.gap && !free_text::continues_moves(text, self.open.builder.notation()),
        }
    }

    pub(super) fn skip_free_text(&mut self, text: &str) {
        self.gap = true;
        let engine_line = free_text::engine_line(text);
        if let Some(position) = free_text::position_in(text).filter(|_| engine_line != Some(true)) {
            let value = position.to_owned();
            self.add_tag(&Tag { name: "FEN", value });
            if engine_line.is_some() {
                self.open.builder.doubt_start();
            }
            return;
        }
        self.preamble.read(self.line(), text);
        let mut free_text = FreeText::new(self.line(), text);
        if engine_line == Some(true) {
            free_text.mentions_move = true;
        } else if free_text::holds_moves(text) {
            self.open.stage = Stage::Moves;
            return self.refuse(&free_text);
        }
        self.open.free_text = Some(match self.open.free_text.take() {
            Some(earlier) => earlier.followed_by(free_text),
            None => free_text,
        });
    }

    /// Text before `next` may be a title, but only if no move can have been lost with it.
    pub(super) fn check_free_text(&mut self, free_text: &FreeText, next: Token<'_>) {
        let at_move_one = matches!(next, Token::Number(1, _));
        let harmless = !free_text.mentions_move && !self.open.tagged;
        if self.open.stage != Stage::Head || !(at_move_one || harmless) {
            self.refuse(free_text);
        }
    }

    pub(super) fn refuse(&mut self, free_text: &FreeText) {
        self.attempt(|builder, _| builder.word(free_text.line, &free_text.word));
    }
}
