//! What chats, forums and East Asian keyboards do to a record's text.

use std::borrow::Cow;

use super::free_text;

/// How far the full-width forms lie from the ASCII characters that they stand for.
const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;

/// Whether the line only opens or closes a block of code, as ` ```pgn ` and `[/code]` do.
pub(super) fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']);
    let tag = line.strip_prefix('[').and_then(|tag| tag.strip_suffix(']'));
    line.len() - language.len() >= 3
        && language.trim().chars().all(char::is_alphanumeric)
        && !free_text::begins_moves(language)
        || tag
            .is_some_and(|tag| super::tag::is_among(tag.trim_start_matches('/'), &["code", "pgn"]))
}

/// Turns full-width signs, digits and letters into ASCII, but not within comments and tags' values,
/// where they are somebody's words.
#[derive(Debug, Default)]
pub(super) struct Narrower {
    /// Whether the open comment began with `｛`, and so may end with `｝`.
    wide_comment: bool,
}

impl Narrower {
    pub(super) fn narrow<'a>(&mut self, line: &'a str, mut in_comment: bool) -> Cow<'a, str> {
        if line.is_ascii() {
            self.wide_comment &= !line.contains('}');
            return line.into();
        }
        let is_tag = line.trim_start().starts_with(['[', '［']);
        let (mut in_value, mut after_semicolon) = (false, false);
        let narrow = |original: char| {
            let character = narrowed(original);
            let is_kept = match character {
                _ if after_semicolon => true,
                '}' if in_comment && (original == '}' || self.wide_comment) => {
                    (in_comment, self.wide_comment) = (false, false);
                    false
                }
                _ if in_comment => true,
                '"' | '“' | '”' | '„' if is_tag => {
                    in_value = !in_value;
                    false
                }
                _ if in_value => true,
                '{' => {
                    (in_comment, self.wide_comment) = (true, original != '{');
                    false
                }
                _ => {
                    after_semicolon = original == ';';
                    false
                }
            };
            if is_kept { original } else { character }
        };
        line.chars().map(narrow).collect::<String>().into()
    }
}

fn narrowed(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH).unwrap_or(character),
        '。' => '.',
        '、' => ',',
        '【' | '〔' => '(',
        '】' | '〕' => ')',
        _ => character,
    }
}
