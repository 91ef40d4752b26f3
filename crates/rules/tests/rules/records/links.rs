//! Links that the app has made.

use merels_rules::Side;
use merels_rules::record::{GameResult, read_variants};

use super::real::read;
use super::{assert_refused, games};

const MILL: &str = "https://example.org/play/#/review/1/-/a7b6d7d6g7xd6/w/f75ac926";

#[test]
fn a_link_is_read_alone_or_in_a_message() {
    for text in [
        MILL,
        &format!("Look at this one ({MILL}).\nAnna"),
        &format!("<{MILL}/>"),
    ] {
        let record = read(text);
        assert_eq!(record.game(), read("a7 b6 d7 d6 g7xd6").game(), "{text}");
        assert_eq!(record.result(), Some(GameResult::Win(Side::White)));
    }
    assert_eq!(
        read_variants(&format!("{MILL}\n{MILL}")).flatten().count(),
        2
    );
}

#[test]
fn a_link_carries_its_start_and_its_rules() {
    let set_up = read("#/analysis/1/WWooooooBoooooWooooBoBoo-b-0-0-12/a1-b4g4-g7xb4/-/cc702be6");
    let start = "WW./.../..B/.....W/.../.B./B.. b 0 0 12";
    assert_eq!(set_up.game().start().to_string(), start);
    assert_eq!(set_up.game().moves().len(), 2);

    let twelve = read("#/review/2/twelve-double-2/-/d2d6/-/9a141269");
    assert_eq!(
        twelve.game(),
        read("[Rules \"twelve,double=2\"] d2 d6").game()
    );
}

#[test]
fn a_record_that_names_a_link_is_one_game() {
    assert_eq!(read(&format!("{MILL}\n\n1. d2 d6")).game().moves().len(), 2);
}

#[test]
fn a_bad_link_is_reported_by_its_line_and_its_number() {
    let twelve = "#/review/2/twelve-double-2/-/d2d6/-/9a141269";
    let read = games(format!("Two games:\n{MILL}\n\n{twelve}"));
    assert!(
        matches!(&read[..], [_, bad] if bad.starts_with("line 4, game 2: the game is of the variant")),
        "{read:?}"
    );
}

#[test]
fn a_damaged_link_is_never_a_shorter_game() {
    for end in MILL.find("/1/").unwrap() + 2..MILL.len() {
        assert_refused(&MILL[..end], "the link is cut short");
    }
    assert_refused(&MILL.replace("g7xd6", ""), "the link is cut short");
}
