//! `merels review`

use merels_rules::Position;
use merels_tablebase::{Solver, Tablebase};
use serde_json::{Value, json};

use crate::run;

const JSON: &[&str] = &["review", "-", "--json", "--nodes", "5000"];
/// Black has three men, and leaves White's mill on g7 open.
const LOST: &str = "[FEN \"WW./.../..B/.....B/W../.../B.. b 0 0 0\"]\n\n1... a1-b4 2. c3-g7xb4";
const THREE_EACH: &str = "WW./.../..B/.....B/W../.../B.. b 0 0 0";

fn games(output: &str) -> Vec<Value> {
    let lines = output.lines().map(serde_json::from_str);
    lines.collect::<Result<_, _>>().unwrap()
}

#[test]
fn json_gives_each_move_a_verdict_and_the_best_move() {
    let game = games(&run(JSON, LOST).success()).remove(0);
    let [blunder, win] = &game["moves"].as_array().unwrap()[..] else {
        panic!("{game}");
    };
    assert_eq!(blunder["move"], "a1-b4");
    assert_eq!(blunder["side"], "black");
    assert_eq!(blunder["verdict"], "blunder");
    assert_eq!(blunder["oversight"], "allows-win");
    assert_eq!(blunder["why"]["cause"], "allows-defeat");
    let line = blunder["why"]["line"].as_array().unwrap();
    assert_eq!((line.len(), &line[0]), (2, &blunder["move"]));
    assert_eq!(blunder["why"]["points"].as_array().unwrap().len(), 2);
    assert!(blunder["best"].as_str().unwrap().ends_with("-g7"));
    let ending = json!({"result": "win", "proven": true, "expectation": 1.0, "line": ["c3-g7xb4"]});
    assert_eq!(
        *win,
        json!({
            "move": "c3-g7xb4", "verdict": "best", "best": "c3-g7xb4", "side": "white",
            "proven": true, "oversight": null, "after_move": ending, "after_best": ending,
            "why": null,
        })
    );
}

#[test]
fn text_explains_a_blunder_and_keeps_names_harmless() {
    let record = format!("[White \"\u{202e}Anna\"]\n{LOST}");
    let text = run(&["review", "-", "--nodes", "5000"], record).success();
    for expected in [
        "  White: \u{fffd}Anna\n",
        "  1. Black  a1-b4     blunder   proven loss\n",
        "It lets the opponent win on the spot.\n",
        "It loses the game in the line a1-b4 c3-g7x",
        "  2. White  c3-g7xb4  best      proven win\n",
        "Black: 1 blunder, 0 mistakes.\n",
    ] {
        assert!(text.contains(expected), "{expected:?} is not in\n{text}");
    }
}

#[test]
fn with_tables_a_blunder_is_exactly_a_move_that_loses_value() {
    let folder = tempfile::tempdir().unwrap();
    Solver::new(folder.path()).men(3).run(|_| {}).unwrap();
    let position: Position = THREE_EACH.parse().unwrap();
    let tables = Tablebase::open(folder.path()).unwrap();
    let moves = tables.probe_moves(&position).unwrap();
    let value = |index: usize| moves[index].1.unwrap().value();
    assert!(value(0) > value(moves.len() - 1));

    let record = |(mv, _): &(_, _)| format!("[FEN \"{position}\"]\n\n{mv} *\n\n");
    let mut file: String = moves.iter().map(record).collect();
    file += "1. d2 *";
    let arguments = [JSON, &["--tables", folder.path().to_str().unwrap()]].concat();
    let mut reviewed = games(&run(&arguments, file).success());

    let beyond_the_tables = reviewed.pop().unwrap();
    assert_ne!(beyond_the_tables["moves"][0]["verdict"], "blunder");
    assert_eq!(reviewed.len(), moves.len());
    for (index, game) in reviewed.iter().enumerate() {
        let judged = &game["moves"][0];
        assert_eq!(judged["verdict"] == "blunder", value(index) < value(0));
        assert_eq!(judged["after_move"]["result"], value(index).name());
        assert_eq!(judged["after_best"]["result"], value(0).name());
        assert_eq!(judged["proven"], true);
    }
}

#[test]
fn a_bad_game_is_reported_and_the_next_is_reviewed() {
    let finished = run(JSON, "1. d2 d2 *\n\n1. d2 d6 *\n");
    let reviewed = games(&finished.stdout);
    assert_eq!((reviewed.len(), &reviewed[0]["game"]), (1, &json!(2)));
    assert!(
        finished
            .failure()
            .contains("line 1, game 1, Black's move 1")
    );
}

#[test]
fn a_folder_without_tables_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let name = folder.path().to_str().unwrap();
    let finished = run(&["review", "-", "--tables", name], "1. d2");
    assert_eq!(finished.stdout, "");
    assert!(finished.failure().contains(name));
}
