//! Text around the moves, such as a title, and how it is told from moves with a slip in them.

use super::token::{self, Dots, Notation, Token};
use super::{fen, names, results};

/// What a line that was passed over leaves behind.
#[derive(Debug)]
pub(super) struct FreeText {
    pub(super) line: u64,
    /// Its first word that is no move, to be named if the line turns out to be out of place.
    pub(super) word: String,
    /// Whether passing over it could lose a move.
    pub(super) mentions_move: bool,
}

impl FreeText {
    pub(super) fn new(line: u64, text: &str) -> FreeText {
        let tokens = || token::tokens(text, Notation::Names);
        let word = tokens().find_map(|token| match token {
            Token::Word(word) => Some(word),
            _ => None,
        });
        FreeText {
            line,
            word: word.unwrap_or(text.trim()).to_owned(),
            mentions_move: tokens().any(resembles_move),
        }
    }

    /// Keeps the more suspect of two lines.
    pub(super) fn followed_by(self, next: FreeText) -> FreeText {
        if next.mentions_move && !self.mentions_move {
            next
        } else {
            self
        }
    }
}

/// A move, or a slip for one such as `h9` or `d22`.
fn resembles_move(token: Token<'_>) -> bool {
    match token {
        Token::Path(..) | Token::Removal(_) => true,
        Token::Word(word) => matches!(
            word.as_bytes(),
            [b'a'..=b'h' | b'A'..=b'H', b'0'..=b'9', ..]
                | [b'a'..=b'z', b'0'..=b'9']
                | [b'a'..=b'z', b'0'..=b'9', b'-' | b'x', ..]
        ),
        _ => false,
    }
}

/// Whether the moves of a game may begin with `text`.
pub(super) fn begins_moves(text: &str) -> bool {
    let is_plain_word = |token| matches!(token, Token::Word(_)) && !resembles_move(token);
    match token::next(text, Notation::Names) {
        Some((Token::Number(_, Dots::None), rest)) => {
            token::next(rest, Notation::Names).is_some_and(|(next, _)| resembles_move(next))
        }
        Some((Token::Number(..), rest)) => {
            token::next(rest, Notation::Either).is_none_or(|(next, _)| {
                resembles_move(next) || matches!(next, Token::Sign('{') | Token::Result(_))
            })
        }
        Some((first, rest)) if resembles_move(first) => {
            !token::next(rest, Notation::Names).is_some_and(|(next, _)| is_plain_word(next))
        }
        _ => false,
    }
}

/// Whether `text` begins with move 1 of a game.
pub(super) fn begins_game(text: &str) -> bool {
    let first = token::next(text, Notation::Names);
    matches!(first, Some((Token::Number(1, Dots::None | Dots::One), _))) && begins_moves(text)
}

/// Whether `text` goes on with moves that have begun, after a blank line.
pub(super) fn continues_moves(text: &str, notation: Notation) -> bool {
    token::next(text, notation).is_some_and(|(first, _)| {
        !matches!(first, Token::Word(_)) || resembles_move(first) || holds_moves(text)
    })
}

/// Whether two moves follow each other in `text`, as they do in no title.
pub(super) fn holds_moves(text: &str) -> bool {
    let tokens = token::tokens(text, Notation::Names);
    let mut words = tokens.filter(|token| matches!(token, Token::Path(..) | Token::Word(_)));
    let mut after_move = false;
    words.any(|token| {
        let is_move = matches!(token, Token::Path(..));
        std::mem::replace(&mut after_move, is_move) && is_move
    })
}

/// The moves of a line such as `Game 3: d2 d6`.
pub(super) fn after_label(text: &str) -> Option<&str> {
    let (label, moves) = text.split_once(':')?;
    let is_plain =
        |token| matches!(token, Token::Word(_) | Token::Number(..)) && !resembles_move(token);
    let is_label =
        token::tokens(label, Notation::Names).all(is_plain) && names::game_in(label).is_none();
    (is_label && begins_moves(moves) && holds_moves(moves)).then_some(moves)
}

/// The position in a line that gives one outside a tag. Passing over it would begin the game at
/// the wrong start.
pub(super) fn position_in(text: &str) -> Option<&str> {
    let is_edge = |c: char| c.is_whitespace() || "\"“”:=[]".contains(c);
    let board = text.split(is_edge).find(|word| fen::is_board(word))?;
    Some(text[text.find(board)?..].trim_end_matches(is_edge))
}

/// Whether `text` is what an engine is told of a position, and if so whether it has moves too.
pub(super) fn engine_line(text: &str) -> Option<bool> {
    results::words(text, &["position fen", "position startpos"])?;
    Some(text.split_whitespace().any(|word| word == "moves"))
}

/// Whether `text` is more of a list with semicolons between its moves, and not a comment.
pub(super) fn follows_semicolon(text: &str) -> bool {
    let first = token::next(text, Notation::Names);
    first.is_some_and(|(first, _)| resembles_move(first) || matches!(first, Token::Result(_)))
        || begins_moves(text)
}
