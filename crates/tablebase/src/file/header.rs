//! The first bytes of a file, which say what it holds.

use std::fmt;

use super::distances::BLOCKS_IN_PAGE;
use crate::index::{Material, Table, TableKind};
use crate::{DrawRule, ErrorKind};

const MAGIC: &[u8; 8] = b"MERELSTB";
const VERSION: u16 = 1;

/// Which of a table's two files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Content {
    Values,
    Distances,
}

/// One file of a folder, written as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct FileId {
    pub table: Table,
    pub content: Content,
}

impl FileId {
    pub fn values(table: Table) -> FileId {
        let content = Content::Values;
        FileId { table, content }
    }

    pub fn distances(table: Table) -> FileId {
        let content = Content::Distances;
        FileId { table, content }
    }

    /// The files of one table: while men are in hand there are no distances.
    pub fn of(table: Table) -> impl Iterator<Item = FileId> {
        let distances = (!table.material.is_placing()).then(|| FileId::distances(table));
        [FileId::values(table)].into_iter().chain(distances)
    }

    pub fn all() -> impl Iterator<Item = FileId> {
        let tables = Material::all().flat_map(|material| TableKind::ALL.map(|c| material.table(c)));
        tables.flat_map(FileId::of)
    }

    pub fn blocks(self) -> usize {
        let pages = self.table.layout().pages.len();
        match self.content {
            Content::Values => pages,
            Content::Distances => pages * BLOCKS_IN_PAGE,
        }
    }

    fn bytes(self) -> [u8; 6] {
        let Table { material, kind } = self.table;
        let Material { mover, other } = material;
        let (kind, content) = (kind as u8, self.content as u8);
        [
            mover.board,
            mover.hand,
            other.board,
            other.hand,
            kind,
            content,
        ]
    }
}

impl fmt::Display for FileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.content {
            Content::Values => write!(f, "{}.values", self.table),
            Content::Distances => write!(f, "{}.distances", self.table),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub id: FileId,
    pub rule: DrawRule,
    /// The greatest distance in the table; 0 while men are in hand.
    pub longest: u8,
    /// The size of the whole file.
    pub length: u64,
}

impl Header {
    pub const SIZE: usize = 32;

    pub fn encode(&self) -> [u8; Header::SIZE] {
        let mut bytes = [0; Header::SIZE];
        bytes[..8].copy_from_slice(MAGIC);
        bytes[8..10].copy_from_slice(&VERSION.to_le_bytes());
        bytes[10..16].copy_from_slice(&self.id.bytes());
        bytes[16] = self.rule.limit().unwrap_or(0);
        bytes[17] = self.longest;
        bytes[20..28].copy_from_slice(&self.length.to_le_bytes());
        let checksum = crc32fast::hash(&bytes[..28]);
        bytes[28..].copy_from_slice(&checksum.to_le_bytes());
        bytes
    }

    /// Reads the header of the file that is named as `id`.
    pub fn decode(bytes: &[u8; Header::SIZE], id: FileId) -> Result<Header, ErrorKind> {
        if !bytes.starts_with(MAGIC) {
            return Err(ErrorKind::damaged("it does not begin as a table does"));
        }
        // The version comes first, because a later one may keep its checksum elsewhere.
        let version = u16::from_le_bytes([bytes[8], bytes[9]]);
        if version > VERSION {
            return Err(ErrorKind::LaterVersion(version));
        }
        if bytes[28..] != crc32fast::hash(&bytes[..28]).to_le_bytes() {
            return Err(ErrorKind::damaged("the header fails its checksum"));
        }
        let header = Header {
            id,
            rule: if bytes[16] == 0 {
                DrawRule::None
            } else {
                DrawRule::Forty
            },
            longest: bytes[17],
            length: u64::from_le_bytes(std::array::from_fn(|at| bytes[20 + at])),
        };
        if header.encode() != *bytes {
            return Err(ErrorKind::damaged(
                "the header does not fit the file's name",
            ));
        }
        Ok(header)
    }

    /// The checksum of a block. It covers the header and the block's number too, so that a sound
    /// block in the wrong place or the wrong file fails it.
    pub fn checksum(&self, block: usize, data: &[u8]) -> [u8; 4] {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(&self.encode()[..28]);
        hasher.update(&(block as u32).to_le_bytes());
        hasher.update(data);
        hasher.finalize().to_le_bytes()
    }
}
