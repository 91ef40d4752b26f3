//! Won and lost positions past the book that games are likely to meet, and the network to misjudge.

use merels_rules::{Morris, Value};

use super::Reader;

/// Each is a position's key above a byte that is 1 if the side to move wins. They rise.
pub struct Exceptions(Vec<u64>);

impl Exceptions {
    /// `None` for a position that cannot be one: a draw, or one with a quiet count.
    #[cfg(feature = "training")]
    pub fn entry(position: &impl Morris, value: Value) -> Option<u64> {
        let key = key(position).filter(|_| value != Value::Draw)?;
        Some(key << 8 | u64::from(value == Value::Win))
    }

    /// The bits in which each entry differs from the last: all the lowest bytes first, then the next.
    #[cfg(feature = "training")]
    pub fn write(mut entries: Vec<u64>) -> Vec<u8> {
        entries.sort_unstable();
        let before = || std::iter::once(&0).chain(&entries);
        let changes = || entries.iter().zip(before()).map(|(now, last)| now ^ last);
        let plane = |byte| changes().map(move |change| change.to_le_bytes()[byte]);
        (0..8).flat_map(plane).collect()
    }

    /// How many bytes of the stream they take.
    #[cfg(feature = "training")]
    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    /// Reads to the end of the stream.
    pub(super) fn read(reader: &mut Reader) -> Option<Exceptions> {
        let count = reader.0.len() / 8;
        let planes = reader.bytes(8 * count)?;
        let mut entry = 0;
        let next = |at| {
            entry ^= u64::from_le_bytes(std::array::from_fn(|byte| planes[byte * count + at]));
            entry
        };
        Some(Exceptions((0..count).map(next).collect())).filter(|read| read.0.is_sorted())
    }

    pub(super) fn value(&self, position: &impl Morris) -> Option<Value> {
        let found = (self.0).binary_search_by_key(&key(position)?, |entry| entry >> 8);
        match self.0[found.ok()?] & 1 {
            0 => Some(Value::Loss),
            _ => Some(Value::Win),
        }
    }
}

/// The hands, then the men, of the canonical image.
fn key(position: &impl Morris) -> Option<u64> {
    let image = (position.quiet() == 0).then(|| position.canonical().0)?;
    let hands = image.hand(image.turn()) << 4 | image.hand(!image.turn());
    let [ours, theirs] = [image.ours(), image.theirs()].map(|men| u64::from(men.bits()));
    Some(u64::from(hands) << 48 | theirs << 24 | ours)
}
