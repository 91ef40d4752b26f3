//! The tuned solver against the plain one, and its paths against each other.

use std::collections::HashMap;
use std::num::NonZeroUsize;

use merels_rules::Position;
use merels_tablebase::{Instructions, Tablebase};

use crate::plain::{Plain, positions};
use crate::{contents, solved};

#[test]
fn the_game_of_four_men_agrees_with_the_plain_solver() {
    let folder = solved(|solver| solver.men(4).placing(true));
    let tables = Tablebase::open(folder.path()).unwrap();
    let plain = Plain::solve(4);

    for (mover, other) in [(3, 3), (3, 4), (4, 3), (4, 4)] {
        let all: Vec<Position> = positions(mover, other).collect();
        assert!(all.len() > 160_000);
        for (position, verdict) in all.iter().zip(tables.probe_all(&all).unwrap()) {
            let verdict = verdict.map(|verdict| (verdict.value(), verdict.plies()));
            assert_eq!(verdict, Some(plain.verdict(position)), "{position}");
        }
    }

    let mut seen = HashMap::new();
    plain.search(
        &".../.../.../....../.../.../... w 4 4 0".parse().unwrap(),
        &mut seen,
    );
    let placing: Vec<Position> = seen.keys().copied().collect();
    assert!(placing.len() > 500_000);
    for (position, value) in placing.iter().zip(tables.values(&placing).unwrap()) {
        assert_eq!(value, Some(seen[position]), "{position}");
    }
}

#[test]
fn every_path_and_number_of_threads_gives_the_same_files() {
    let solve = |instructions, threads| {
        let threads = NonZeroUsize::new(threads).unwrap();
        let folder = solved(|solver| {
            solver
                .men(5)
                .placing(true)
                .instructions(instructions)
                .threads(threads)
        });
        contents(folder.path())
    };
    let portable = solve(Instructions::Portable, 1);
    for instructions in Instructions::available() {
        assert!(solve(instructions, 3) == portable, "{instructions:?}");
    }
}
