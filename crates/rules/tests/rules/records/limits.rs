//! The stated limits, on both sides of each.

use std::io::{self, Read};

use merels_rules::record::{
    MAX_COMMENT_BYTES, MAX_GAME_BYTES, MAX_NESTING, MAX_TAG_BYTES, MAX_TAGS, Reader,
};

use super::games;

/// `text(most)` is read, and `text(most + 1)` is refused without harm to the game after it.
#[track_caller]
fn assert_limit(most: usize, cause: &str, text: impl Fn(usize) -> String) {
    assert_eq!(games(text(most) + " *\n1. a7"), ["d2", "a7"]);
    let read = games(text(most + 1) + " *\n1. a7");
    assert!(
        matches!(&read[..], [bad, next] if bad.contains(cause) && next == "a7"),
        "{read:?}"
    );
}

#[test]
fn nesting() {
    let nested = |depth| format!("1. d2 {}{}", "(d6 ".repeat(depth), ")".repeat(depth));
    assert_limit(MAX_NESTING, "nested more than 100 deep", nested);
    assert!(games(nested(10_000))[0].contains("nested more than 100 deep"));
}

#[test]
fn comments() {
    let comment = |length| format!("1. d2 {{{}}}", "a".repeat(length));
    assert_limit(MAX_COMMENT_BYTES, "comment is longer than 64 KiB", comment);
}

#[test]
fn tags() {
    let long = |length: usize| format!("[T \"{}\"]\n1. d2", "a".repeat(length - 1));
    assert_limit(MAX_TAG_BYTES, "tag is longer than 4 KiB", long);
    let many = |count| {
        (0..count)
            .map(|n| format!("[T{n} \"\"]\n"))
            .collect::<String>()
            + "1. d2"
    };
    assert_limit(MAX_TAGS, "more than 100 tags", many);
}

#[test]
fn endless_input_is_given_up_after_one_game_of_the_greatest_size() {
    for (start, filler, cause) in [
        ("1. d2 {", b'a', "comment is longer"),
        ("1. d2 ;", b'a', "comment is longer"),
        ("1. d2 {", b'\n', "longer than 1 MiB"),
        ("1. d2 ", b'(', "nested more than"),
        ("[Event \"", b'a', "longer than 1 MiB"),
        ("1. d2 ", b' ', "longer than 1 MiB"),
        ("1. d2 ", b'!', "longer than 1 MiB"),
        ("", b'7', "longer than 1 MiB"),
        ("", 0, "not text"),
    ] {
        let mut source = start
            .as_bytes()
            .chain(io::repeat(filler))
            .take(4 * MAX_GAME_BYTES as u64);
        let read: Vec<_> = Reader::new(&mut source).collect();
        let [Err(error)] = &read[..] else {
            panic!("{start}: {read:?}");
        };
        assert!(
            error.is_fatal() && error.to_string().contains(cause),
            "{start}: {error}"
        );
        assert!(source.limit() > 2 * MAX_GAME_BYTES as u64);
    }
}

#[test]
fn the_size_limit_is_for_a_game_and_not_for_a_file() {
    let game = format!(
        "[Event \"?\"]\n\n1. d2 {{{}}} *\n\n",
        "a".repeat(MAX_GAME_BYTES / 32)
    );
    assert_eq!(games(game.repeat(64)), ["d2"; 64]);
}
