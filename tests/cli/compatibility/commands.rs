//! Commands, arguments, flags and variables, as the parser lists them in its help.

use super::contract::{Contract, assert_kept};
use super::{assert_recorded, released};
use crate::run;

const RECORD: &str = "tests/release/commands.txt";

#[test]
fn the_record_is_current() {
    let lines = contract(&[]).into_iter().map(|fact| fact + "\n");
    assert_recorded(RECORD, &lines.collect::<String>());
}

#[test]
fn every_released_command_line_is_still_taken() {
    let current = contract(&[]);
    for (commit, facts) in released(RECORD) {
        let facts = facts.lines().map(str::to_owned).collect();
        assert_kept(commit, &facts, &current);
    }
}

/// The facts of this command, and of all under it.
fn contract(command: &[&str]) -> Contract {
    let help = run(&[command, &["-h"]].concat(), "").success();
    let at = [&["merels"], command].concat().join(" ");
    let usage = help.lines().find(|line| line.starts_with("Usage: "));
    let usage: Vec<_> = usage.unwrap().split(' ').collect();
    let mut facts = Contract::from([at.clone()]);
    if usage.contains(&"<COMMAND>") {
        facts.insert(format!("{at} requires a command"));
    }
    for section in help.split("\n\n") {
        let (heading, body) = section.split_once('\n').unwrap_or_default();
        for (index, entry) in entries(body).iter().enumerate() {
            let (head, about) = entry.split_once("  ").unwrap_or((entry, ""));
            match heading {
                "Commands:" if head == "help" => {}
                "Commands:" => facts.extend(contract(&[command, &[head]].concat())),
                "Arguments:" => facts.extend(argument(&at, index + 1, head, about)),
                _ if head.starts_with('-') => facts.extend(option(&at, &usage, head, about)),
                _ => {}
            }
        }
    }
    facts
}

/// The entries of a section, each on one line, with two spaces or more before its description.
fn entries(section: &str) -> Vec<String> {
    let mut entries = Vec::<String>::new();
    for line in section.lines() {
        let text = line.trim_start();
        let indent = line.len() - text.len();
        if indent == 2 || (indent == 6 && text.starts_with("--")) {
            entries.push(text.to_owned());
        } else if let Some(entry) = entries.last_mut() {
            *entry += &format!("  {text}");
        }
    }
    entries
}

/// `head` is such as `<FILE>` or `[PLAYER]...`.
fn argument(at: &str, number: usize, head: &str, about: &str) -> Vec<String> {
    let subject = format!("{at} argument {number}");
    let mut facts = values_and_variable(&subject, about);
    let name = head.trim_matches(['<', '>', '[', ']', '.']);
    facts.push(format!("{subject} <{name}>"));
    if head.ends_with("...") {
        facts.push(format!("{subject} repeats"));
    }
    if head.starts_with('<') {
        facts.push(format!("{at} requires argument {number}"));
    }
    facts
}

/// `head` is such as `-h, --help` or `--men <N>`.
fn option(at: &str, usage: &[&str], head: &str, about: &str) -> Vec<String> {
    let (short, long) = head.split_once(", ").unwrap_or(("", head));
    let flag = long.split(' ').next().unwrap();
    let subject = format!("{at} {flag}");
    let mut facts = values_and_variable(&subject, about);
    facts.push(format!("{at} {long}"));
    if !short.is_empty() {
        facts.push(format!("{subject} is also {short}"));
    }
    if usage.contains(&flag) {
        facts.push(format!("{at} requires {flag}"));
    }
    facts
}

fn values_and_variable(subject: &str, about: &str) -> Vec<String> {
    let about = about.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut facts = Vec::new();
    for (opening, verb) in [("[possible values: ", "may be"), ("[env: ", "reads")] {
        if let Some((_, rest)) = about.split_once(opening) {
            let list = rest.split([']', '=']).next().unwrap().split(", ");
            facts.extend(list.map(|item| format!("{subject} {verb} {item}")));
        }
    }
    facts
}
