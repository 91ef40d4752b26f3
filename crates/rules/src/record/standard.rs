//! Records of the standard game alone, in that game's own types.

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;
use std::str::FromStr;

use super::reader::only_game;
use super::{
    EditError, Error, GameResult, Nag, Note, VariantParser, VariantReader, VariantRecord, names,
    tag,
};
use crate::{Game, Rules};

/// A standard game with its tags, comments and result. [`VariantRecord`] holds a game of any rules,
/// and describes the methods that the two share.
///
/// ```
/// use merels_rules::record::{Nag, Record};
/// use merels_rules::{Game, Move, Point};
///
/// let mut game = Game::new();
/// game.play(Move::place(Point::A1))?;
///
/// let mut record = Record::new(game);
/// record.add_nag(1, Nag::DUBIOUS)?;
/// record.add_comment(1, "A corner has only two neighbours.")?;
/// assert!(record.to_string().ends_with("1. a1 $6 {A corner has only two neighbours.} *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    game: Game,
    rest: VariantRecord,
}

#[expect(missing_docs, reason = "`VariantRecord` has them")]
impl Record {
    pub fn new(game: Game) -> Record {
        let rest = VariantRecord::new((&game).into());
        Record { game, rest }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn into_game(self) -> Game {
        self.game
    }

    /// The result that the record states, as after a resignation, or else the one that the rules
    /// give. [`Game::outcome`] has the rules' word alone.
    pub fn result(&self) -> Option<GameResult> {
        self.rest.written_result()
    }

    pub fn set_result(&mut self, result: Option<GameResult>) {
        self.rest.set_result(result);
    }

    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.rest.tags()
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.rest.tag(name)
    }

    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), EditError> {
        match value.parse() {
            _ if !tag::is_among(name, &["Rules"]) => self.rest.set_tag(name, value),
            Ok(rules) if rules != Rules::STANDARD => Err(EditError::Variant(names::of(rules))),
            _ => self.rest.store_tag(name, value),
        }
    }

    pub fn comment(&self, ply: usize) -> Option<&str> {
        self.rest.comment(ply)
    }

    pub fn add_comment(&mut self, ply: usize, text: &str) -> Result<(), EditError> {
        self.rest.add_comment(ply, text)
    }

    pub fn nags(&self, ply: usize) -> &[Nag] {
        self.rest.nags(ply)
    }

    pub fn add_nag(&mut self, ply: usize, nag: Nag) -> Result<(), EditError> {
        self.rest.add_nag(ply, nag)
    }

    pub fn omitted_variations(&self) -> usize {
        self.rest.omitted_variations()
    }

    pub fn notes(&self) -> Vec<Note> {
        self.rest.notes()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rest.fmt(f)
    }
}

impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Record, Error> {
        only_game(read(text))
    }
}

fn narrowed(record: Result<VariantRecord, Error>) -> Result<Record, Error> {
    let rest = record?;
    let game = (rest.game().as_standard()).expect("the parser refuses other rules");
    Ok(Record { game, rest })
}

/// A [`VariantParser`] that refuses a game of any rules but the standard ones.
///
/// ```
/// use merels_rules::record::Parser;
///
/// let mut parser = Parser::new();
/// let mut games = Vec::new();
/// for chunk in ["1. d2 d6 *\n1. a", "7 g1"] {
///     games.extend(parser.feed(chunk.as_bytes()));
/// }
/// assert_eq!(games.len(), 1);
///
/// games.extend(parser.finish());
/// assert_eq!(games.len(), 2);
/// ```
#[derive(Debug)]
pub struct Parser(VariantParser);

impl Parser {
    /// A parser at the start of its input.
    pub fn new() -> Parser {
        Parser(VariantParser::standard_only())
    }

    /// See [`VariantParser::feed`].
    #[must_use = "the games are not returned a second time"]
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Result<Record, Error>> {
        self.0.feed(bytes).into_iter().map(narrowed).collect()
    }

    /// See [`VariantParser::finish`].
    #[must_use = "the last game is known only now"]
    pub fn finish(self) -> Vec<Result<Record, Error>> {
        self.0.finish().into_iter().map(narrowed).collect()
    }
}

impl Default for Parser {
    fn default() -> Parser {
        Parser::new()
    }
}

/// Like [`read_variants`](super::read_variants), for standard games alone.
///
/// ```
/// let games = merels_rules::record::read("1. d2 d6 1-0  1. a7 g1 0-1");
/// assert_eq!(games.collect::<Result<Vec<_>, _>>()?.len(), 2);
/// # Ok::<(), merels_rules::record::Error>(())
/// ```
pub fn read(input: &(impl AsRef<[u8]> + ?Sized)) -> Reader<&[u8]> {
    Reader::new(input.as_ref())
}

/// A [`VariantReader`] that refuses a game of any rules but the standard ones.
#[derive(Debug)]
pub struct Reader<R>(VariantReader<R>);

impl<R: Read> Reader<R> {
    /// Reads from `source` as games are asked for.
    pub fn new(source: R) -> Reader<R> {
        Reader(VariantReader::with_parser(
            source,
            VariantParser::standard_only(),
        ))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(narrowed)
    }
}

impl<R: Read> FusedIterator for Reader<R> {}
