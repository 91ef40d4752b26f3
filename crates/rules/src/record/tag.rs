//! The tags of PGN, and the names of variants.

use super::EditError;
use crate::excerpt::excerpt;

pub(super) const STANDARD_VARIANT: &str = "Nine Men's Morris";

/// Tags that follow from the game and its result.
pub(super) const DERIVED: [&str; 3] = ["FEN", "SetUp", "Result"];

/// PGN's roster, less `Result`, and the tag that keeps other programs from assuming other rules.
pub(super) const ALWAYS_WRITTEN: [&str; 7] = [
    "Event", "Site", "Date", "Round", "White", "Black", "Variant",
];

/// Names of our game, as [`normalised`] leaves them.
const STANDARD_NAMES: &str = "ninemensmorris ninemenmorris 9mensmorris 9menmorris 9mm standard9mm \
    standard normal fromposition morris merels mill mills mhle muhle muehle";

/// Other games on this board or one like it, by the simplified words that name them in a title.
const OTHER_GAMES: [(&str, &str); 9] = [
    ("twelvemen", "Twelve Men's Morris"),
    ("12mens", "Twelve Men's Morris"),
    ("tenmensmorris", "Ten Men's Morris"),
    ("sixmensmorris", "Six Men's Morris"),
    ("threemensmorris", "Three Men's Morris"),
    ("laskermorris", "Lasker Morris"),
    ("laskermhle", "Lasker Morris"),
    ("morabaraba", "Morabaraba"),
    ("russianmill", "Russian Mill"),
];

/// Word processors curl quotation marks.
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

#[derive(Debug)]
pub(super) struct Tag<'a> {
    pub(super) name: &'a str,
    pub(super) value: String,
}

pub(super) fn is_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(is_name_character)
}

fn is_name_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

pub(super) fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|other| other.eq_ignore_ascii_case(name))
}

/// Splits the name from what follows it.
fn name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let rest = text.trim_start_matches(is_name_character);
    Some((&text[..text.len() - rest.len()], rest.trim_start()))
}

/// Whether `text` begins with what was meant as a tag, unlike the `[Home]` of a copied page.
pub(super) fn looks_like_tag(text: &str) -> bool {
    name(text).is_some_and(|(name, rest)| {
        rest.starts_with(QUOTES)
            || is_among(name, &DERIVED)
            || is_among(name, &ALWAYS_WRITTEN)
            || is_among(name, &["GameType"])
    })
}

/// Reads `[Name "value"]`, and returns what follows it too.
pub(super) fn parse(text: &str) -> Option<(Tag<'_>, &str)> {
    let (name, rest) = name(text).filter(|(name, _)| !name.is_empty())?;
    let closing = if rest.starts_with('"') {
        &QUOTES[..1]
    } else {
        &QUOTES
    };
    let mut characters = rest.strip_prefix(QUOTES)?.chars();
    let mut value = String::new();
    loop {
        let character = characters.next()?;
        let rest = characters.as_str();
        if character == '\\' && rest.starts_with(['"', '\\']) {
            value.extend(characters.next());
        } else if closing.contains(&character)
            // Many programs do not escape, so a quotation mark ends a value only before `]`.
            && let Some(rest) = rest.trim_start().strip_prefix(']')
        {
            return Some((Tag { name, value }, rest));
        } else {
            value.push(character);
        }
    }
}

/// Refuses a tag which says that the record is of another game.
pub(super) fn check_variant(name: &str, value: &str) -> Result<(), EditError> {
    let shown = || excerpt(value).replace("\\'", "'");
    if matches!(value, "" | "?" | "-") {
        Ok(())
    } else if is_among(name, &["Variant"]) && !is_standard_name(value) {
        Err(EditError::Variant(shown()))
    } else if is_among(name, &["GameType"]) && !is_playok(name, value) && !is_standard_name(value) {
        Err(EditError::Variant(format!("GameType {}", shown())))
    } else {
        Ok(())
    }
}

fn is_standard_name(name: &str) -> bool {
    let name = normalised(name);
    STANDARD_NAMES.split(' ').any(|ours| ours == name)
}

/// Whether the tag marks a record of PlayOK, where morris is game 70.
pub(super) fn is_playok(name: &str, value: &str) -> bool {
    is_among(name, &["GameType"]) && value.split(',').next() == Some("70")
        || is_among(name, &["Site"]) && normalised(value).contains("playok")
}

/// The game that a title names, if it names one.
pub(super) fn variant_in(title: &str) -> Option<&'static str> {
    let title = normalised(title);
    if title.contains("ninemen") || title.contains("9men") {
        return Some(STANDARD_VARIANT);
    }
    let other = OTHER_GAMES.iter().find(|game| title.contains(game.0));
    other.map(|game| game.1)
}

fn normalised(text: &str) -> String {
    let kept = text.chars().filter(char::is_ascii_alphanumeric);
    kept.map(|c| c.to_ascii_lowercase()).collect()
}
