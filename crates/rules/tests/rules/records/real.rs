//! Records in the shapes that real ones have, each in several spellings.

use merels_rules::record::{GameResult, Note, VariantRecord};
use merels_rules::{Reason, Side};

use super::invariants::variant_reads_back;
use super::{assert_refused, games};

macro_rules! sample {
    ($name:literal) => {
        include_str!(concat!("../../data/records/", $name))
    };
}

#[track_caller]
pub fn read(text: &str) -> VariantRecord {
    let record = (text.parse()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    variant_reads_back(&record);
    record
}

fn moves(record: &VariantRecord) -> String {
    super::spaced(record.game().moves())
}

#[test]
fn a_game_that_plays_on_past_the_draw_is_read_without_it() {
    for (text, plies) in [
        (sample!("long-quiet-run.pgn"), 63),
        (sample!("quiet-count-55.pgn"), 0),
    ] {
        let record = read(text);
        assert_eq!(record.game().rules().to_string(), "standard,draw=none");
        assert_eq!(
            (record.game().moves().len(), record.notes()),
            (plies, vec![Note::PlayedPastDraw])
        );
    }
    assert_refused(
        &format!("[Rules \"standard\"]\n{}", sample!("long-quiet-run.pgn")),
        "the game is over",
    );
    assert_refused(
        &format!("[Rules \"standard\"]\n{}", sample!("quiet-count-55.pgn")),
        "count is 55",
    );
}

#[test]
fn repetition_draws_only_where_the_record_says_so() {
    let moves = sample!("threefold.txt");
    assert_eq!(read(moves).result(), None);
    let drawn = read(&format!("[Rules \"tournament\"]\n{moves}"));
    assert_eq!(drawn.game().outcome().unwrap().reason(), Reason::Repetition);
    assert_refused(
        &format!("[Rules \"tournament\"]\n{moves} 14. d1-g1"),
        "the game is over",
    );
    let played_on = read(&format!(
        "ThreefoldRepetitionRule = true\n{moves} 14. d1-g1"
    ));
    assert_eq!(played_on.notes(), [Note::PlayedPastDraw]);
}

#[test]
fn a_game_that_black_begins_has_its_colours_swapped() {
    for text in [
        sample!("black-starts-silent.txt"),
        sample!("black-starts-numbered.txt"),
        "1. ... d2 2. d6 f4 3. b4",
        "1… d2 d6 f4 b4",
        "... d2 d6 f4 b4",
        "A title\n1...d2\n2.d6 f4\n3.b4",
    ] {
        let record = read(text);
        assert_eq!(
            (&*moves(&record), record.notes()),
            ("d2 d6 f4 b4", vec![Note::ColoursSwapped]),
            "{text}"
        );
    }
    let record = read("[White \"Anna\"]\n[BlackElo \"1500\"]\n1... d2 2. d6 1-0");
    assert_eq!(
        (record.tag("Black"), record.tag("WhiteElo")),
        (Some("Anna"), Some("1500"))
    );
    assert_eq!(record.result(), Some(GameResult::Win(Side::Black)));
    assert_refused(
        "[FEN \"WB./.../.../....../.../.../... w 8 8 0\"]\n1... d2",
        "a move is missing",
    );
}

#[test]
fn what_surrounds_the_moves_is_passed_over() {
    let middle = "********/*@*O*@*O/******** w p p 2 7 2 7 0 0 3";
    for text in [
        sample!("feedback-paste.txt"),
        sample!("markdown-fence.txt"),
        sample!("fullwidth-brackets.txt"),
        "position startpos moves b4 f4\n1. b4 f4 2. d6 d2",
        &format!("position fen {middle}\n1. b4 f4 2. d6 d2"),
        "Look:\n```pgn\n[Event \"?\"]\n\n1. b4 f4 2. d6 d2 *\n```\nAny idea?",
        "~~~\n1. b4 f4 2. d6 d2\n~~~",
        "`1. b4 f4 2. d6 d2`",
        "[code]\n1. b4 f4 2. d6 d2\n[/code]",
        "> 1. b4 f4\n> 2. d6 d2",
        "１．ｂ４，ｆ４　２．ｄ６、ｄ２【弱】",
        "［White ＂甲＂］\n1. b4 ｛好｝ f4 2. d6 d2！",
    ] {
        let record = read(text);
        assert_eq!(
            (&*moves(&record), record.notes()),
            ("b4 f4 d6 d2", vec![]),
            "{text}"
        );
    }
    let record = read("[White \"甲（乙）\"]\n1. b4 {好，（棋）｝} f4");
    assert_eq!(
        (record.tag("White"), record.comment(1)),
        (Some("甲（乙）"), Some("好，（棋）｝"))
    );
    assert_refused("position startpos moves b4 f4\nd6 d2", "not a move");
}

#[test]
fn the_oldest_form_of_sanmills_position_is_read() {
    let start = read(sample!("sanmill-fen-2022.txt"))
        .game()
        .start()
        .to_string();
    assert!(start.ends_with(" w 0 0 3"), "{start}");
    assert_eq!(
        (start.matches('W').count(), start.matches('B').count()),
        (5, 4)
    );
}

#[test]
fn a_result_in_words_is_the_recorded_one() {
    let [white, black] = Side::ALL.map(GameResult::Win);
    assert_eq!(
        read(sample!("german-draw.txt")).result(),
        Some(GameResult::Draw)
    );
    assert_eq!(read(sample!("amber-resigns.txt")).result(), Some(white));
    for (words, result) in [
        ("Unentschieden", GameResult::Draw),
        ("Ergebnis: ½-½", GameResult::Draw),
        ("Blue wins. Amber resigned.", white),
        ("(Amber resigns)", white),
        ("WEISS gewinnt durch Aufgabe", white),
        ("Orange hat aufgegeben.", white),
        ("Weiß gibt auf", black),
        ("Blau verliert", black),
        ("aufgegeben", black),
    ] {
        assert_eq!(
            read(&format!("1. b4 f4 {words}")).result(),
            Some(result),
            "{words}"
        );
    }
    assert_eq!(
        read("[Result \"Remis\"]\n1. b4").result(),
        Some(GameResult::Draw)
    );
}

#[test]
fn the_board_overrules_a_stated_result() {
    let record = read(sample!("result-against-the-board.pgn"));
    assert_eq!(
        [record.result(), record.stated_result()],
        Side::ALL.map(|side| Some(GameResult::Win(side)))
    );
    assert_eq!(record.notes(), [Note::ResultDisagrees]);
}

#[test]
fn two_removals_by_number_mean_the_house_rule() {
    for text in [
        "[Site \"PlayOK\"]\n1. 2 4 2. 3 21 3. 10 17 4. 22 9 5. 1x21x4",
        "1. 2 4 2. 3 21 3. 10 17 4. 22 9 5. 1x4x21",
    ] {
        let record = read(text);
        assert_eq!(record.game().rules().to_string(), "standard,double=2");
        assert!(moves(&record).ends_with(" a7xb6xf2"));
        assert_eq!(record.notes(), [Note::TwoRemovals]);
    }
    assert_refused(
        "[Rules \"standard\"]\nd7 b6 g7 f2 a4 d3 a1 e5 a7xb6xf2",
        "only one man",
    );
    assert_refused("d7 b6 g7 f2 a4 d3 a1 e5 a7 xb6 xf2", "only one man");
    assert_refused("1. 2 4 2. 3 21 3. 1x4x21", "only one man");
    assert_refused("d7 b6 g7 f2 a4 d3 a1 e5 a7xb6xf2xd3", "too many men");
}

#[test]
fn settings_name_the_rules_or_are_refused_by_name() {
    assert_eq!(
        read(sample!("settings-twelve-men.txt"))
            .game()
            .rules()
            .to_string(),
        "twelve"
    );
    for (settings, rules) in [
        (
            "\"piecesCount\": 10, \"mayMoveInPlacingPhase\": true",
            "lasker",
        ),
        (
            "setoption name MayFly value false\nSkillLevel = 3",
            "standard,flying=no",
        ),
        (
            "NMoveRule: 100\nThreefoldRepetitionRule: true",
            "standard,draw=100,repetition=3",
        ),
    ] {
        assert_eq!(
            read(&format!("{settings}\n1. b4 f4"))
                .game()
                .rules()
                .to_string(),
            rules
        );
    }
    assert_refused("PiecesCount = 11\n1. b4", "`PiecesCount = 11`");
    assert_refused(
        "PiecesCount = 12\nHasDiagonalLines = false\n1. b4",
        "HasDiagonalLines = false`",
    );
    assert_refused(
        "OneTimeUseMill = true\n[Event \"?\"]\n1. b4",
        "`OneTimeUseMill = true`",
    );
    let late = games("1. b4 f4\n\nPiecesCount = 12");
    assert!(late[1].contains("settings stand below"), "{late:?}");
}
