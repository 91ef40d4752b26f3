//! Reading and writing game records.

mod encodings;
mod faults;
mod files;
mod forms;
mod invariants;
mod limits;
mod links;
mod other_rules;
mod properties;
mod real;
mod writing;

use merels_rules::record::{self, Record};

/// The moves of a record, with spaces between them.
fn moves(record: &Record) -> String {
    spaced(record.game().moves())
}

fn spaced(moves: &[impl ToString]) -> String {
    let moves: Vec<_> = moves.iter().map(ToString::to_string).collect();
    moves.join(" ")
}

/// For each game of `input`, its moves or its error.
fn games(input: impl AsRef<[u8]>) -> Vec<String> {
    let shown = |game: Result<_, record::Error>| match game {
        Ok(record) => moves(&record),
        Err(error) => error.to_string(),
    };
    record::read(&input).map(shown).collect()
}

/// Asserts that `input` holds one game, and that it is refused with a message that has `cause`.
#[track_caller]
fn assert_refused(input: &str, cause: &str) {
    let read: Vec<_> = record::read(input).collect();
    assert!(
        matches!(&read[..], [Err(error)] if error.to_string().contains(cause)),
        "{input:.200} gives {:?}, and not: {cause}",
        games(input),
    );
}
