//! What each parser promises for any input. The fuzz targets check the same functions.

use merels_rules::record::{self, Record, VariantParser, VariantRecord};
use merels_rules::{Morris, Move, Position, Rules, Variant, VariantMove, VariantPosition};

fn assert_printable(error: &impl ToString) {
    let message = error.to_string();
    assert!(!message.contains(char::is_control), "{message:?}");
    assert!(message.len() < 1000, "{message}");
}

/// A position that is accepted reads back from its own text, and so does each that follows it.
pub fn position(text: &str) {
    for rules in Variant::ALL.iter().map(|&variant| Rules::of(variant)) {
        match record::read_variant_position(rules, text) {
            Ok(position) => position.for_each_move(|mv| {
                let next = position.play(mv).unwrap().to_string();
                assert_eq!(
                    VariantPosition::parse(rules, &next).unwrap().to_string(),
                    next
                );
            }),
            Err(error) => assert_printable(&error),
        }
    }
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
    match text.parse::<VariantMove>() {
        Ok(mv) => assert_eq!(mv.to_string().parse(), Ok(mv)),
        Err(error) => assert_printable(&error),
    }
    match text.parse::<Move>() {
        Ok(mv) => assert_eq!(mv.to_string(), text.to_ascii_lowercase()),
        Err(error) => assert_printable(&error),
    }
}

/// Rules that are accepted read back from their own text, and can be played by.
pub fn rules(text: &str) {
    match text.parse::<Rules>() {
        Ok(rules) => {
            assert_eq!(rules.to_string().parse(), Ok(rules));
            assert!(VariantPosition::start(rules).count_moves() > 0);
        }
        Err(error) => assert_printable(&error),
    }
}

/// Any file gives games or messages, the same however it is cut, and each game survives writing.
pub fn records(bytes: &[u8]) {
    let whole: Vec<_> = record::read_variants(bytes).collect();
    assert!(!whole.is_empty());

    let mut parser = VariantParser::new();
    let mut cut: Vec<_> = bytes
        .chunks(3)
        .flat_map(|chunk| parser.feed(chunk))
        .collect();
    cut.extend(parser.finish());
    assert_eq!(format!("{whole:?}"), format!("{cut:?}"));

    for game in whole {
        match game {
            Ok(record) => variant_reads_back(&record),
            Err(error) => assert_printable(&error),
        }
    }
    record::read(bytes)
        .flatten()
        .for_each(|record| reads_back(&record));
}

pub fn variant_reads_back(record: &VariantRecord) {
    let pgn = record.to_string();
    let again: VariantRecord = pgn.parse().unwrap_or_else(|error| panic!("{error}\n{pgn}"));
    assert_eq!(
        (again.game(), again.result()),
        (record.game(), record.result())
    );
    assert_eq!(again.to_string(), pgn);
    // A reader of the standard game never takes another for it.
    assert_eq!(
        pgn.parse::<Record>().is_ok(),
        record.game().rules() == Rules::STANDARD
    );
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
