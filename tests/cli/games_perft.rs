//! `merels perft`

use crate::{rows, run, run_into_closed_pipe};

#[test]
fn prints_only_the_count() {
    assert_eq!(run(&["perft", "0"], "").success(), "1\n");
    assert_eq!(run(&["perft", "3"], "").success(), "12144\n");
}

#[test]
fn agrees_with_every_known_count() {
    for [position, depth, count] in rows(include_str!("../../crates/rules/tests/data/perft.tsv")) {
        let printed = run(&["perft", depth, "--position", position], "").success();
        assert_eq!(printed.trim_end(), count, "{position} at depth {depth}");
    }
}

#[test]
fn a_finished_game_has_no_moves() {
    let blockaded = "WWW/.B./B../WB...B/..B/.../WB. w 0 0 0";
    assert_eq!(
        run(&["perft", "1", "--position", blockaded], "").success(),
        "0\n"
    );
}

#[test]
fn a_bad_position_is_never_taken_for_the_start() {
    for (position, cause) in [
        ("", "5 fields"),
        (".../.../.../....../.../.../..X w 9 9 0", "'X'"),
        ("W../.../.../....../.../.../... w 9 9 0", "White has 10 men"),
    ] {
        let finished = run(&["perft", "1", "--position", position], "");
        assert_eq!(finished.stdout, "");
        let message = finished.failure();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let finished = run_into_closed_pipe(&["perft", "1"]);
    assert_eq!((finished.code, &*finished.stderr), (Some(0), ""));
}
