//! Quoting rejected text in error messages.

const MAX_CHARS: usize = 40;

/// The start of `text`, with anything unprintable escaped so that it is safe in a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    let mut shown: String = text
        .chars()
        .take(MAX_CHARS)
        .flat_map(char::escape_debug)
        .collect();
    if text.chars().nth(MAX_CHARS).is_some() {
        shown.push('…');
    }
    shown
}
