//! Records of the other games, and of house rules.

use merels_rules::record::{Note, VariantRecord};
use proptest::prelude::*;

use super::real::read;
use super::{assert_refused, invariants};
use crate::properties::seeded;
use crate::variants::{any_rules, choices, random_game};

#[test]
fn the_rules_are_those_that_the_record_names_most_firmly() {
    for (head, rules) in [
        ("[Rules \"Six, flying=yes\"]", "six,flying=yes"),
        ("[Variant \"Custom\"]\n[Rules \"lasker\"]", "lasker"),
        ("[Variant \"Morabaraba\"]\n[rules \"standard\"]", "standard"),
        ("[Variant \"Twelve Men’s Morris\"]", "twelve"),
        ("[Variant \"lasker\"]", "lasker"),
        ("[Event \"Morabaraba Open\"]", "morabaraba"),
        (
            "[Event \"Morabaraba Open\"]\n[Variant \"Nine Men's Morris\"]",
            "standard",
        ),
        (
            "[Event \"Morabaraba Open\"]\n[Variant \"?\"]\n[Rules \"standard\"]",
            "standard",
        ),
        ("Six Men's Morris, game 3", "six"),
        ("Lasker-Mühle\n\n[White \"Anna\"]", "lasker"),
        ("Lasker against Anna", "standard"),
        ("Lasker", "standard"),
        ("[Rules \"Twelve Men’s Morris\"]", "twelve"),
        ("[Event \"2026 Men's Morris Championship\"]", "standard"),
        ("2025 Men's Morris Championship", "standard"),
        ("Under 12 Men's final", "standard"),
        ("12 Men's Morris", "twelve"),
        ("Game 1\n  Rules: twelve", "twelve"),
        ("Variant: Lasker", "lasker"),
        ("lasker,flying=no", "lasker,flying=no"),
        ("Nine Men's Morris with threefold repetition", "tournament"),
        ("Lasker Morris, a kind of Nine Men's Morris", "lasker"),
        ("Nine Men's Morris (not Twelve Men's)", "standard"),
        (
            "[FEN \".../.../.../....../.../.../... w 12 12 0\"]\n[Rules \"twelve\"]",
            "twelve",
        ),
    ] {
        assert_eq!(
            read(&format!("{head}\n1. d2 d6"))
                .game()
                .rules()
                .to_string(),
            rules,
            "{head}"
        );
    }
}

#[test]
fn rules_that_are_unknown_or_do_not_fit_are_refused_by_their_cause() {
    for (head, cause) in [
        (
            "[Rules \"chess\"]",
            "line 1, game 1: in the Rules tag, `chess` is not a game",
        ),
        ("[Rules lasker]", "is not a tag"),
        (
            "[Rules \"six\"]\n[Rules \"lasker\"]",
            "both the rules `six` and `lasker`",
        ),
        ("Morabaraba\n[Variant \"Lasker Morris\"]", "both the rules"),
        (
            "[Variant \"Lasker Morris with house rules\"]",
            "name it in a Rules tag",
        ),
        (
            "[Variant \"Lasker Morris, no flying\"]",
            "name it in a Rules tag",
        ),
        ("Lasker Morris with house rules", "name it in a Rules tag"),
        ("Three Men's Morris", "variant \"Three Men's Morris\""),
        (
            "[Rules \"six\"]\n[FEN \"W../.../.../....../.../.../... b 5 6 0\"]",
            "line 2, game 1: impossible position: this game's board has no point a7",
        ),
    ] {
        assert_refused(&format!("{head}\n1. d2 d6"), cause);
    }
}

#[test]
fn an_ending_that_is_passed_over_gets_a_note() {
    let twelve = "PiecesCount = 12\nHasDiagonalLines = true\nBoardFullAction =";
    for (settings, notes) in [
        (
            "NMoveRule = 100\nEndgameNMoveRule = 10",
            &[Note::OtherEnding][..],
        ),
        ("NMoveRule = 100\nEndgameNMoveRule = 100", &[]),
        (&format!("{twelve} 0"), &[Note::OtherEnding]),
        (&format!("{twelve} 4"), &[]),
    ] {
        assert_eq!(
            read(&format!("{settings}\n1. d2 d6")).notes(),
            notes,
            "{settings}"
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_game_of_any_rules_reads_back(rules in any_rules(), choices in choices()) {
        invariants::variant_reads_back(&VariantRecord::new(random_game(rules, &choices)));
    }

    #[test]
    fn any_text_gives_rules_or_a_message(text in "(six|lasker|.{0,3})(, ?(draw|take|return|.{0,2})=?(no|none|any|[0-9+]{1,4}|.{0,2})){0,3}") {
        invariants::rules(&text);
    }
}
