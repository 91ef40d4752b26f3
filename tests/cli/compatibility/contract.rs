//! An interface as a set of one-line facts.
//!
//! `X requires Y` is a demand on the caller: it may go, but none may be added to a released `X`.
//! Any other fact is an offer: more may come, but none may go.

use std::collections::BTreeSet;

pub type Contract = BTreeSet<String>;

pub fn breaks(released: &Contract, current: &Contract) -> Vec<String> {
    let subject = |fact: &str| Some(fact.split_once(" requires ")?.0.to_owned());
    let gone = released
        .difference(current)
        .filter(|fact| subject(fact).is_none())
        .map(|fact| format!("gone: {fact}"));
    let demanded = current
        .difference(released)
        .filter(|fact| subject(fact).is_some_and(|subject| released.contains(&subject)))
        .map(|fact| format!("new: {fact}"));
    gone.chain(demanded).collect()
}

#[track_caller]
pub fn assert_kept(commit: &str, released: &Contract, current: &Contract) {
    assert!(!released.is_empty());
    let breaks = breaks(released, current);
    assert!(
        breaks.is_empty(),
        "{} breaks since {commit:.7}, beginning with:\n{}",
        breaks.len(),
        breaks[..breaks.len().min(30)].join("\n")
    );
}

#[test]
fn only_a_lost_offer_or_a_new_demand_on_something_old_is_a_break() {
    let contract = |facts: &[&str]| facts.iter().map(|&fact| fact.to_owned()).collect();
    let released = contract(&["a", "a requires x", "b"]);
    let wider = contract(&["a", "b", "c", "c requires x"]);
    assert_eq!(breaks(&released, &wider), [""; 0]);
    let narrower = contract(&["a", "a requires y"]);
    assert_eq!(
        breaks(&released, &narrower),
        ["gone: b", "new: a requires y"]
    );
}
