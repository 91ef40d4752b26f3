//! `merels replay`

use serde_json::{Value, json};

use crate::{rows, run, run_into_closed_pipe};

const JSON: &[&str] = &["replay", "-", "--json"];

fn games(output: &str) -> Vec<Value> {
    let lines = output.lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn agrees_with_every_known_answer() {
    let table = include_str!("../../crates/rules/tests/data/rules.tsv");
    for [case, start, moves, position, result, reason] in rows(table) {
        let tags = format!("[Rules \"standard\"] [FEN \"{start}\"]");
        let finished = run(JSON, format!("{tags}\n\n{moves}\n"));
        if result == "illegal" {
            assert_eq!(finished.stdout, "", "{case}");
            let message = finished.failure();
            assert!(
                message.starts_with("error: standard input: line 3, "),
                "{case}: {message}"
            );
            assert_eq!(message.lines().count(), 1, "{case}: {message}");
        } else {
            let expected = json!({
                "moves": moves.split(' ').collect::<Vec<_>>(),
                "position": position,
                "result": result,
                "reason": (reason != "-").then_some(reason),
                "recorded_result": null,
                "game": 1,
                "start": start,
                "tags": {},
            "rules": "standard",
            });
            assert_eq!(games(&finished.success()), [expected], "{case}");
        }
    }
}

#[test]
fn a_resignation_is_only_a_recorded_result() {
    let game = &games(&run(JSON, "[Result \"0-1\"]\n1. d2 d6 0-1").success())[0];
    assert_eq!(game["result"], "*");
    assert_eq!(game["reason"], Value::Null);
    assert_eq!(game["recorded_result"], "0-1");
}

#[test]
fn a_bad_game_is_reported_and_the_others_are_read() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("club night (2).pgn");
    std::fs::write(&file, "1. d2 *\n\n1. a7 b6\n2. b6 d7 *\n\n1. g1 *\n").unwrap();
    let finished = run(&["replay", file.to_str().unwrap(), "--json"], "");

    let read: Vec<_> = games(&finished.stdout)
        .iter()
        .map(|game| json!([game["game"], game["moves"]]))
        .collect();
    assert_eq!(read, [json!([1, ["d2"]]), json!([3, ["g1"]])]);
    let cause = "line 4, game 2, White's move 2: b6 is illegal: b6 is taken";
    assert_eq!(
        finished.failure(),
        format!("error: {}: {cause}\n", file.display())
    );
}

#[test]
fn shows_the_players_the_moves_and_the_board() {
    let shown = run(
        &["replay", "-"],
        "[White \"Anna\"]\na7 b6 d7 (a1) d6 g7xd6 1-0",
    )
    .success();
    for part in [
        "White: Anna",
        "Variations not shown: 1",
        "1. a7 b6 2. d7 d6 3. g7xd6 1-0",
        "7  W-----------W-----------W",
        "Black: 7 in hand, 1 on the board",
        "Black is to move.\nThe record gives the result as 1-0.",
    ] {
        assert!(shown.contains(part), "{part} is not in\n{shown}");
    }
}

#[test]
fn writes_pgn_that_reads_back() {
    let pgn = run(&["replay", "-", "--pgn"], "1. 5 13 1-0\n\n1\tPlace to a7").success();
    let read = games(&run(JSON, pgn).success());
    assert_eq!(read[0]["moves"], json!(["d6", "e4"]));
    assert_eq!(read[1]["moves"], json!(["a7"]));
}

#[test]
fn text_in_a_record_cannot_steer_the_terminal() {
    let sly = "\u{1b}[2J\u{9b}31m\u{7}\u{8}\u{202e}";
    let file =
        format!("[White \"{sly}\"]\n1. d2 {{{sly}}} *\n1. d2 z{sly} *\n[Variant \"x{sly}\"]");
    let finished = run(&["replay", "-"], file);
    assert_eq!(finished.stderr.lines().count(), 2, "{finished:?}");
    assert!(finished.stdout.contains("White: [2J"), "{finished:?}");
    let missing = run(&["replay", sly], "").failure();
    for text in [finished.stdout, finished.stderr, missing] {
        assert!(
            !text.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'),
            "{text:?}"
        );
    }
}

#[test]
fn names_what_is_wrong_with_the_file_itself() {
    for (file, input, cause) in [
        ("no-such-file.pgn", "", "cannot open no-such-file.pgn"),
        (".", "", "is a folder"),
        ("-", "", "no game found"),
        ("-", "GIF89a\0\0", "not text"),
    ] {
        let message = run(&["replay", file], input).failure();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "1. d2 d6 *\n".repeat(1000)).unwrap();
    for format in [&[][..], &["--json"], &["--pgn"]] {
        let finished =
            run_into_closed_pipe(&[&["replay", file.path().to_str().unwrap()], format].concat());
        assert_eq!((finished.code, &*finished.stderr), (Some(0), ""));
    }
}
