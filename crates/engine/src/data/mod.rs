//! What Master has learnt from the solved game: its network, its book and one endgame.

pub mod book;
mod endgame;
mod index;
mod reader;

use std::sync::{Arc, LazyLock};

use merels_rules::{Position, Value};

use self::book::Book;
use self::endgame::ThreeAgainstThree;
pub use self::index::Index;
pub use self::reader::Reader;
use crate::knowledge::Learned;
use crate::network::{Network, Odds};
use crate::root::Root;

/// A file is these bytes, a byte for the format's version, and a zlib stream with its checksum.
pub const MAGIC: &[u8] = b"Merels Master";
/// The version that this release reads.
pub const VERSION: u8 = 1;
const MAX_CONTENT_BYTES: usize = 16 << 20;

/// Why bytes are not [`MasterData`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DataError {
    /// They do not begin as Master's data does.
    #[error("this is not Master's data")]
    OtherFile,
    /// They are in the format of this version, and belong to another release.
    #[error("Master's data has format version {0}, and this release reads version {VERSION}")]
    OtherVersion(u8),
    /// They are cut off, or do not match their checksum.
    #[error("Master's data is damaged or incomplete")]
    Damaged,
}

struct Contents {
    network: Network,
    endgame: ThreeAgainstThree,
    book: Book,
}

/// About a megabyte of knowledge that [`Master`](crate::Master) plays by. Clones share it.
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
    /// The data that comes with this crate. A program that never calls this, or
    /// [`Master::new`](crate::Master::new), does not carry it.
    pub fn built_in() -> MasterData {
        static DATA: LazyLock<MasterData> = LazyLock::new(|| {
            MasterData::from_bytes(include_bytes!("../../data/master.bin"))
                .expect("the built-in data is sound")
        });
        DATA.clone()
    }

    /// Reads the file `data/master.bin` of this crate, wherever it has come from.
    ///
    /// # Errors
    ///
    /// If it is another file, of another version, or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<MasterData, DataError> {
        let stream = match bytes.strip_prefix(MAGIC).ok_or(DataError::OtherFile)? {
            [VERSION, stream @ ..] => stream,
            [version, ..] => return Err(DataError::OtherVersion(*version)),
            [] => return Err(DataError::Damaged),
        };
        let content =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(stream, MAX_CONTENT_BYTES);
        let contents = content.ok().and_then(|content| {
            let reader = &mut Reader(&content);
            let (network, endgame) = (Network::read(reader)?, ThreeAgainstThree::read(reader)?);
            Some(Contents {
                network,
                endgame,
                book: Book::read(reader)?,
            })
            .filter(|_| reader.0.is_empty())
        });
        contents
            .map(Arc::new)
            .map(MasterData)
            .ok_or(DataError::Damaged)
    }

    /// The proven value of `position`, if the game is over, it is in the book of early positions,
    /// or both sides fly.
    pub fn value(&self, position: &Position) -> Option<Value> {
        Learned::new(self, &Root::from(position)).value(position)
    }

    /// The value of an early position. The book asks for the network's `odds`, and corrects them.
    pub(crate) fn book_value(
        &self,
        position: &Position,
        odds: impl FnOnce(&Position) -> Odds,
    ) -> Option<Value> {
        self.0.book.value(position, odds)
    }

    /// Where both sides fly, the moves to the end: odd for a win, even for a loss, 0 for a draw.
    #[inline]
    pub(crate) fn plies_to_end(&self, position: &Position) -> Option<u8> {
        self.0.endgame.plies(position)
    }

    pub(crate) fn network(&self) -> &Network {
        &self.0.network
    }
}
