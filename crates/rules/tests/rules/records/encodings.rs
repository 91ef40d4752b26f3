//! The text that bytes stand for, wherever they are cut.

use merels_rules::record::Parser;

/// Asserts the first comment of each game, for chunks of every length.
#[track_caller]
fn assert_comments(file: &[u8], expected: &[&str]) {
    for length in 1..=file.len() {
        let mut parser = Parser::new();
        let mut games: Vec<_> = file.chunks(length).flat_map(|c| parser.feed(c)).collect();
        games.extend(parser.finish());
        let records: Vec<_> = games.into_iter().map(Result::unwrap).collect();
        let comments: Vec<_> = records.iter().map(|r| r.comment(1).unwrap_or("")).collect();
        assert_eq!(comments, expected, "in chunks of {length}");
    }
}

/// The units in both byte orders.
fn utf16(units: impl Iterator<Item = u16> + Clone) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|order| units.clone().flat_map(order).collect())
}

#[test]
fn parts_in_utf8_and_windows_1252_may_be_joined() {
    let (modern, legacy) = (
        "d2 {Jürgen 棋 🎲} *\n",
        b"d2 {J\xfcrgen \x80 \x93\xe9\xe8\x94} *\n",
    );
    let file = [legacy, modern.as_bytes(), legacy].concat();
    let (modern, legacy) = ("Jürgen 棋 🎲", "Jürgen € “éè”");
    assert_comments(&file, &[legacy, modern, legacy]);
}

#[test]
fn a_character_that_is_cut_short_is_windows_1252() {
    assert_comments(b"d2 {\xe2\x82 \xf0\x9f\x8e\xc3\xa9}", &["â‚ ðŸŽé"]);
    assert_comments(b"d2 ; caf\xe9", &["café"]);
}

#[test]
fn bytes_that_windows_1252_leaves_unused_are_replaced() {
    assert_comments(b"d2 {a\x81\x8d\x8f\x90\x9dz}", &["a�����z"]);
}

#[test]
fn utf16_needs_no_mark() {
    for text in ["d2 {棋 🎲}", "\u{feff}d2 {棋 🎲}", "棋\nd2 {棋 🎲}"] {
        for file in utf16(text.encode_utf16()) {
            assert_comments(&file, &["棋 🎲"]);
        }
    }
}

#[test]
fn half_a_surrogate_pair_costs_no_other_character() {
    let units = "d2 {".encode_utf16().chain([0xd83c, 0x61, 0xdfb2, 0x7d]);
    for file in utf16(units) {
        assert_comments(&file, &["�a�"]);
    }
}

#[test]
fn utf16_may_end_within_a_character() {
    for file in utf16("d2 ; a🎲".encode_utf16()) {
        for (lost, comment) in [(1, "a��"), (2, "a�"), (3, "a�")] {
            assert_comments(&file[..file.len() - lost], &[comment]);
        }
    }
}

#[test]
fn a_file_may_be_too_short_to_show_its_encoding() {
    assert_comments(b"d2", &[""]);
}
