//! Lines to games: where each game begins and ends.

mod brackets;
mod prose;

use std::mem;

use super::builder::RecordBuilder;
use super::clues::Preamble;
use super::free_text::{self, FreeText};
use super::markup::{self, Narrower};
use super::tag::{self, Tag};
use super::token::{self, Dots, Token};
use super::{Error, ErrorKind, MAX_GAME_BYTES, VariantRecord};
use crate::excerpt::excerpt;

#[derive(Debug, Default)]
pub(super) struct GameSplitter {
    standard_only: bool,
    open: OpenGame,
    /// What was passed over since the last tag or move, which is about the game to come.
    preamble: Preamble,
    narrower: Narrower,
    ready: Vec<Result<VariantRecord, Error>>,
    lines_ended: u64,
    games_ended: u64,
    /// Whether a blank line or a title has come since the last token.
    gap: bool,
    stopped: bool,
}

/// A game that has a fault is still followed to its end, so that the next one is found.
#[derive(Debug, Default)]
struct OpenGame {
    builder: RecordBuilder,
    fault: Option<Error>,
    stage: Stage,
    tagged: bool,
    /// Text that was passed over since the last move or tag.
    free_text: Option<FreeText>,
    /// The line on which the open comment began.
    comment: Option<u64>,
    /// The line on which the outermost open variation began.
    variation: u64,
    depth: usize,
    bytes: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Stage {
    /// The rest of the page from which the game before was copied.
    Footer,
    #[default]
    Head,
    Moves,
    /// The result is read, and only a comment on its line still belongs to the game.
    Ended,
}

impl OpenGame {
    fn new(standard_only: bool) -> OpenGame {
        OpenGame {
            builder: RecordBuilder::new(standard_only),
            ..OpenGame::default()
        }
    }
}

impl GameSplitter {
    pub(super) fn new(standard_only: bool) -> GameSplitter {
        GameSplitter {
            standard_only,
            open: OpenGame::new(standard_only),
            ..GameSplitter::default()
        }
    }

    /// Whether any game has ended, good or bad.
    pub(super) fn has_found_game(&self) -> bool {
        self.games_ended > 0
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.stopped
    }

    pub(super) fn take_games(&mut self) -> Vec<Result<VariantRecord, Error>> {
        mem::take(&mut self.ready)
    }

    pub(super) fn read_line(&mut self, text: &str) {
        self.open.bytes += text.len() + 1;
        let text = &*self.narrower.narrow(text, self.open.comment.is_some());
        let mut rest = text.trim();
        if self.open.comment.is_none() {
            // As in a reply that quotes the game.
            rest = rest.trim_start_matches(['>', ' ']);
        }
        if rest.is_empty() || self.open.comment.is_none() && markup::is_fence(rest) {
            self.gap = true;
            return;
        }
        let enclosed = self.open.comment.is_some() || self.open.depth > 0;
        if enclosed && self.is_first_tag(rest) {
            self.end_game();
        } else if self.open.comment.is_none() && text.starts_with('%') {
            return;
        } else if self.open.stage == Stage::Footer {
            if !tag::looks_like_tag(rest) && !free_text::begins_game(rest) {
                return;
            }
            self.open.stage = Stage::Head;
        } else if !enclosed && self.open.stage == Stage::Head {
            rest = free_text::after_label(rest).unwrap_or(rest);
            if token::after_ellipsis(rest).is_some_and(free_text::begins_moves) {
                self.read_move_text(Token::Number(1, Dots::Several));
            }
        }
        while !rest.is_empty() {
            rest = match self.open.comment {
                Some(line) => self.read_comment(line, rest),
                None if self.open.depth > 0 => self.collect_variation(rest),
                None => self.read_token(rest),
            };
        }
    }

    pub(super) fn end_line(&mut self) {
        if self.open.stage == Stage::Ended && self.open.comment.is_none() {
            self.end_game();
        } else if self.open.bytes > MAX_GAME_BYTES {
            self.stop(ErrorKind::TooLong);
        }
        self.lines_ended += 1;
    }

    pub(super) fn finish(&mut self) {
        if self.stopped {
            return;
        }
        self.end_game();
        if self.has_found_game()
            && let Some(line) = self.preamble.other_game_line()
        {
            self.emit(Err(Error::new(line, ErrorKind::LateSettings)));
        }
    }

    /// Gives up on the rest of the input.
    pub(super) fn stop(&mut self, kind: ErrorKind) {
        // A game that is too long has often passed a narrower limit first.
        let earlier = self.open.fault.take().filter(|fault| {
            matches!(kind, ErrorKind::TooLong)
                && matches!(fault.kind, ErrorKind::TooDeep | ErrorKind::Content(_))
        });
        let error = earlier.unwrap_or(Error::new(self.line(), kind));
        self.emit(Err(Error {
            fatal: true,
            ..error
        }));
        self.stopped = true;
    }

    pub(super) fn line(&self) -> u64 {
        self.lines_ended + 1
    }

    /// Whether the next game begins on this line, although a bracket of this one is open.
    fn is_first_tag(&self, text: &str) -> bool {
        tag::parse(text).is_some_and(|(tag, _)| self.gap || tag.name == "Event")
    }

    fn read_token<'a>(&mut self, text: &'a str) -> &'a str {
        let Some((token, rest)) = token::next(text, self.open.builder.notation()) else {
            return "";
        };
        if self.ends_game(token, text) {
            let untagged = !self.open.tagged && token != Token::Tag;
            let title = self.open.free_text.take_if(|_| untagged);
            self.end_game();
            self.open.free_text = title;
            return text;
        } else if self.is_free_text(token, text) {
            self.skip_free_text(text);
            return "";
        }
        let rest = match token {
            Token::Tag => self.read_tag(rest),
            Token::Sign(sign) => self.read_sign(sign, rest),
            Token::PageEnd => {
                self.end_game();
                self.open.stage = Stage::Footer;
                ""
            }
            _ => {
                self.read_move_text(token);
                rest
            }
        };
        self.gap = false;
        rest
    }

    /// Whether `token`, with which `text` begins, is the first of what follows the open game.
    fn ends_game(&self, token: Token<'_>, text: &str) -> bool {
        match self.open.stage {
            Stage::Ended => !matches!(token, Token::Sign('{' | ';') | Token::PageEnd),
            Stage::Moves => token == Token::Tag || self.gap && free_text::begins_game(text),
            Stage::Head | Stage::Footer => false,
        }
    }

    fn read_tag<'a>(&mut self, text: &'a str) -> &'a str {
        let Some((tag, rest)) = tag::parse(text) else {
            self.open.tagged = true;
            self.fail(self.line(), ErrorKind::MalformedTag(excerpt(text)));
            return "";
        };
        self.add_tag(&tag);
        rest
    }

    fn add_tag(&mut self, tag: &Tag<'_>) {
        // A game may have tags and no moves.
        let repeated = self.gap && self.open.builder.has_tag(tag.name);
        if repeated || self.open.stage != Stage::Head {
            self.end_game();
        }
        // Among tags, other text is most likely a tag that has lost a bracket.
        if let Some(free_text) = self.open.free_text.take().filter(|_| self.open.tagged) {
            self.fail(
                free_text.line,
                ErrorKind::MalformedTag(excerpt(&free_text.word)),
            );
        }
        self.open.tagged = true;
        self.open.builder.preamble(mem::take(&mut self.preamble));
        self.attempt(|builder, line| builder.tag(line, tag));
    }

    fn read_move_text(&mut self, token: Token<'_>) {
        if self.open.stage == Stage::Head {
            self.open.builder.preamble(mem::take(&mut self.preamble));
        }
        if let Some(free_text) = self.open.free_text.take() {
            self.check_free_text(&free_text, token);
        }
        self.open.stage = match token {
            Token::Result(_) | Token::Resignation => Stage::Ended,
            _ => Stage::Moves,
        };
        self.attempt(|builder, line| match token {
            Token::Path(mv, notation) => builder.path(line, mv, notation),
            Token::Removal(point) => builder.removal(line, point),
            Token::Number(number, dots) => builder.number(line, number, dots),
            Token::Result(result) => builder.result(line, result),
            Token::Resignation => builder.resignation(line),
            Token::Word(word) => builder.word(line, word),
            Token::Nag(nag) => {
                builder.nag(nag);
                Ok(())
            }
            Token::Tag | Token::Sign(_) | Token::PageEnd => Ok(()),
        });
    }

    fn attempt(&mut self, step: impl FnOnce(&mut RecordBuilder, u64) -> Result<(), Error>) {
        if self.open.fault.is_none() {
            let line = self.line();
            self.open.fault = step(&mut self.open.builder, line).err();
        }
    }

    fn fail(&mut self, line: u64, kind: impl Into<ErrorKind>) {
        self.attempt(|_, _| Err(Error::new(line, kind)));
    }

    fn end_game(&mut self) {
        if let Some(line) = self.open.comment {
            self.fail(line, ErrorKind::Unmatched('{'));
        } else if self.open.depth > 0 {
            self.fail(self.open.variation, ErrorKind::Unmatched('('));
        }
        let free_text = self.open.free_text.take();
        if let Some(free_text) =
            free_text.filter(|free_text| free_text.mentions_move || self.open.tagged)
        {
            self.refuse(&free_text);
        }
        let open = mem::replace(&mut self.open, OpenGame::new(self.standard_only));
        if let Some(fault) = open.fault {
            self.emit(Err(fault));
        } else if open.tagged || matches!(open.stage, Stage::Moves | Stage::Ended) {
            self.emit(open.builder.finish());
        }
    }

    fn emit(&mut self, game: Result<VariantRecord, Error>) {
        self.games_ended += 1;
        self.ready.push(game.map_err(|error| Error {
            game: self.games_ended,
            ..error
        }));
    }
}
