//! `merels replay` and `merels review`

use serde_json::{Value, json};

use super::SHUFFLE;
use crate::run;

const REPLAY: &[&str] = &["replay", "-", "--json"];
const REVIEW: &[&str] = &["review", "-", "--json", "--nodes", "500"];

fn only_game(output: &str) -> Value {
    serde_json::from_str(output).unwrap()
}

#[test]
fn replay_names_the_rules_and_their_ending() {
    let record = format!("[Rules \"lasker,repetition=3\"]\n{SHUFFLE} d5-d6");
    let game = only_game(&run(REPLAY, &record).success());
    assert_eq!(
        json!([game["rules"], game["result"], game["reason"]]),
        json!(["lasker,repetition=3", "1/2-1/2", "repetition"])
    );
    let shown = run(&["replay", "-"], record).success();
    assert!(shown.contains("  Rules: lasker,repetition=3\n"), "{shown}");
    assert!(!shown.contains("From:"), "{shown}");
}

#[test]
fn a_note_goes_to_standard_error_and_the_game_is_read_and_reviewed() {
    let record = "1. 2 4 2. 3 21 3. 10 17 4. 22 9 5. 1x4x21";
    for command in [REPLAY, REVIEW] {
        let finished = run(command, record);
        assert_eq!(
            finished.stderr,
            "note: standard input: game 1: two mills at once take two men, so it is read as double=2\n"
        );
        let game = only_game(&finished.success());
        assert_eq!(game["rules"], "standard,double=2");
        assert_eq!(game["moves"].as_array().unwrap().len(), 9);
    }
}

#[test]
fn the_result_that_the_board_contradicts_is_only_recorded() {
    let file =
        include_str!("../../../crates/rules/tests/data/records/result-against-the-board.pgn");
    let finished = run(REPLAY, file);
    assert!(finished.stderr.contains("disagrees"), "{finished:?}");
    let game = only_game(&finished.success());
    assert!(game["recorded_result"].is_string() && game["recorded_result"] != game["result"]);
}

#[test]
fn the_standard_tables_prove_nothing_in_another_game() {
    let folder = tempfile::tempdir().unwrap();
    (merels_tablebase::Solver::new(folder.path())
        .men(3)
        .run(|_| {}))
    .unwrap();
    let review = |rules: &str| {
        let position = "W../..W/.../B...../.B./W../..B w 0 0 0";
        let record = format!("[Rules \"{rules}\"]\n[FEN \"{position}\"]\na7-d7");
        let tables = ["--tables", folder.path().to_str().unwrap()];
        let finished = run(&[REVIEW, &tables].concat(), record);
        let is_noted = finished.stderr.contains("without the tables");
        let proven = only_game(&finished.success())["moves"][0]["proven"] == true;
        (proven, is_noted)
    };
    assert_eq!(review("standard"), (true, false));
    assert_eq!(review("standard,flying=no"), (false, true));
}
