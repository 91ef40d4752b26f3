//! What each parser promises for any input. The fuzz targets check the same functions.

use merels_rules::record::{self, Parser, Record};
use merels_rules::{Move, Position};

fn assert_printable(error: &impl ToString) {
    let message = error.to_string();
    assert!(!message.contains(char::is_control), "{message:?}");
    assert!(message.len() < 1000, "{message}");
}

/// A position that is accepted reads back from its own text, and so does each that follows it.
pub fn position(text: &str) {
    match record::read_position(text) {
        Ok(position) => {
            assert_eq!(position.to_string().parse(), Ok(position));
            for mv in &position.legal_moves() {
                let next = position.play(mv).unwrap();
                assert_eq!(next.to_string().parse(), Ok(next));
            }
        }
        Err(error) => {
            assert_printable(&error);
            assert!(text.parse::<Position>().is_err());
        }
    }
}

/// A move has one spelling, but for letter case.
pub fn single_move(text: &str) {
    match text.parse::<Move>() {
        Ok(mv) => assert_eq!(mv.to_string(), text.to_ascii_lowercase()),
        Err(error) => assert_printable(&error),
    }
}

/// Any file gives games or messages, the same however it is cut, and each game survives writing.
pub fn records(bytes: &[u8]) {
    let whole: Vec<_> = record::read(bytes).collect();
    assert!(!whole.is_empty());

    let mut parser = Parser::new();
    let mut cut: Vec<_> = bytes
        .chunks(3)
        .flat_map(|chunk| parser.feed(chunk))
        .collect();
    cut.extend(parser.finish());
    assert_eq!(format!("{whole:?}"), format!("{cut:?}"));

    for game in whole {
        match game {
            Ok(record) => reads_back(&record),
            Err(error) => assert_printable(&error),
        }
    }
}

pub fn reads_back(record: &Record) {
    let pgn = record.to_string();
    let again: Record = pgn.parse().unwrap_or_else(|error| panic!("{error}\n{pgn}"));
    assert_eq!(again.game(), record.game());
    assert_eq!(again.result(), record.result());
    for (name, value) in record.tags() {
        assert_eq!(again.tag(name), Some(value));
    }
    for ply in 0..=record.game().moves().len() {
        assert_eq!(again.comment(ply), record.comment(ply));
        assert_eq!(again.nags(ply), record.nags(ply));
    }
}
