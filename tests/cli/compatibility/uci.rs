//! The engine's options, against each release's answer to `uci`.

use super::{assert_recorded, released};
use crate::run;

const RECORD: &str = "tests/release/uci.txt";

fn declarations() -> String {
    let answer = run(&["engine"], "uci\n").success();
    let options = answer.lines().filter(|line| line.starts_with("option "));
    options.map(|line| format!("{line}\n")).collect()
}

fn set(name: &str, value: &str) -> String {
    run(
        &["engine"],
        format!("setoption name {name} value {value}\n"),
    )
    .success()
}

#[test]
fn the_record_is_current() {
    assert_recorded(RECORD, &declarations());
}

#[test]
fn every_released_option_takes_its_released_values() {
    assert!(set("Hash", "0").contains("error"));
    let current = declarations();
    for (_, options) in released(RECORD) {
        for line in options.lines() {
            let words: Vec<_> = line.split(' ').collect();
            let ["option", "name", name, "type", kind, values @ ..] = &words[..] else {
                panic!("cannot read `{line}`");
            };
            let declared = format!("option name {name} type {kind}");
            assert!(current.contains(&declared), "gone: {declared}");
            // Each follows one of `default`, `min`, `max` and `var`.
            for value in values.iter().skip(1).step_by(2) {
                assert_eq!(set(name, value), "", "{name} = {value}");
            }
        }
    }
}
