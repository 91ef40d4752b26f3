//! The exact value of every early position, stored as corrections to the network's guesses.
//!
//! The network is right about most positions, so the corrections take a fraction of the bytes that
//! the values would. Since the book holds every sound move, Master's openings stay varied.

use merels_rules::{Bitboard, Morris, Value};

use super::{Index, Reader};
use crate::network::{Network, Odds, placed};

/// In the stream of corrections, this byte skips [`LONGEST_GAP`] positions.
pub const SKIP: u8 = 2 * LONGEST_GAP as u8;
/// Any other byte is twice a gap below this, plus the correction after the gap, minus one.
pub const LONGEST_GAP: usize = 127;

/// The positions after so many placements, with so many men on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The placements made.
    pub placed: u8,
    /// The men of the side to move.
    pub ours: usize,
    /// The men of the other side.
    pub theirs: usize,
}

impl Chapter {
    /// The chapters of a book of so many `placements`, in its order: no man lost, or one.
    pub fn all(placements: u8) -> impl Iterator<Item = Chapter> {
        (0..=placements).flat_map(|placed| {
            let (ours, theirs) = (usize::from(placed / 2), usize::from(placed.div_ceil(2)));
            let counts = [
                Some((ours, theirs)),
                (theirs >= 3).then(|| (ours - 1, theirs)),
                (ours >= 3).then(|| (ours, theirs - 1)),
            ];
            counts
                .into_iter()
                .flatten()
                .map(move |(ours, theirs)| Chapter {
                    placed,
                    ours,
                    theirs,
                })
        })
    }

    /// False where a man is missing and no mill on the board can have taken it.
    pub fn holds(self, position: &impl Morris) -> bool {
        let has_mill = |men: Bitboard| !position.board().in_mills(men).is_empty();
        self.ours + self.theirs == usize::from(self.placed)
            || has_mill(position.ours())
            || has_mill(position.theirs())
    }
}

/// The likeliest value: 0 for a loss, 1 for a draw and 2 for a win. A correction is added modulo 3.
pub fn guess(odds: Odds) -> u8 {
    match odds.win.max(odds.loss) {
        ..=0 => 1,
        likelier if likelier == odds.win => 2,
        _ => 0,
    }
}

struct Corrections {
    chapter: Chapter,
    index: Index,
    /// Two bits for each position.
    packed: Vec<u8>,
}

pub(super) struct Book(Vec<Corrections>);

impl Book {
    /// No more fit an [`Index`].
    const MAX_PLACEMENTS: u8 = 10;

    /// Reads the number of placements, then each chapter's corrections up to a gap past its end.
    pub fn read(reader: &mut Reader) -> Option<Book> {
        let placements = reader
            .byte()
            .filter(|&count| count <= Book::MAX_PLACEMENTS)?;
        let read_chapter = |chapter: Chapter| {
            let index = Index::new(chapter.ours, chapter.theirs);
            let mut packed = vec![0; index.size().div_ceil(4)];
            let mut at = 0;
            while at < index.size() {
                let byte = reader.byte()?;
                at += usize::from(byte / 2);
                if byte != SKIP {
                    *packed.get_mut(at / 4)? |= (byte % 2 + 1) << (at % 4 * 2);
                    at += 1;
                }
            }
            Some(Corrections {
                chapter,
                index,
                packed,
            })
        };
        Chapter::all(placements)
            .map(read_chapter)
            .collect::<Option<_>>()
            .map(Book)
    }

    pub fn value(&self, position: &impl Morris, network: &Network) -> Option<Value> {
        // In Lasker Morris a slide leaves the book.
        let (turn, placed) = (position.turn(), placed(position));
        if position.quiet() > 0 || position.hand(turn) != position.hand(!turn) + placed % 2 {
            return None;
        }
        let (ours, theirs) = (position.ours(), position.theirs());
        let chapter = Chapter {
            placed,
            ours: ours.count() as usize,
            theirs: theirs.count() as usize,
        };
        let corrections = self
            .0
            .iter()
            .find(|held| held.chapter == chapter && chapter.holds(position))?;
        let position = position.canonical().0;
        let at = corrections.index.number(&position);
        let correction = corrections.packed[at / 4] >> (at % 4 * 2) & 3;
        let value = (guess(network.odds(&position)) + correction) % 3;
        Some([Value::Loss, Value::Draw, Value::Win][usize::from(value)])
    }
}
