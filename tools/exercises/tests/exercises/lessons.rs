//! Every lesson's positions and answers, against the rules.

use std::collections::HashSet;

use merels_exercises::{Answer, Course, Step, Theme};
use merels_goals::Goal;
use merels_rules::Side;

use crate::plain::assert_exact;

/// Loading refuses a position that is not valid.
fn steps() -> Vec<Step> {
    let Course(lessons) = Course::load().unwrap();
    assert_eq!(lessons.len(), 11);
    lessons
        .into_iter()
        .flat_map(|lesson| lesson.steps)
        .collect()
}

#[test]
fn steps_accept_every_right_move_and_no_other() {
    for step in steps() {
        assert!(!step.answers.is_empty(), "{} has no answer", step.id);
        assert_exact(&step.id, step.goal, &step.position, &step.answers);
    }
}

#[test]
fn steps_have_their_own_names_and_no_short_cut() {
    let mut ids = HashSet::new();
    for step in steps() {
        assert!(ids.insert(step.id.clone()), "{} is there twice", step.id);
        assert_eq!(step.position.turn(), Side::White, "{}", step.id);
        let shorter = step.goal.shortened();
        let has_short_cut = shorter.is_some_and(|goal| goal.is_reachable(&step.position));
        assert!(!has_short_cut, "{} takes fewer moves", step.id);
    }
}

#[test]
fn every_answer_shows_what_its_step_teaches() {
    let steps = steps();
    for (id, theme) in [
        ("blockade", Theme::Blockade),
        ("last-exit", Theme::Blockade),
        ("squeeze", Theme::Blockade),
        ("fork", Theme::DoubleThreat),
        ("sliding-fork", Theme::DoubleThreat),
        ("flying-fork", Theme::DoubleThreat),
        ("catch-flyer", Theme::DoubleThreat),
        ("swing", Theme::SwingingMill),
        ("build-swing", Theme::SwingingMill),
    ] {
        let step = steps.iter().find(|step| step.id == id).unwrap();
        for line in Answer::lines(&step.answers, &step.position).unwrap() {
            assert!(theme.fits(step.goal, &line), "{id}: {:?}", line.moves());
        }
    }
}

#[test]
fn a_wrong_move_is_shown_the_reply_that_spoils_it() {
    for Step {
        id,
        position,
        goal,
        answers,
    } in steps()
    {
        for mv in &position.legal_moves() {
            let is_right = answers.iter().any(|answer| answer.mv() == mv);
            let has_reply = goal.after(&position, mv).is_some() || matches!(goal, Goal::Safe(_));
            let refutation = goal.refutation(&position, mv);
            assert_eq!(refutation.is_some(), has_reply && !is_right, "{id}: {mv}");
            if let (Some(reply), Some(rest)) = (refutation, goal.after(&position, mv)) {
                let then = position.play(mv).unwrap().play(reply).unwrap();
                assert!(rest.answers(&then).is_empty(), "{id}: {mv} {reply}");
            }
        }
    }
}
