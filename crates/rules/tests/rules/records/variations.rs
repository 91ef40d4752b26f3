use merels_rules::record::{EditError, MAX_NESTING, VariantRecord};
use merels_rules::{IllegalMove, Point, VariantMove};

/// The record's moves as they are written whole, on one line.
fn written(record: &VariantRecord) -> String {
    let text = format!("{record:#}");
    let (_, moves) = text.split_once("\n\n").unwrap();
    moves.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn read(text: &str) -> VariantRecord {
    text.parse().unwrap()
}

#[test]
fn variations_are_kept_with_their_comments_and_read_back() {
    let text = "1. a7 b6 2. d7 (2. a4 {a (bracket)\r\n} d6 ({Or} 2... a1; blocks\n) 3. a1 xb6) (2.g1)\n\
                2... d6 (2... d6 3. b4) 3. g7xd6 *";
    let record = read(text);
    assert_eq!(
        written(&record),
        "1. a7 b6 2. d7 ( 2. a4 {a (bracket)} 2... d6 ( 2... a1 {Or blocks} ) 3. a1xb6 ) ( 2. g1 ) \
         2... d6 3. g7xd6 ( 3. b4 ) *"
    );
    assert_eq!(record.unread_variations(), 0);
    assert_eq!(written(&read(&format!("{record:#}"))), written(&record));
    assert!(
        record
            .to_string()
            .ends_with("1. a7 b6 2. d7 d6 3. g7xd6 *\n")
    );
}

#[test]
fn a_variation_is_kept_as_far_as_it_is_legal_and_costs_the_game_nothing() {
    for (variation, kept) in [
        ("(1... f4 2. f4 b4 (2... a1))", "( 1... f4 ) "),
        ("(1... f4 is better)", "( 1... f4 ) "),
        ("(a fine move)", ""),
        ("(1... f4xd2)", ""),
        ("(1... f4 [Site \"here\"] b4)", "( 1... f4 ) "),
    ] {
        let record = read(&format!("1. d2 d6 {variation} 2. g1 *"));
        assert_eq!(written(&record), format!("1. d2 d6 {kept}2. g1 *"));
        assert_eq!(record.unread_variations(), 1, "{variation}");
    }
}

#[test]
fn a_variation_ends_at_a_third_repetition() {
    let record = read(
        "[Rules \"tournament\"]\n[FEN \"W.W/W.W/.../....../.../B.B/B.B w 0 0 0\"]\n\n\
         1. a7-a4 a1-d1 2. a4-a7 d1-a1 3. g7-g4 (3. a7-a4 a1-d1 4. a4-a7 d1-a1 5. a7-a4) *",
    );
    assert_eq!(record.variation_moves().len(), 4);
    assert_eq!(record.unread_variations(), 1);
}

#[test]
fn a_variation_that_would_not_read_back_is_refused() {
    let mv = |text: &str| text.parse::<VariantMove>().unwrap();
    let mut record = read("1. d2 d6");
    let mut add = |node, text| record.add_variation_move(node, mv(text), "");
    assert_eq!(
        add(1, "d2"),
        Err(EditError::Illegal(IllegalMove::Occupied(Point::D2)))
    );
    assert_eq!(add(2, "f4"), Err(EditError::NoSuchPly(2)));
    assert_eq!(add(3, "f4"), Err(EditError::NoSuchPly(3)));

    let start =
        "[Rules \"standard,draw=none\"]\n[FEN \"W.W/.W./W../....../..B/.B./B.B w 0 0 0\"]\n";
    let mut record = read(&format!("{start}1. g7-g4"));
    let shuffle = ["a7-a4", "g1-g4", "a4-a7", "g4-g1"].into_iter().cycle();
    let mut node = 0;
    for (depth, text) in (1..=MAX_NESTING + 1).zip(shuffle) {
        let other = if depth % 2 == 1 { "d6-b6" } else { "d2-b2" };
        record.add_variation_move(node, mv(other), "").ok();
        match record.add_variation_move(node, mv(text), "") {
            Ok(next) => node = next,
            Err(error) => return assert_eq!((depth, error), (MAX_NESTING + 1, EditError::TooDeep)),
        }
    }
    panic!("no limit");
}
