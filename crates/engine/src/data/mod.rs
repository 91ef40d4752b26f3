//! What Master has learnt from a solved game: its network, its book, its exceptions and one endgame.

pub mod book;
pub(crate) mod built_in;
mod endgame;
mod exceptions;
mod index;
mod reader;

use std::sync::Arc;

use merels_rules::{Morris, Position, Rules, Value, Variant};

use self::book::Book;
use self::endgame::ThreeAgainstThree;
pub use self::exceptions::Exceptions;
pub use self::index::Index;
pub use self::reader::Reader;
use crate::knowledge::Learned;
use crate::network::{Encoding, Network};
use crate::root::Root;

/// A file is these bytes, a byte for the format's version, and a zlib stream with its checksum.
pub const MAGIC: &[u8] = b"Merels Master";
/// The newest version that this release reads. Version 1 names no game, and is of the standard one.
pub const VERSION: u8 = 2;
/// The first byte of the stream is the game's place here. The second is 1 if the network was trained
/// on upright positions alone, and 0 if on all mirror images.
pub const GAMES: [Variant; 3] = [Variant::Standard, Variant::Lasker, Variant::Twelve];
const MAX_CONTENT_BYTES: usize = 16 << 20;

/// Why bytes are not [`MasterData`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DataError {
    /// They do not begin as Master's data does.
    #[error("this is not Master's data")]
    OtherFile,
    /// They are in the format of this version, and belong to another release.
    #[error("Master's data has format version {0}, and this release reads versions 1 to {VERSION}")]
    OtherVersion(u8),
    /// They are cut off, or do not match their checksum.
    #[error("Master's data is damaged or incomplete")]
    Damaged,
}

struct Contents {
    network: Network,
    endgame: ThreeAgainstThree,
    book: Book,
    exceptions: Exceptions,
}

/// Up to two megabytes of knowledge of one game, that [`Master`](crate::Master) plays by. Clones
/// share it.
///
/// ```
/// use merels_engine::MasterData;
/// use merels_rules::{Position, Value};
///
/// assert_eq!(MasterData::built_in().value(&Position::START), Some(Value::Draw));
/// assert!(MasterData::from_bytes(b"<!doctype html>").is_err());
/// ```
#[derive(Clone)]
pub struct MasterData(Arc<Contents>);

impl MasterData {
    /// The standard game's data, which comes with this crate. A program that never calls this, or
    /// [`Master::new`](crate::Master::new), carries no data.
    pub fn built_in() -> MasterData {
        built_in::STANDARD.clone()
    }

    /// Reads a file of this crate's folder `data`, wherever it has come from.
    ///
    /// # Errors
    ///
    /// If it is another file, of another version, or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<MasterData, DataError> {
        let (version, stream) = match bytes.strip_prefix(MAGIC).ok_or(DataError::OtherFile)? {
            [version @ 1..=VERSION, stream @ ..] => (*version, stream),
            [version, ..] => return Err(DataError::OtherVersion(*version)),
            [] => return Err(DataError::Damaged),
        };
        let content =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(stream, MAX_CONTENT_BYTES);
        let contents = content.ok().and_then(|content| {
            let reader = &mut Reader(&content);
            let (game, upright) = match version {
                1 => (0, false),
                _ => (
                    reader.byte()?,
                    reader.byte().filter(|&flag| flag <= 1)? == 1,
                ),
            };
            let encoding = Encoding::of(*GAMES.get(usize::from(game))?);
            Some(Contents {
                network: Network::read(encoding, upright, reader)?,
                endgame: ThreeAgainstThree::read(reader)?,
                book: Book::read(reader)?,
                exceptions: Exceptions::read(reader)?,
            })
            .filter(|_| reader.0.is_empty())
        });
        contents
            .map(Arc::new)
            .map(MasterData)
            .ok_or(DataError::Damaged)
    }

    /// The proven value of `position`, if the game is over, it is in the book of early positions
    /// or one of the exceptions after them, or both sides fly.
    pub fn value(&self, position: &Position) -> Option<Value> {
        Learned::new(self, &Root::from(position)).value(position)
    }

    /// The rules that it was trained under.
    pub(crate) fn rules(&self) -> Rules {
        Rules::of(self.0.network.encoding.variant)
    }

    /// The value of an early position under its own rules.
    pub(crate) fn book_value(&self, position: &impl Morris) -> Option<Value> {
        (self.0.book.value(position, self.network())).or_else(|| self.0.exceptions.value(position))
    }

    /// Where both sides fly, the moves to the end: odd for a win, even for a loss, 0 for a draw.
    #[inline]
    pub(crate) fn plies_to_end(&self, position: &impl Morris) -> u8 {
        self.0.endgame.plies(position)
    }

    pub(crate) fn network(&self) -> &Network {
        &self.0.network
    }
}

/// What the book of `data` says of a position under its own rules.
#[cfg(feature = "training")]
pub fn book_value(data: &MasterData, position: &impl Morris) -> Option<Value> {
    data.book_value(position)
}

/// The network of `data`.
#[cfg(feature = "training")]
pub fn network(data: &MasterData) -> &Network {
    data.network()
}

/// The exceptions of `data`.
#[cfg(feature = "training")]
pub fn exceptions(data: &MasterData) -> &Exceptions {
    &data.0.exceptions
}
