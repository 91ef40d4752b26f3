//! Reading from a source of bytes.

use std::io::{self, Read};
use std::iter::FusedIterator;
use std::str::FromStr;
use std::vec;

use super::parser::CHUNK_BYTES;
use super::{Error, ErrorKind, Parser, Record};

/// Iterates over the games in a text or in the bytes of a file. It gives at least one item.
///
/// ```
/// let games = merels_rules::record::read("1. d2 d6 1-0  1. a7 g1 0-1");
/// assert_eq!(games.collect::<Result<Vec<_>, _>>()?.len(), 2);
/// # Ok::<(), merels_rules::record::Error>(())
/// ```
pub fn read(input: &(impl AsRef<[u8]> + ?Sized)) -> Reader<&[u8]> {
    Reader::new(input.as_ref())
}

/// An iterator over the games in a file or any other [`Read`], which needs no buffer around it.
/// Its memory does not grow with the input.
///
/// ```
/// use merels_rules::record::Reader;
///
/// let file = std::io::Cursor::new("[White \"Anna\"]\n\n1. d2 d6 *\n");
/// for record in Reader::new(file) {
///     match record {
///         Ok(record) => assert_eq!(record.tag("White"), Some("Anna")),
///         Err(error) => eprintln!("{error}"),
///     }
/// }
/// ```
#[derive(Debug)]
pub struct Reader<R> {
    source: R,
    /// `None` once there is nothing more to read.
    parser: Option<Parser>,
    ready: vec::IntoIter<Result<Record, Error>>,
}

impl<R: Read> Reader<R> {
    /// Reads from `source` as games are asked for.
    pub fn new(source: R) -> Reader<R> {
        Reader {
            source,
            parser: Some(Parser::new()),
            ready: Vec::new().into_iter(),
        }
    }

    fn read_chunk(&mut self) -> Option<Vec<Result<Record, Error>>> {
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

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.as_slice().is_empty() {
            self.ready = self.read_chunk()?.into_iter();
        }
        self.ready.next()
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Record, Error> {
        let mut games = read(text);
        let no_game = || Err(Error::new(1, ErrorKind::NoGame));
        let record = games.next().unwrap_or_else(no_game)?;
        match games.next().transpose()? {
            None => Ok(record),
            Some(_) => Err(Error::new(1, ErrorKind::SeveralGames)),
        }
    }
}
