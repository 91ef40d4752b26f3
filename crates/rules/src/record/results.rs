//! How a game's result is said in words, in each of the app's languages.

use super::GameResult;
use super::token::{Parsed, Token};
use crate::{BySide, Side};

/// The app calls the sides by the colours of their men, which the player chooses.
const SIDES: BySide<&[&str]> = BySide {
    white: &["white", "blue", "weiß", "weiss", "blau"],
    black: &["black", "amber", "schwarz", "orange"],
};
const WINS: &[&str] = &[
    "win",
    "wins",
    "won",
    "has won",
    "gewinnt",
    "gewann",
    "siegt",
    "hat gewonnen",
];
const LOSES: &[&str] = &[
    "lose",
    "loses",
    "lost",
    "has lost",
    "verliert",
    "verlor",
    "hat verloren",
];
const RESIGNS: &[&str] = &[
    "resign",
    "resigns",
    "resigned",
    "has resigned",
    "gives up",
    "gave up",
    "resignation",
    "gibt auf",
    "gab auf",
    "hat aufgegeben",
    "aufgegeben",
    "aufgabe",
];
const DRAW: &[&str] = &[
    "draw agreed",
    "draw",
    "drawn",
    "remis vereinbart",
    "remis",
    "unentschieden",
];
/// What may follow a result, to give its reason.
const BECAUSE: &[&str] = &["by", "on", "durch", "auf", "wegen"];
const LABELS: &[&str] = &["result", "ergebnis"];

pub(super) fn phrase(text: &str) -> Parsed<'_, Token<'_>> {
    let (token, rest) = sentence(text)?;
    // "Draw against Anna" is a title.
    let goes_on = rest.starts_with(char::is_alphabetic) && words(rest, BECAUSE).is_none();
    (!goes_on).then_some((token, rest))
}

/// What follows `Result:`.
pub(super) fn after_label(text: &str) -> Option<&str> {
    Some(words(text, LABELS)?.strip_prefix(':')?.trim_start())
}

fn sentence(text: &str) -> Parsed<'_, Token<'_>> {
    let result = |result| Token::Result(Some(result));
    let mut sides = Side::ALL.into_iter();
    let Some((side, verb)) = sides.find_map(|side| Some((side, words(text, SIDES[side])?))) else {
        let draw = words(text, DRAW).map(|rest| (result(GameResult::Draw), rest));
        return draw.or_else(|| Some((Token::Resignation, words(text, RESIGNS)?)));
    };
    if let Some(rest) = words(verb, WINS) {
        return Some((result(GameResult::Win(side)), rest));
    }
    let rest = words(verb, RESIGNS).or_else(|| words(verb, LOSES))?;
    Some((result(GameResult::Win(!side)), rest))
}

/// Passes the first of `phrases` that `text` begins with, in any letter case, and the spaces after it.
pub(super) fn words<'a>(text: &'a str, phrases: &[&str]) -> Option<&'a str> {
    let word = |text: &'a str, word: &str| {
        let rest = text.trim_start_matches(char::is_alphabetic);
        let letters = text[..text.len() - rest.len()].chars();
        (letters.flat_map(char::to_lowercase).eq(word.chars())).then(|| rest.trim_start())
    };
    phrases
        .iter()
        .find_map(|phrase| phrase.split(' ').try_fold(text, word))
}
