//! Reading from a source of bytes.

use std::io::{self, Read};
use std::iter::FusedIterator;
use std::str::FromStr;
use std::vec;

use super::parser::CHUNK_BYTES;
use super::{Error, ErrorKind, VariantParser, VariantRecord};

/// Iterates over the games in a text or in the bytes of a file. It gives at least one item.
///
/// ```
/// let games = merels_rules::record::read_variants("1. d2 d6 1-0  1. a7 g1 0-1");
/// assert_eq!(games.collect::<Result<Vec<_>, _>>()?.len(), 2);
/// # Ok::<(), merels_rules::record::Error>(())
/// ```
pub fn read_variants(input: &(impl AsRef<[u8]> + ?Sized)) -> VariantReader<&[u8]> {
    VariantReader::new(input.as_ref())
}

/// An iterator over the games in a file or any other [`Read`], which needs no buffer around it.
/// Its memory does not grow with the input.
///
/// ```
/// use merels_rules::record::VariantReader;
///
/// let file = std::io::Cursor::new("[White \"Anna\"]\n\n1. d2 d6 *\n");
/// for record in VariantReader::new(file) {
///     match record {
///         Ok(record) => assert_eq!(record.tag("White"), Some("Anna")),
///         Err(error) => eprintln!("{error}"),
///     }
/// }
/// ```
#[derive(Debug)]
pub struct VariantReader<R> {
    source: R,
    /// `None` once there is nothing more to read.
    parser: Option<VariantParser>,
    ready: vec::IntoIter<Result<VariantRecord, Error>>,
}

impl<R: Read> VariantReader<R> {
    /// Reads from `source` as games are asked for.
    pub fn new(source: R) -> VariantReader<R> {
        VariantReader::with_parser(source, VariantParser::new())
    }

    pub(super) fn with_parser(source: R, parser: VariantParser) -> VariantReader<R> {
        VariantReader {
            source,
            parser: Some(parser),
            ready: Vec::new().into_iter(),
        }
    }

    fn read_chunk(&mut self) -> Option<Vec<Result<VariantRecord, Error>>> {
        let parser = self.parser.as_mut()?;
        let mut chunk = [0; CHUNK_BYTES];
        let games = match self.source.read(&mut chunk) {
            Ok(0) => self.parser.take()?.finish(),
            Ok(length) => parser.feed(&chunk[..length]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Vec::new(),
            Err(error) => self.parser.take()?.abort(ErrorKind::Io(error)),
        };
        if matches!(games.last(), Some(Err(error)) if error.is_fatal()) {
            self.parser = None;
        }
        Some(games)
    }
}

impl<R: Read> Iterator for VariantReader<R> {
    type Item = Result<VariantRecord, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.as_slice().is_empty() {
            self.ready = self.read_chunk()?.into_iter();
        }
        self.ready.next()
    }
}

impl<R: Read> FusedIterator for VariantReader<R> {}

impl FromStr for VariantRecord {
    type Err = Error;

    fn from_str(text: &str) -> Result<VariantRecord, Error> {
        only_game(read_variants(text))
    }
}

pub(super) fn only_game<T>(mut games: impl Iterator<Item = Result<T, Error>>) -> Result<T, Error> {
    let no_game = || Err(Error::new(1, ErrorKind::NoGame));
    let record = games.next().unwrap_or_else(no_game)?;
    match games.next().transpose()? {
        None => Ok(record),
        Some(_) => Err(Error::new(1, ErrorKind::SeveralGames)),
    }
}
