//! What must be refused, with its cause, and never read as some other game.

use super::assert_not_standard;

/// By the standard game's readers, and by those for any rules.
#[track_caller]
fn assert_refused(input: &str, cause: &str) {
    assert_not_standard(input, cause);
    super::assert_refused(input, cause);
}

#[test]
fn illegal_moves() {
    for (text, cause) in [
        (
            "1. a7 b6\r\n2. d7 b6",
            "line 2, game 1, Black's move 2: b6 is illegal: b6 is taken",
        ),
        (
            "1. a7 b6\r2. d7 d6\r3. g7\r",
            "line 3, game 1, White's move 3: g7 is illegal: the move closes a mill",
        ),
        ("a7 b6 xa7", "closes no mill"),
        ("xa7 b6", "no move comes before it"),
        ("a7 a7 zz", "a7 is taken"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn two_removals_for_two_mills() {
    let why = "takes more than one man: a move takes one, even with two mills";
    assert_not_standard(
        "[Site \"PlayOK\"]\n1. 2 4 2. 3 21 3. 10 17 4. 22 9 5. 1x4x21",
        why,
    );
    assert_not_standard("d7 b6 g7 f2 a4 d3 a1 e5 a7 xb6 xf2", why);
}

#[test]
fn slips_of_the_pen() {
    for (text, cause) in [
        ("h9 d6 f4", "`h9` is not a point"),
        ("d4\nd6\nf4", "`d4` is not a point"),
        ("d22\nd6", "`d22` is not a move"),
        (
            "d2 oops\nd6",
            "line 1, game 1, White's move 1: `oops` is not a move",
        ),
        ("dd d6 f4\nb4", "`dd` is not a move"),
        ("d2 d6\nzz", "line 2, game 1, White's move 2: `zz`"),
        ("d2 d6\n\nthen\n\nf4", "`then` is not a move"),
        ("d2 d6\n\nthen f4", "`then` is not a move"),
        ("d2; d6; h9", "`h9`"),
        ("* d2\n* d6", "not a move"),
        ("1. d2 -- 2. f4", "`--` is not a move"),
        ("a7 b6 d7 d6 g7xd", "`g7xd` is not a move"),
        ("a7 b6 d7 d6 g7 xh1", "White's move 3: `xh1`"),
        ("1. e4 e5 2. Nf3 Nc6", "`Nf3` is not a move"),
        ("1. 5 25", "numbers the points from 1 to 24"),
        ("1. 5 d2", "numbers the points from 1 to 24"),
        (
            "[Event \"?\"]\n\nnothing of the kind",
            "`nothing` is not a move",
        ),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn lost_moves_show_in_the_numbers() {
    assert_refused("12. d2 d6", "numbered 12");
    assert_refused(
        "1. d2 d6\n3. f4 b4",
        "line 2, game 1, White's move 2: the move is numbered 3",
    );
    assert_refused("1. d2 d6\n2. f4\n3. b4 a1", "numbered 3");
    assert_refused("1. d2 d6\n1. f4 b4", "numbered 1");
}

#[test]
fn other_variants_by_name() {
    for name in [
        "Twelve Men's Morris",
        "Lasker Morris",
        "Morabaraba",
        "Custom",
    ] {
        assert_not_standard(
            &format!("[Variant \"{name}\"]\n\n1. d2 d6 *"),
            &format!("variant \"{name}\""),
        );
    }
    assert_not_standard("[GameType \"20\"]\n1. 5 13", "variant \"GameType 20\"");
    assert_not_standard("[GameType \"701\"]\n1. 5 13", "variant \"GameType 701\"");
    assert_not_standard(
        "Twelve Men’s Morris\n1\tPlace to d2",
        "variant \"Twelve Men's Morris\"",
    );
}

#[test]
fn a_bad_start_is_never_the_usual_one() {
    let sanmill =
        |fields: &str| format!("[FEN \"********/@******@/OO*****O {fields} -1 -1 -1 -1 0 0 3\"]");
    for (head, cause) in [
        ("[FEN \"\"]".to_owned(), "malformed position"),
        (
            "[fen \"W../.../.../....../.../.../... w 9 9 0\"]".to_owned(),
            "White has 10 men",
        ),
        (
            "[FEN W../.../.../....../.../.../... b 8 9 0]".to_owned(),
            "is not a tag",
        ),
        (
            "[FEN \"W../.../.../....../.../.../...\nb 8 9 0\"]".to_owned(),
            "is not a tag",
        ),
        ("W../.../.../....../.../... b 8 9 0".to_owned(), "7 ranks"),
        ("[SetUp \"1\"]".to_owned(), "no FEN tag"),
        (
            "[FEN \"********/********/******** w p p\"]".to_owned(),
            "fields are missing",
        ),
        (sanmill("b p p 3 6 3 7 0 0"), "differ from the board"),
        (sanmill("b p p 3 9 2 10 0 0"), "White has 12 men"),
        (
            sanmill("b p p 3 6 2 7 0 0").replace("O b", "X b"),
            "another variant",
        ),
        (sanmill("w p r 3 6 2 7 2 0"), "another variant"),
        (sanmill("w p r 3 6 2 7 1 0"), "still to be taken"),
        (sanmill("w p r 3 6 2 7 1 0") + " xa1", "no enemy man on a1"),
        (
            sanmill("b p p 3 6 2 7 0 0") + "[FEN \"W../.../.../....../.../.../... b 8 9 0\"]",
            "two different FEN",
        ),
    ] {
        assert_refused(&format!("{head}\n1. d2 *"), cause);
    }
}

#[test]
fn brackets_and_results_that_do_not_match() {
    assert_refused(
        "1. d2\n{oh\n2. f4",
        "line 2, game 1: `{` has no matching bracket",
    );
    assert_refused(
        "1. d2\n(d6\n2. f4 *",
        "line 2, game 1: `(` has no matching bracket",
    );
    assert_refused("1. d2 d6) 2. f4", "`)` has no matching bracket");
    assert_refused("[Result \"1-0\"]\n1. d2 0-1", "both as 1-0 and as 0-1");
}

#[test]
fn input_without_a_game() {
    for text in [
        "",
        "\u{feff}",
        " \n\n",
        "Dear Anna,\nsee you on Friday.",
        "{only a comment}",
        "5 13 20",
    ] {
        assert_refused(text, "no game found");
    }
    assert_refused("PK\u{3}\u{4}\u{14}\0\0", "not text");
}
