//! Counts and values from an independent solver. Six men against four are the fewest for which
//! the draw rule matters.

use merels_tablebase::{Counts, DrawRule, Tablebase};

use crate::{known_values, solved};

fn check_counts(tables: &Tablebase, expected: &str) -> Vec<Counts> {
    let counts: Vec<Counts> = tables.counts().map(Result::unwrap).collect();
    let row = |c: &Counts| {
        format!(
            "{}\t{}\t{}\t{}\t{}",
            c.mover, c.other, c.won, c.drawn, c.lost
        )
    };
    assert_eq!(
        counts.iter().map(row).collect::<Vec<_>>(),
        expected.lines().skip(1).collect::<Vec<_>>()
    );
    counts
}

#[test]
fn six_men_under_the_draw_rule() {
    let folder = solved(|solver| solver.men(6));
    let tables = Tablebase::open(folder.path()).unwrap();
    check_counts(&tables, include_str!("../data/counts.tsv"));
    for (position, expected) in known_values() {
        assert_eq!(
            tables.probe(&position).unwrap().unwrap().to_string(),
            expected,
            "{position}"
        );
    }
}

#[test]
fn six_men_without_it() {
    let folder = solved(|solver| solver.men(6).draw_rule(DrawRule::None));
    assert_eq!(
        Tablebase::draw_rule_in(folder.path()).unwrap(),
        DrawRule::None
    );
    let tables = Tablebase::open_with(folder.path(), DrawRule::None, 1 << 20).unwrap();
    let counts = check_counts(&tables, include_str!("../data/counts-no-draw-rule.tsv"));
    let six_against_four = counts.iter().find(|row| (row.mover, row.other) == (6, 4));
    assert_eq!(six_against_four.unwrap().longest_win, 153);
    for verified in tables.verify(50) {
        assert_eq!(verified.unwrap().positions, 50);
    }
}
