//! `merels play`

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use merels_engine::{RankedLevel, RankedPlayer, Seed};
use merels_rules::Game;
use merels_rules::record::Record;

use crate::{merels, run, run_into_closed_pipe};

const SEED: &str = "0123456789abcdef";

/// Types one line for each word, with `_` for a space in it.
pub fn play(options: &[&str], typed: &str) -> String {
    let input = typed.replace(' ', "\n").replace('_', " ");
    run(&[&["play"], options].concat(), input).success()
}

/// The record with which the output ends.
fn record(output: &str) -> Record {
    output.rsplit("\n\n").next().unwrap().parse().unwrap()
}

fn moves(output: &str) -> String {
    format!("{:?}", record(output).game().moves())
}

#[track_caller]
pub fn assert_shows(output: &str, parts: &[&str]) {
    for part in parts {
        assert!(output.contains(part), "{part} is not in\n{output}");
    }
}

#[test]
fn the_computer_plays_a_whole_game_as_its_level_and_seed_say() {
    let seed: Seed = SEED.parse().unwrap();
    let players = [RankedLevel::Easy, RankedLevel::Normal].map(RankedPlayer::newest);
    let mut game = Game::new();
    while let Some(mv) = players[game.moves().len() % 2].choose(seed, &game) {
        game.play(mv).unwrap();
    }
    let typed: Vec<_> = game
        .moves()
        .iter()
        .step_by(2)
        .map(ToString::to_string)
        .collect();
    let output = play(&["--level", "Normal", "--seed", SEED], &typed.join(" "));
    assert_eq!(record(&output).game(), &game);
    assert_shows(&output, &[&game.outcome().unwrap().to_string()]);
}

#[test]
fn the_computer_opens_when_the_player_is_black() {
    for level in ["easy", "master"] {
        let output = play(&["--side", "black", "--level", level], "undo");
        assert_shows(
            &output,
            &["White plays", "Black, place a man", "no move to take back"],
        );
        assert_eq!(record(&output).game().moves().len(), 1);
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let output = play(
        &["--two-players"],
        "d2 d2 h9 d2-d3 a1xd2 hello \u{1b}[2J d6",
    );
    assert_shows(
        &output,
        &[
            "d2 is taken",
            "`h9` is not a point",
            "must be placed",
            "closes no mill",
            "`hello` is not a move",
        ],
    );
    assert!(!output.contains('\u{1b}'));
    assert_eq!(moves(&output), "[d2, d6]");
}

#[test]
fn a_mill_asks_which_man_to_take() {
    for ending in [
        "g7xd6",
        "G7_×_D6",
        "g7 d6",
        "g7 xd6",
        "g7 a1 d6",
        "g7 undo g7xd6",
    ] {
        let output = play(&["--two-players"], &format!("a7 b6 d7 d6 {ending}"));
        assert_eq!(moves(&output), "[a7, b6, d7, d6, g7xd6]", "{ending}");
    }
    let output = play(&["--two-players"], "a7 b6 d7 d6 g7 hint");
    assert_shows(&output, &["Take one of b6 d6", "Try g7x"]);
}

#[test]
fn undo_takes_back_the_answer_too() {
    let output = play(&["--seed", SEED], "d2 undo a7");
    assert_shows(&output, &["Took back d2."]);
    assert_eq!(moves(&output), moves(&play(&["--seed", SEED], "a7")));
    assert_eq!(moves(&play(&["--two-players"], "d2 d6 undo")), "[d2]");
}

#[test]
fn a_hint_finds_the_win_and_the_game_ends_with_its_reason() {
    let position = ["--position", "WW./.../..B/....../W../BB./... w 0 0 35"];
    let output = play(&position, "moves hint g7 c3_g7 e5");
    assert_shows(
        &output,
        &[
            "fly to any",
            "unless a man is taken: 5",
            "c3-g7xe5",
            "Try c3-g7x",
            "naming both points",
            "White wins: Black has only two men.",
        ],
    );
    assert_eq!(record(&output).game().start().to_string(), position[1]);
}

#[test]
fn resigning_loses() {
    let output = play(&["--two-players"], "d2 resign d6");
    assert!(
        output.ends_with("White wins: Black resigns.\n\n1. d2 1-0\n"),
        "{output}"
    );
}

#[test]
fn the_prompt_shows_before_any_input_is_read() {
    let mut game = merels(&["play"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut output = BufReader::new(game.stdout.take().unwrap());
    let mut shown = Vec::new();
    output.read_until(b'>', &mut shown).unwrap();
    assert!(shown.ends_with(b"White, place a man>"));
    game.stdin.as_mut().unwrap().write_all(b"quit\n").unwrap();
    assert!(game.wait().unwrap().success());
}

#[test]
fn bad_options_and_endless_lines_are_refused() {
    for (options, input, cause) in [
        (
            ["--level", "hard"],
            String::new(),
            "easy, normal, expert, master",
        ),
        (["--position", "start"], String::new(), "malformed position"),
        (
            ["--side", "white"],
            "d".repeat(5000),
            "longer than 1024 bytes",
        ),
    ] {
        let message = run(&["play", options[0], options[1]], input).failure();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let finished = run_into_closed_pipe(&["play"]);
    assert_eq!((finished.code, &*finished.stderr), (Some(0), ""));
}
