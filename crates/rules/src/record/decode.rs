//! Bytes to characters, in an encoding that nobody has named.

use arrayvec::ArrayVec;

/// Windows-1252 from 0x80 to 0x9F. Latin-1 has unused control codes there, and is otherwise alike.
const WINDOWS_1252: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// UTF-8, in which any byte that is not UTF-8 is read as Windows-1252. That also reads files
    /// that were joined from parts in both.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

/// Gives the same characters however the bytes are split. A byte-order mark is among them.
#[derive(Debug, Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    /// The start of a character.
    waiting: ArrayVec<u8, 4>,
}

impl Decoder {
    #[inline]
    pub(super) fn push(&mut self, byte: u8, emit: &mut impl FnMut(char)) {
        if byte.is_ascii()
            && self.waiting.is_empty()
            && matches!(self.encoding, Some(Encoding::Bytes))
        {
            return emit(byte.into());
        }
        self.waiting.push(byte);
        if self.encoding.is_none() && self.waiting.is_full() {
            self.encoding = Some(detect(&self.waiting));
        }
        if let Some(encoding) = self.encoding {
            self.drain(encoding, false, emit);
        }
    }

    pub(super) fn finish(&mut self, emit: &mut impl FnMut(char)) {
        let encoding = self.encoding.unwrap_or_else(|| detect(&self.waiting));
        self.drain(encoding, true, emit);
    }

    fn drain(&mut self, encoding: Encoding, at_end: bool, emit: &mut impl FnMut(char)) {
        while let Some(&first) = self.waiting.first() {
            let (whole, instead) = match encoding {
                Encoding::Bytes => (utf8(&self.waiting), (windows_1252(first), 1)),
                Encoding::Utf16(unit) => (
                    utf16(&self.waiting, unit),
                    (char::REPLACEMENT_CHARACTER, self.waiting.len().min(2)),
                ),
            };
            let (character, length) = match whole {
                Start::Whole(character, length) => (character, length),
                Start::Partial if !at_end => return,
                Start::Partial | Start::Invalid => instead,
            };
            emit(character);
            self.waiting.drain(..length);
        }
    }
}

/// What some bytes begin with.
enum Start {
    Whole(char, usize),
    Partial,
    Invalid,
}

/// Without a byte-order mark, UTF-16 shows by the zero half of an ASCII character.
fn detect(first: &[u8]) -> Encoding {
    match first {
        [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, _, ..] | [_, _, 0, _] => Encoding::Utf16(u16::from_be_bytes),
        [_, 0, ..] | [_, _, _, 0] => Encoding::Utf16(u16::from_le_bytes),
        _ => Encoding::Bytes,
    }
}

fn utf8(bytes: &[u8]) -> Start {
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    match (valid.chars().next(), str::from_utf8(bytes)) {
        (Some(character), _) => Start::Whole(character, character.len_utf8()),
        (None, Err(error)) if error.error_len().is_none() => Start::Partial,
        (None, _) => Start::Invalid,
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Start {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    match char::decode_utf16(units).next() {
        Some(Ok(character)) => Start::Whole(character, 2 * character.len_utf16()),
        _ if bytes.len() < 4 => Start::Partial,
        _ => Start::Invalid,
    }
}

fn windows_1252(byte: u8) -> char {
    let special = byte.checked_sub(0x80);
    let special = special.and_then(|index| WINDOWS_1252.chars().nth(index.into()));
    special.unwrap_or(byte.into())
}
