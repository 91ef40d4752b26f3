//! The tuned solver against the plain one, and its paths against each other.

use std::num::NonZeroUsize;

use merels_rules::Rules;
use merels_tablebase::{Instructions, Tablebase};

use crate::plain::Plain;
use crate::{contents, solved};

/// Compares every position with at most `most` men a side and `in_all` together, placing included.
/// Returns how many there were, and the longest distance.
fn compare(rules: &str, most: u8, in_all: u8) -> (usize, u8) {
    let rules: Rules = rules.parse().unwrap();
    let folder = solved(|solver| solver.rules(rules).men(most).placing(true));
    let tables = Tablebase::open_for(folder.path(), rules, 0).unwrap();
    let plain = Plain::solve(rules, most, in_all);
    let (mut compared, mut longest) = (0, 0);
    for &men in &plain.solved {
        let all = plain.positions(men);
        for (position, verdict) in all.iter().zip(tables.verdicts_of(&all).unwrap()) {
            let expected = plain.verdict(position);
            let verdict = verdict.map(|verdict| (verdict.value(), verdict.plies()));
            assert_eq!(verdict, Some(expected), "{rules} {position}");
            longest = longest.max(expected.1);
        }
        compared += all.len();
    }
    (compared, longest)
}

#[test]
fn the_standard_game_of_four_men() {
    assert!(compare("standard", 4, 8).0 > 5_000_000);
}

#[test]
fn twelve_mens_morris() {
    assert!(compare("twelve", 4, 7).0 > 2_000_000);
    assert!(compare("twelve,flying=no,draw=none", 4, 7).0 > 2_000_000);
}

#[test]
fn lasker_morris() {
    assert!(compare("lasker", 4, 7).0 > 2_000_000);
    assert_eq!(compare("lasker,flying=no,draw=11", 4, 7).1, 11);
}

#[test]
fn six_mens_morris() {
    assert!(compare("six", 5, 10).0 > 1_000_000);
}

#[test]
fn flying_on_two_squares() {
    assert!(compare("six,flying=yes", 4, 8).0 > 100_000);
}

#[test]
fn every_path_and_number_of_threads_gives_the_same_files() {
    for (rules, men) in [("standard", 5), ("twelve", 4), ("lasker", 4)] {
        let solve = |instructions, threads| {
            let folder = solved(|solver| {
                (solver.rules(rules.parse().unwrap()).men(men).placing(true))
                    .instructions(instructions)
                    .threads(NonZeroUsize::new(threads).unwrap())
            });
            contents(folder.path())
        };
        let portable = solve(Instructions::Portable, 1);
        for instructions in Instructions::available() {
            assert!(
                solve(instructions, 3) == portable,
                "{rules} {instructions:?}"
            );
        }
    }
}
