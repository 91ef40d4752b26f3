//! Bytes to text, in an encoding that nobody has named.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// So many bytes at the start of the input decide its encoding.
const PREFIX_BYTES: usize = 4;

/// Gives the same text however the bytes are split. A byte-order mark is part of it.
#[derive(Debug, Default)]
pub(super) struct Decoder {
    mode: Mode,
    /// Bytes that cannot be read before more have come.
    pending: Vec<u8>,
}

#[derive(Debug, Default)]
enum Mode {
    #[default]
    Undecided,
    /// Whatever is not UTF-8 is Windows-1252. That also reads files joined from parts in both.
    Utf8,
    Utf16(encoding_rs::Decoder),
}

impl Decoder {
    /// The text that `bytes` complete. `last` says that no more will come.
    pub(super) fn decode(&mut self, bytes: &[u8], last: bool) -> String {
        self.pending.extend_from_slice(bytes);
        if matches!(self.mode, Mode::Undecided) && (last || self.pending.len() >= PREFIX_BYTES) {
            self.mode = match utf16_order(&self.pending) {
                Some(order) => Mode::Utf16(order.new_decoder_without_bom_handling()),
                None => Mode::Utf8,
            };
        }
        match &mut self.mode {
            Mode::Undecided => String::new(),
            Mode::Utf8 => take_utf8(&mut self.pending, last),
            Mode::Utf16(decoder) => take_utf16(decoder, &mut self.pending, last),
        }
    }
}

/// Without a byte-order mark, UTF-16 shows by the zero half of an ASCII character.
fn utf16_order(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xFF, 0xFE, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, _, ..] | [_, _, 0, _, ..] => Some(UTF_16BE),
        [_, 0, ..] | [_, _, _, 0, ..] => Some(UTF_16LE),
        _ => None,
    }
}

/// Leaves in `bytes` what may be the start of a character.
fn take_utf8(bytes: &mut Vec<u8>, last: bool) -> String {
    let (mut text, mut read) = (String::with_capacity(bytes.len()), 0);
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        read += chunk.valid().len();
        if !last && read + chunk.invalid().len() == bytes.len() {
            break;
        }
        read += chunk.invalid().len();
        let (legacy, _) = WINDOWS_1252.decode_without_bom_handling(chunk.invalid());
        // The five bytes that Windows-1252 leaves unused come out as control codes.
        text.push_str(&legacy.replace(char::is_control, "\u{fffd}"));
    }
    bytes.drain(..read);
    text
}

/// Leaves in `bytes` the first half of a code unit.
fn take_utf16(decoder: &mut encoding_rs::Decoder, bytes: &mut Vec<u8>, last: bool) -> String {
    let whole = bytes.len() / 2 * 2;
    let room = decoder.max_utf8_buffer_length(whole);
    let mut text = String::with_capacity(room.expect("a chunk is short"));
    let (_, read, _) = decoder.decode_to_string(&bytes[..whole], &mut text, last);
    bytes.drain(..read);
    if last && !bytes.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    text
}
