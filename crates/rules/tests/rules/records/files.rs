//! Where one game ends and the next begins.

use std::io::{self, Read};

use merels_rules::record::{ErrorKind, Reader, Record};

use super::games;

#[test]
fn games_are_told_apart() {
    for file in [
        "[Event \"1\"]\n\n1. d2 d6 1-0\n\n[Event \"2\"]\n\n1. a7 0-1\n",
        "[Event \"1\"]\n1. d2 d6\n\u{feff}[Event \"2\"]\n1. a7",
        "d2 d6 * a7",
        "1. d2 d6\n\n1. a7",
        "Game 1\n1. d2 d6\n\nGame 2, with a7\n1. a7",
        "d2 d6 White wins on time\na7",
        "1. 20 5 1-0\n\n1\tPlace to a7",
        "1\tPlace to d2\tPlace to d6\nQuick Jump\nfooter (\n1\tPlace to a7\nQuick Jump",
    ] {
        assert_eq!(games(file), ["d2 d6", "a7"], "{file}");
    }
}

#[test]
fn a_game_without_moves_lends_nothing_to_the_next() {
    let file =
        "[Event \"1\"]\n[FEN \"W../.../.../....../.../.../... b 8 9 0\"]\n\n[Event \"2\"]\n\n1. a7";
    assert_eq!(games(file), ["", "a7"]);
}

#[test]
fn a_bad_game_costs_no_other() {
    for bad in [
        "1. d2 d2 2. f4 *",
        "1. d2 zz {1-0} (a1 1-0) 2. f4 1-0",
        "1. d2 {never closed *",
        "1. d2 (never closed *",
        "1. d2 d6\n\nzz f4 *",
        "[Variant \"Dooz\"]\n1. d2 *",
        "[FEN \"nonsense\"]\n1. d2 *",
        "[White \"never closed\n1. d2 *",
        "nonsense",
    ] {
        let file = format!(
            "[Event \"1\"]\n\n1. a7 *\n\n[Event \"2\"]\n{bad}\n\n[Event \"3\"]\n\n1. g1 *\n"
        );
        let read = games(file);
        assert!(
            matches!(&read[..], [a, b, c] if a == "a7" && b.contains(", game 2") && c == "g1"),
            "{bad}: {read:?}"
        );
    }
}

#[test]
fn a_game_that_a_read_error_cuts_off_is_not_returned() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let read: Vec<_> = Reader::new(b"1. a7 *\n1. d2 d6\n".chain(Broken)).collect();
    let [Ok(_), Err(error)] = &read[..] else {
        panic!("{read:?}");
    };
    assert_eq!(
        error.to_string(),
        "line 3, game 2: the disk is gone; reading stopped"
    );
}

#[test]
fn parsing_one_record_refuses_two() {
    let error = "d2 * a7 *".parse::<Record>().unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::SeveralGames));
}
