//! The words of a line of moves, in all their spellings.
//!
//! Each function here reads the start of a text, and returns what it found and the rest.

use super::results::{self, words};
use super::{GameResult, Nag, tag};
use crate::{Move, Point, Side};

const DASHES: [char; 8] = ['-', '‐', '‑', '‒', '–', '—', '−', '→'];

const GLYPHS: [(&str, Nag); 6] = [
    ("!!", Nag::BRILLIANT),
    ("??", Nag::BLUNDER),
    ("!?", Nag::SPECULATIVE),
    ("?!", Nag::DUBIOUS),
    ("!", Nag::GOOD),
    ("?", Nag::MISTAKE),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// A move without its removal, and how its points are spelled.
    Path(Move, Notation),
    Removal(Point),
    Number(u32, Dots),
    Nag(Nag),
    /// `None` is the `*` of a game that goes on.
    Result(Option<GameResult>),
    /// The side to move gives up.
    Resignation,
    /// The words with which GoldToken's page goes on below the moves.
    PageEnd,
    /// The start of a tag. Nothing of it is consumed.
    Tag,
    /// One of `{};()`.
    Sign(char),
    Word(&'a str),
}

/// What follows a move number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Dots {
    None,
    One,
    /// As before a move of Black.
    Several,
}

/// How a record spells its points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Notation {
    Names,
    /// From 1 to 24 in reading order.
    Numbers,
    /// The first move will tell.
    Either,
}

pub(super) type Parsed<'a, T> = Option<(T, &'a str)>;

pub(super) fn next(text: &str, notation: Notation) -> Parsed<'_, Token<'_>> {
    let text = text.trim_start_matches(is_separator);
    let first = text.chars().next()?;
    if "{};()".contains(first) {
        return Some((Token::Sign(first), &text[1..]));
    }
    named_path(text, notation)
        .or_else(|| score(text).map(|(result, rest)| (Token::Result(result), rest)))
        .or_else(|| number_or_path(text, notation))
        .or_else(|| removal(text, notation).map(|(point, rest)| (Token::Removal(point), rest)))
        .or_else(|| tag::looks_like_tag(text).then_some((Token::Tag, text)))
        .or_else(|| nag(text))
        .or_else(|| phrase(text, notation))
        .or_else(|| Some(word(text)))
}

pub(super) fn tokens(mut text: &str, notation: Notation) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let (token, rest) = next(text, notation)?;
        text = if token == Token::Tag {
            &rest[1..]
        } else {
            rest
        };
        Some(token)
    })
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            ',' | '.' | '…' | ':' | '|' | '"' | '`' | '\u{200b}'..='\u{200f}'
        )
}

fn word(text: &str) -> (Token<'_>, &str) {
    let end = text.find(|c: char| c.is_whitespace() || ",{};()".contains(c));
    let (word, rest) = text.split_at(end.unwrap_or(text.len()));
    (Token::Word(word), rest)
}

fn integer(text: &str) -> Parsed<'_, u32> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn point(text: &str, notation: Notation) -> Parsed<'_, Point> {
    if notation == Notation::Numbers {
        let (number, rest) = integer(text)?;
        let index = usize::try_from(number).ok()?.checked_sub(1)?;
        return Some((*Point::READING_ORDER.get(index)?, rest));
    }
    let [b'a'..=b'g' | b'A'..=b'G', b'1'..=b'7', ..] = text.as_bytes() else {
        return None;
    };
    Some((text[..2].parse().ok()?, &text[2..]))
}

/// Whether a move may end before `rest`.
fn ends_move(rest: &str, notation: Notation) -> bool {
    !rest.starts_with(|c: char| c.is_alphanumeric() || DASHES.contains(&c))
        || removal_sign(rest).is_some_and(|rest| point(rest, notation).is_some())
}

fn path(text: &str, notation: Notation) -> Parsed<'_, Token<'_>> {
    let (first, rest) = point(text, notation)?;
    let link = rest.trim_start();
    let target = match link.strip_prefix(DASHES) {
        Some(arrow) => arrow.trim_start_matches(['-', '>']).trim_start(),
        None => words(link, &["to"]).unwrap_or(rest),
    };
    let (mv, rest) = match point(target, notation) {
        Some((to, rest)) => (Move::slide(first, to), rest),
        None => (Move::place(first), rest),
    };
    ends_move(rest, notation).then_some((Token::Path(mv, notation), rest))
}

fn named_path(text: &str, notation: Notation) -> Parsed<'_, Token<'_>> {
    (notation != Notation::Numbers).then(|| path(text, Notation::Names))?
}

fn removal_sign(text: &str) -> Option<&str> {
    let sign = text.strip_prefix('/').unwrap_or(text);
    let rest = sign.strip_prefix(['x', 'X', '×']).map(str::trim_start);
    rest.or_else(|| words(text, &["take", "takes"]))
}

fn removal(text: &str, notation: Notation) -> Parsed<'_, Point> {
    point(removal_sign(text)?, notation).filter(|(_, rest)| ends_move(rest, notation))
}

/// Digits are a move number, unless they have no dot and the record may number its points.
fn number_or_path(text: &str, notation: Notation) -> Parsed<'_, Token<'_>> {
    let (number, rest) = integer(text)?;
    let (dots, after) = dots(rest);
    if dots == Dots::None && notation != Notation::Names {
        return path(text, Notation::Numbers);
    }
    let stands_alone = dots != Dots::None || after.is_empty() || after.starts_with(is_separator);
    stands_alone.then_some((Token::Number(number, dots), after))
}

/// Reads what follows a move number, as in `1.`, `1)`, `1...` and `1. ...`.
fn dots(text: &str) -> (Dots, &str) {
    let after = text.trim_start_matches(['.', '…']);
    match &text[..text.len() - after.len()] {
        "" => (text.strip_prefix(')')).map_or((Dots::None, text), |after| (Dots::One, after)),
        "." if after_ellipsis(after).is_none() => (Dots::One, after),
        _ => (Dots::Several, after),
    }
}

/// What follows the dots that stand for a move of White which is left out.
pub(super) fn after_ellipsis(text: &str) -> Option<&str> {
    let text = text.trim_start();
    text.strip_prefix('…').or_else(|| text.strip_prefix(".."))
}

fn nag(text: &str) -> Parsed<'_, Token<'_>> {
    if let Some(digits) = text.strip_prefix('$') {
        let (number, rest) = integer(digits)?;
        return Some((Token::Nag(Nag(number.try_into().ok()?)), rest));
    }
    let mut glyphs = GLYPHS.into_iter();
    glyphs.find_map(|(glyph, nag)| Some((Token::Nag(nag), text.strip_prefix(glyph)?)))
}

/// Reads `1-0`, `0-1`, `1/2-1/2` or `*`.
fn score(text: &str) -> Parsed<'_, Option<GameResult>> {
    let (result, rest) = match text.strip_prefix('*') {
        Some(rest) => (None, rest),
        None => {
            let (white, rest) = half_points(text)?;
            let link = rest
                .trim_start()
                .strip_prefix(|c| c == ':' || DASHES.contains(&c));
            match (white, link.and_then(|rest| half_points(rest.trim_start()))) {
                (2, Some((0, rest))) => (Some(GameResult::Win(Side::White)), rest),
                (0, Some((2, rest))) => (Some(GameResult::Win(Side::Black)), rest),
                (1, Some((1, rest))) => (Some(GameResult::Draw), rest),
                (1, None) => (Some(GameResult::Draw), rest),
                _ => return None,
            }
        }
    };
    let goes_on = rest.starts_with(|c: char| c.is_alphanumeric() || "*/@".contains(c));
    (!goes_on).then_some((result, rest))
}

fn half_points(text: &str) -> Parsed<'_, u8> {
    let mut spellings = [("1/2", 1), ("½", 1), ("1", 2), ("0", 0)].into_iter();
    spellings.find_map(|(spelling, halves)| Some((halves, text.strip_prefix(spelling)?)))
}

/// Reads the words of GoldToken's table and of typed lists.
fn phrase(text: &str, notation: Notation) -> Parsed<'_, Token<'_>> {
    if let Some(rest) = words(text, &["place", "move", "fly"]) {
        return named_path(words(rest, &["to", "from"]).unwrap_or(rest), notation);
    } else if let Some(rest) = words(text, &["quick"]) {
        return Some((Token::PageEnd, words(rest, &["jump"])?));
    }
    let text = results::after_label(text).unwrap_or(text);
    (score(text).map(|(result, rest)| (Token::Result(result), rest)))
        .or_else(|| results::phrase(text))
}

/// What `text`, after an opening bracket, says of the result, if the bracket holds nothing else.
pub(super) fn result_in_brackets(text: &str) -> Parsed<'_, Token<'_>> {
    let (inside, after) = text.split_once(')')?;
    let (token, rest) = next(inside, Notation::Names)?;
    let is_result = matches!(token, Token::Result(Some(_)) | Token::Resignation);
    // Before more moves, it is a remark.
    (is_result && rest.trim().is_empty() && after.trim().is_empty()).then_some((token, after))
}
