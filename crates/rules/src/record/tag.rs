//! The tags of PGN.

use super::names::normalised;

/// Tags that follow from the game and its result.
pub(super) const DERIVED: [&str; 4] = ["FEN", "SetUp", "Result", "Rules"];

/// PGN's roster, less `Result`, and the tag that keeps other programs from assuming other rules.
pub(super) const ALWAYS_WRITTEN: [&str; 7] = [
    "Event", "Site", "Date", "Round", "White", "Black", "Variant",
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
            || is_among(name, &["FEN", "SetUp", "Result"])
            || is_among(name, &ALWAYS_WRITTEN)
            || is_among(name, &["GameType"])
            // Alone in its brackets it is a link on a copied page.
            || is_among(name, &["Rules"]) && !rest.starts_with(']')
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

pub(super) fn is_blank(value: &str) -> bool {
    matches!(value, "" | "?" | "-")
}

/// Whether the tag marks a record of PlayOK, where morris is game 70.
pub(super) fn is_playok(name: &str, value: &str) -> bool {
    is_among(name, &["GameType"]) && value.split(',').next() == Some("70")
        || is_among(name, &["Site"]) && normalised(value).contains("playok")
}
