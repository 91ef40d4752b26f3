//! What a probe answers.

use std::fs;

use merels_rules::{Position, QUIET_LIMIT, Setup, Symmetry};
use merels_tablebase::{DrawRule, Tablebase, Value};

use crate::{known_values_up_to, solved};

const WIN_IN_THREE: &str = ".../.../.B./B.WB.W/.../.../.W. w 0 0 0";

fn at_count(position: &Position, quiet: u8) -> Position {
    Setup {
        quiet,
        ..position.setup()
    }
    .try_into()
    .unwrap()
}

fn answer(tables: &Tablebase, position: &Position) -> Option<String> {
    tables
        .probe(position)
        .unwrap()
        .map(|verdict| verdict.to_string())
}

#[test]
fn mirror_images_and_batches_agree_whatever_the_cache() {
    let folder = solved(|solver| solver.men(4));
    for cache in [0, 100_000, Tablebase::DEFAULT_CACHE] {
        let tables = Tablebase::open_with(folder.path(), DrawRule::Forty, cache).unwrap();
        for (position, expected) in known_values_up_to(4) {
            let images = Symmetry::ALL.map(|symmetry| position.transformed(symmetry));
            for (image, verdict) in images.iter().zip(tables.probe_all(&images).unwrap()) {
                assert_eq!(verdict.unwrap().to_string(), expected, "{image}");
                assert_eq!(tables.probe(image).unwrap(), verdict, "{image}");
            }
        }
    }
}

#[test]
fn the_best_moves_win_on_the_last_count_that_allows_it() {
    let folder = solved(|solver| solver.men(4));
    let tables = Tablebase::open(folder.path()).unwrap();
    let mut played = 0;
    for (position, _) in known_values_up_to(4) {
        let verdict = tables.probe(&position).unwrap().unwrap();
        if verdict.plies() == 0 {
            continue;
        }
        let too_late = at_count(&position, QUIET_LIMIT - verdict.plies() + 1);
        assert_eq!(
            tables.value(&too_late).unwrap(),
            Some(Value::Draw),
            "{too_late}"
        );

        let mut now = at_count(&position, QUIET_LIMIT - verdict.plies());
        while let Some(&(mv, best)) = tables.probe_moves(&now).unwrap().first() {
            assert_eq!(best, tables.probe(&now).unwrap(), "{now}");
            now = now.play(mv).unwrap();
        }
        let winner = if verdict.value() == Value::Win {
            position.turn()
        } else {
            !position.turn()
        };
        assert_eq!(now.outcome().unwrap().winner(), Some(winner), "{position}");
        played += 1;
    }
    assert!(played >= 10);
}

#[test]
fn without_a_draw_rule_the_count_is_ignored() {
    let folder = solved(|solver| solver.men(3).draw_rule(DrawRule::None));
    let tables = Tablebase::open_with(folder.path(), DrawRule::None, 0).unwrap();
    let late = at_count(&WIN_IN_THREE.parse().unwrap(), QUIET_LIMIT);
    assert_eq!(answer(&tables, &late).unwrap(), "win 3");
    assert_eq!(
        tables.probe_moves(&late).unwrap()[0].1.unwrap().to_string(),
        "win 3"
    );
}

#[test]
fn what_the_folder_lacks_is_unknown() {
    let folder = solved(|solver| solver.men(3));
    let open = || Tablebase::open(folder.path()).unwrap();
    let won: Position = WIN_IN_THREE.parse().unwrap();
    assert_eq!(answer(&open(), &Position::START), None);
    let two_men = "WW./.../.../....../.../.../BBB w 0 0 0".parse().unwrap();
    assert_eq!(answer(&open(), &two_men).unwrap(), "loss 0");

    fs::remove_file(folder.path().join("3v3-wins.distances")).unwrap();
    assert_eq!(answer(&open(), &won).unwrap(), "win 0");
    assert_eq!(answer(&open(), &at_count(&won, 1)), None);

    fs::remove_file(folder.path().join("3v3-wins.values")).unwrap();
    assert_eq!(answer(&open(), &won), None);
}

#[test]
fn positions_that_no_game_reaches_agree_with_their_successors() {
    let folder = solved(|solver| solver.men(5).placing(true));
    let tables = Tablebase::open(folder.path()).unwrap();
    let verified: Vec<_> = tables.verify(300).map(Result::unwrap).collect();
    assert!(verified.iter().any(|verified| verified.table == "2+3v0+3"));
    assert!(verified.iter().all(|verified| verified.positions == 300));
}

#[test]
fn tables_of_format_version_1_still_open() {
    let tables =
        Tablebase::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/version-1")).unwrap();
    for (position, expected) in known_values_up_to(3) {
        assert_eq!(answer(&tables, &position), Some(expected), "{position}");
    }
    let counts = tables.counts().next().unwrap().unwrap();
    assert_eq!(
        (counts.won, counts.drawn, counts.lost),
        (2_232_160, 4112, 455_648)
    );
}
