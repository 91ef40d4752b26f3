//! Reading from chunks of bytes, as they arrive.

use super::decode::Decoder;
use super::link::Links;
use super::splitter::GameSplitter;
use super::{Error, ErrorKind, MAX_GAME_BYTES, VariantRecord};

/// So many bytes are read and decoded at a time, so that memory does not grow with the input.
pub(super) const CHUNK_BYTES: usize = 16 << 10;

/// Reads games from bytes that the caller feeds it, such as the chunks of a file in a browser.
/// Where the chunks are cut makes no difference.
#[derive(Debug, Default)]
pub struct VariantParser {
    standard_only: bool,
    decoder: Decoder,
    lines: LineSplitter,
}

impl VariantParser {
    /// A parser at the start of its input.
    pub fn new() -> VariantParser {
        VariantParser::default()
    }

    pub(super) fn standard_only() -> VariantParser {
        let mut parser = VariantParser::new();
        parser.standard_only = true;
        parser.lines.splitter = GameSplitter::new(true);
        parser
    }

    /// Reads `bytes`, and returns the games that end in them. After an error that
    /// [is fatal](Error::is_fatal) it reads nothing more.
    #[must_use = "the games are not returned a second time"]
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Result<VariantRecord, Error>> {
        for chunk in bytes.chunks(CHUNK_BYTES) {
            if self.lines.splitter.has_stopped() {
                break;
            }
            self.lines.push_text(&self.decoder.decode(chunk, false));
        }
        self.lines.splitter.take_games()
    }

    /// Ends the input, and returns the games that were still open. An input without any game
    /// gives [`ErrorKind::NoGame`].
    #[must_use = "the last game is known only now"]
    pub fn finish(mut self) -> Vec<Result<VariantRecord, Error>> {
        self.lines.push_text(&self.decoder.decode(&[], true));
        self.lines.push('\n');
        self.lines.splitter.finish();
        if self.lines.splitter.has_found_game() {
            return self.lines.splitter.take_games();
        }
        let linked = self.lines.links.into_games(self.standard_only);
        if linked.is_empty() {
            return vec![Err(Error::new(1, ErrorKind::NoGame))];
        }
        linked
    }

    /// Ends the input with a fault from outside, so that a game that was cut off is not returned.
    pub(super) fn abort(mut self, kind: ErrorKind) -> Vec<Result<VariantRecord, Error>> {
        self.lines.splitter.stop(kind);
        self.lines.splitter.take_games()
    }
}

/// Cuts characters into lines, at any system's line ends.
#[derive(Debug, Default)]
struct LineSplitter {
    line: String,
    after_return: bool,
    splitter: GameSplitter,
    /// They count only if there is no other game, since a record may name its own.
    links: Links,
}

impl LineSplitter {
    fn push_text(&mut self, text: &str) {
        text.chars().for_each(|character| self.push(character));
    }

    #[inline]
    fn push(&mut self, character: char) {
        if self.splitter.has_stopped() {
            return;
        }
        match character {
            '\n' if self.after_return => {}
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{2028}' | '\u{2029}' => {
                self.splitter.read_line(&self.line);
                if !self.splitter.has_found_game() {
                    self.links.read_line(self.splitter.line(), &self.line);
                }
                self.splitter.end_line();
                self.line.clear();
            }
            '\0' => self.splitter.stop(ErrorKind::NotText),
            // A byte-order mark, also between joined files, and the end-of-file mark of DOS.
            '\u{feff}' | '\u{1a}' => {}
            _ if self.line.len() >= MAX_GAME_BYTES => {
                // What the line holds so far may show a more telling fault, such as a long comment.
                self.splitter.read_line(&self.line);
                self.splitter.stop(ErrorKind::TooLong);
            }
            _ => self.line.push(character),
        }
        self.after_return = character == '\r';
    }
}
