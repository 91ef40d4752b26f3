//! The PGN that is written.

use merels_rules::Game;
use merels_rules::Side;
use merels_rules::record::{EditError, GameResult, Nag, Record};

/// What the first release wrote. Every later one must read it, so it never changes.
const VERSION_1: &str = include_str!("../../data/records/version-1.pgn");

fn sample() -> Record {
    let mut game = Game::from_position("WW./B../..B/.....W/W../BB./... b 0 0 3".parse().unwrap());
    for mv in ["e5-e4", "g4-g7xb6", "e4-f2xc3"] {
        game.play(mv.parse().unwrap()).unwrap();
    }
    let mut record = Record::new(game);
    for (name, value) in [
        ("Event", "Club\r\nnight"),
        ("Site", "?"),
        ("Date", "2026.03.01"),
        ("Round", "?"),
        ("White", "Jürgen \"the Miller\""),
        ("Black", "A\\B"),
        ("Variant", "Nine Men's Morris"),
        ("Termination", "resignation"),
    ] {
        record.set_tag(name, value).unwrap();
    }
    let opening = "Black is to move, and cannot stop the mill on the top line, so it prepares one of its own.";
    record.add_comment(0, opening).unwrap();
    record.add_comment(2, "Now Black flies.").unwrap();
    record.add_nag(2, Nag::GOOD).unwrap();
    record.set_result(Some(GameResult::Win(Side::Black)));
    record
}

#[test]
fn tags_are_escaped_and_lines_wrapped() {
    assert_eq!(sample().to_string(), VERSION_1);
}

#[test]
fn the_first_version_still_reads() {
    assert_eq!(VERSION_1.parse::<Record>().unwrap(), sample());
}

#[test]
fn a_finished_game_has_the_result_of_the_rules() {
    let record: Record = "WW./.../..B/....../W../BB./... w 0 0 0\nc3-g7xe5"
        .parse()
        .unwrap();
    let pgn = record.to_string();
    assert!(
        pgn.contains("[Result \"1-0\"]") && pgn.ends_with("1. c3-g7xe5 1-0\n"),
        "{pgn}"
    );
}

#[test]
fn what_would_not_read_back_is_refused() {
    let mut record = sample();
    for name in ["", "two words", "x\"]\n[FEN", "fen", "Result"] {
        assert!(
            matches!(record.set_tag(name, "1"), Err(EditError::TagName(_))),
            "{name}"
        );
    }
    assert_eq!(
        record.set_tag("Variant", "Dooz"),
        Err(EditError::Variant("Dooz".to_owned()))
    );
    assert_eq!(record.add_comment(4, "late"), Err(EditError::NoSuchPly(4)));
    assert_eq!(record.add_nag(0, Nag::GOOD), Err(EditError::NoSuchPly(0)));
    assert_eq!(record, sample());
}
