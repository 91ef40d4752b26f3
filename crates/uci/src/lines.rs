//! Lines of text from another program, which may send anything.

use std::io::{self, BufRead, Read};

/// Ten times the longest standard game.
pub const MAX_LINE_BYTES: usize = 64 << 10;

/// The next line without its margins, or `None` at the end of the input.
///
/// A line that is too long or not UTF-8 is an error of the kind `InvalidData`, and the next call
/// reads the line after it.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let invalid = |fault: String| io::Error::new(io::ErrorKind::InvalidData, fault);
    let mut bytes = Vec::new();
    let mut bounded = input.by_ref().take(MAX_LINE_BYTES as u64 + 1);
    if bounded.read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Err(invalid(format!(
            "the line is longer than {MAX_LINE_BYTES} bytes"
        )));
    }
    let line = String::from_utf8(bytes).map_err(|_| invalid("the line is not UTF-8".into()))?;
    Ok(Some(line.trim_start_matches('\u{feff}').trim().to_owned()))
}

/// The start of `text` in backticks, safe to print within one line.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    let rest = if start.len() < text.len() { "…" } else { "" };
    format!("`{}{rest}`", start.escape_debug())
}
