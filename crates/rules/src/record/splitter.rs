//! Lines to games: where each game begins and ends, and what in it is comment, variation or title.

use std::mem;

use super::draft::Draft;
use super::prose::{self, Prose};
use super::tag::{self, Tag};
use super::token::{self, Dots, Notation, Token};
use super::{EditError, Error, ErrorKind, MAX_GAME_BYTES, MAX_NESTING, Record};
use crate::excerpt::excerpt;

#[derive(Debug, Default)]
pub(super) struct Splitter {
    open: OpenGame,
    ready: Vec<Result<Record, Error>>,
    lines_ended: u64,
    games_ended: u64,
    /// Whether a blank line or a title has come since the last token.
    gap: bool,
    stopped: bool,
}

/// A game that has a fault is still followed to its end, so that the next one is found.
#[derive(Debug, Default)]
struct OpenGame {
    draft: Draft,
    fault: Option<Error>,
    stage: Stage,
    tagged: bool,
    /// Text that was passed over since the last move or tag.
    prose: Option<Prose>,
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

impl Splitter {
    pub(super) fn has_stopped(&self) -> bool {
        self.stopped
    }

    pub(super) fn take_games(&mut self) -> Vec<Result<Record, Error>> {
        mem::take(&mut self.ready)
    }

    pub(super) fn read_line(&mut self, text: &str) {
        self.open.bytes += text.len() + 1;
        let mut rest = text.trim();
        if rest.is_empty() {
            self.gap = true;
            return;
        }
        let enclosed = self.open.comment.is_some() || self.open.depth > 0;
        if enclosed && self.is_first_tag(rest) {
            self.end_game();
        } else if self.open.comment.is_none() && text.starts_with('%') {
            return;
        } else if self.open.stage == Stage::Footer {
            if !tag::is_meant(rest) && !prose::begins_game(rest) {
                return;
            }
            self.open.stage = Stage::Head;
        } else if !enclosed && self.open.stage == Stage::Head {
            rest = prose::after_label(rest).unwrap_or(rest);
        }
        while !rest.is_empty() {
            rest = match self.open.comment {
                Some(line) => self.read_comment(line, rest),
                None if self.open.depth > 0 => self.skip_variation(rest),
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
        if !self.stopped {
            self.end_game();
        }
        if self.games_ended == 0 {
            self.emit(Err(Error::new(1, ErrorKind::NoGame)));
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

    fn line(&self) -> u64 {
        self.lines_ended + 1
    }

    /// Whether the next game begins on this line, although a bracket of this one is open.
    fn is_first_tag(&self, text: &str) -> bool {
        tag::parse(text).is_some_and(|(tag, _)| self.gap || tag.name == "Event")
    }

    fn read_comment<'a>(&mut self, began: u64, text: &'a str) -> &'a str {
        let closed = text.split_once('}');
        let (comment, rest) = closed.unwrap_or((text, ""));
        self.open.comment = closed.is_none().then_some(began);
        self.gap = false;
        if self.open.depth == 0 {
            self.add_comment(began, comment);
        }
        rest
    }

    fn add_comment(&mut self, line: u64, text: &str) {
        self.attempt(|draft, _| draft.comment(text).map_err(|error| Error::new(line, error)));
    }

    fn skip_variation<'a>(&mut self, text: &'a str) -> &'a str {
        self.gap = false;
        let Some(at) = text.find(['(', ')', '{', ';']) else {
            return "";
        };
        match text.as_bytes()[at] {
            b'(' => self.open.depth += 1,
            b')' => self.open.depth -= 1,
            b'{' => self.open.comment = Some(self.line()),
            _ => return "",
        }
        if self.open.depth > MAX_NESTING {
            self.fail(self.line(), ErrorKind::TooDeep);
        }
        &text[at + 1..]
    }

    fn read_token<'a>(&mut self, text: &'a str) -> &'a str {
        let Some((token, rest)) = token::next(text, self.open.draft.notation()) else {
            return "";
        };
        if self.ends_game(token, text) {
            let untagged = !self.open.tagged && token != Token::Tag;
            let title = self.open.prose.take_if(|_| untagged);
            self.end_game();
            self.open.prose = title;
            return text;
        } else if self.is_prose(token, text) {
            self.pass_prose(text);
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
            Stage::Moves => token == Token::Tag || self.gap && prose::begins_game(text),
            Stage::Head | Stage::Footer => false,
        }
    }

    fn is_prose(&self, token: Token<'_>, text: &str) -> bool {
        match (self.open.stage, token) {
            (_, Token::Tag | Token::Sign('{' | ';')) => false,
            (Stage::Head, Token::Result(_)) => !self.open.tagged,
            (Stage::Head, Token::Path(_, Notation::Numbers)) => false,
            (Stage::Head, _) => !prose::begins_moves(text),
            _ => self.gap && !prose::continues_moves(text, self.open.draft.notation()),
        }
    }

    fn pass_prose(&mut self, text: &str) {
        self.gap = true;
        if let Some(position) = prose::position_in(text) {
            let value = position.to_owned();
            return self.add_tag(&Tag { name: "FEN", value });
        }
        let prose = Prose::new(self.line(), text);
        if prose::holds_moves(text) {
            self.open.stage = Stage::Moves;
            return self.refuse(&prose);
        }
        self.open.prose = Some(match self.open.prose.take() {
            Some(earlier) => earlier.followed_by(prose),
            None => prose,
        });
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
        let repeated = self.gap && self.open.draft.has_tag(tag.name);
        if repeated || self.open.stage != Stage::Head {
            self.end_game();
        }
        // Among tags, other text is most likely a tag that has lost a bracket.
        if let Some(prose) = self.open.prose.take().filter(|_| self.open.tagged) {
            self.fail(prose.line, ErrorKind::MalformedTag(excerpt(&prose.word)));
        }
        self.open.tagged = true;
        self.attempt(|draft, line| draft.tag(line, tag));
    }

    fn read_sign<'a>(&mut self, sign: char, rest: &'a str) -> &'a str {
        match sign {
            '{' => self.open.comment = Some(self.line()),
            // A typed list may have semicolons between its moves.
            ';' if !self.open.tagged
                && self.open.stage != Stage::Head
                && prose::follows_semicolon(rest) => {}
            ';' => {
                self.add_comment(self.line(), rest);
                return "";
            }
            '(' => {
                (self.open.depth, self.open.variation) = (1, self.line());
                self.open.draft.omit_variation();
            }
            _ => self.fail(self.line(), ErrorKind::Unmatched(sign)),
        }
        rest
    }

    fn read_move_text(&mut self, token: Token<'_>) {
        if let Some(prose) = self.open.prose.take() {
            self.judge_prose(&prose, token);
        }
        self.open.stage = match token {
            Token::Result(_) | Token::Resignation => Stage::Ended,
            _ => Stage::Moves,
        };
        self.attempt(|draft, line| match token {
            Token::Path(mv, notation) => draft.path(line, mv, notation),
            Token::Removal(point) => draft.removal(line, point),
            Token::Number(number, dots) => draft.number(line, number, dots),
            Token::Result(result) => draft.result(line, result),
            Token::Resignation => draft.resignation(line),
            Token::Word(word) => draft.word(line, word),
            Token::Nag(nag) => {
                draft.nag(nag);
                Ok(())
            }
            Token::Tag | Token::Sign(_) | Token::PageEnd => Ok(()),
        });
    }

    /// Text before `next` may be a title, but only if no move can have been lost with it.
    fn judge_prose(&mut self, prose: &Prose, next: Token<'_>) {
        let at_move_one = matches!(next, Token::Number(1, Dots::None | Dots::One));
        let harmless = !prose.mentions_move && !self.open.tagged;
        if self.open.stage != Stage::Head || !(at_move_one || harmless) {
            self.refuse(prose);
        } else if let Some(name) = prose.variant.filter(|&name| name != tag::STANDARD_VARIANT) {
            self.fail(prose.line, EditError::Variant(name.to_owned()));
        }
    }

    fn refuse(&mut self, prose: &Prose) {
        self.attempt(|draft, _| draft.word(prose.line, &prose.word));
    }

    fn attempt(&mut self, step: impl FnOnce(&mut Draft, u64) -> Result<(), Error>) {
        if self.open.fault.is_none() {
            let line = self.line();
            self.open.fault = step(&mut self.open.draft, line).err();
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
        let prose = self.open.prose.take();
        if let Some(prose) = prose.filter(|prose| prose.mentions_move || self.open.tagged) {
            self.refuse(&prose);
        }
        let open = mem::take(&mut self.open);
        if let Some(fault) = open.fault {
            self.emit(Err(fault));
        } else if open.tagged || matches!(open.stage, Stage::Moves | Stage::Ended) {
            self.emit(open.draft.finish());
        }
    }

    fn emit(&mut self, game: Result<Record, Error>) {
        self.games_ended += 1;
        self.ready.push(game.map_err(|error| Error {
            game: self.games_ended,
            ..error
        }));
    }
}
