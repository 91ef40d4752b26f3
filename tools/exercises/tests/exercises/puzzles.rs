//! Every puzzle, as far as the rules alone can tell. `cargo xtask puzzles --verify` adds the tables.

use std::collections::HashSet;

use merels_exercises::{Answer, Collection, Puzzle, Theme};
use merels_goals::Goal;
use merels_rules::Symmetry;

use crate::plain::assert_exact;

fn puzzles() -> Vec<Puzzle> {
    Collection::load().unwrap().0
}

#[test]
fn every_puzzle_replays_and_accepts_what_reaches_its_goal() {
    Collection::load().unwrap().verify(None).unwrap();
}

#[test]
fn a_plain_search_agrees_on_the_shorter_puzzles() {
    let mut puzzles = puzzles();
    puzzles.retain(|puzzle| puzzle.goal.horizon() <= 2);
    assert!(puzzles.len() > 400);
    for puzzle in puzzles {
        assert_exact(&puzzle.id, puzzle.goal, &puzzle.position, &puzzle.answers);
    }
}

#[test]
fn there_are_a_thousand_and_every_theme_has_its_share() {
    let puzzles = puzzles();
    assert!(puzzles.len() >= 1001, "the daily puzzle needs 1,001");
    for theme in Theme::ALL {
        let count = puzzles.iter().filter(|it| it.theme == theme).count();
        assert!(count >= 143, "{theme:?} has {count}");
    }
}

#[test]
fn no_two_are_mirror_images() {
    let mut seen = HashSet::new();
    for Puzzle { id, position, .. } in puzzles() {
        let images = Symmetry::ALL.map(|symmetry| {
            let image = position.transformed(symmetry);
            (image.ours(), image.theirs(), image.hand(image.turn()))
        });
        assert!(images.iter().all(|image| !seen.contains(image)), "{id}");
        seen.extend(images);
    }
}

#[test]
fn a_spoilt_puzzle_is_named_with_its_fault() {
    let is_plain_fork = |it: &Puzzle| it.goal == Goal::Mill(2) && it.theme == Theme::DoubleThreat;
    let sound = puzzles().into_iter().find(is_plain_fork).unwrap();
    let fault = |spoil: fn(&mut Puzzle)| {
        let mut puzzle = sound.clone();
        spoil(&mut puzzle);
        format!("{:#}", Collection(vec![puzzle]).verify(None).unwrap_err())
    };
    assert!(fault(|it| it.answers.clear()).contains(&sound.id));
    assert!(fault(|it| it.id.push('x')).contains("its id"));
    assert!(fault(|it| it.theme = Theme::OnlyDefence).contains("its theme"));
    assert!(fault(|it| it.rating += 10).contains("its rating"));
    assert!(fault(|it| it.answers[0] = Answer::Last(it.answers[0].mv())).contains("its answers"));
    let twice = Collection(vec![sound.clone(), sound]).verify(None);
    assert!(format!("{:#}", twice.unwrap_err()).contains("an earlier puzzle"));
}
