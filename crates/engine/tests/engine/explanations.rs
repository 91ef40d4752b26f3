//! Each cause is checked against its line, by the rules alone.

use merels_engine::Master;
use merels_engine::review::{Cause, Damage, Explanation, Reviewer};
use merels_rules::{VariantGame, VariantPosition};

use crate::turning_points::{NODES, TurningPoint, check, turning_points};

#[test]
fn each_turning_point_between_rungs_gets_a_cause_that_its_line_shows() {
    let points = turning_points(7);
    for TurningPoint { start, moves, why } in &points {
        println!("{start}: {why:?}");
        check(start, *moves, why);
    }
    for damage in [
        Damage::Defeat,
        Damage::DoubleMill,
        Damage::LostMan,
        Damage::HemmedIn,
    ] {
        let causes = [Cause::Allows(damage), Cause::Misses(damage)];
        assert!(
            points.iter().any(|point| causes.contains(&point.why.cause)),
            "{damage:?}"
        );
    }
    let deep = points
        .iter()
        .filter(|point| matches!(point.why.cause, Cause::Deep(_)));
    assert!(deep.count() * 5 <= points.len());
}

#[test]
fn a_win_runs_out_of_moves() {
    let start = "WW./.W./.../B....W/B../B.B/... w 0 0 38";
    let start = VariantPosition::parse("standard".parse().unwrap(), start).unwrap();
    let moves = ["d6-d5", "g4-g7xa4"].map(|mv| mv.parse().unwrap());

    let game = VariantGame::from_position(start);
    let why = Reviewer::new(Master::new(1))
        .explain(&game, moves[0], moves[1], NODES)
        .unwrap();
    assert_eq!(why.cause, Cause::OutOfMoves);
    check(&start, moves, &why);
}

fn explained(rules: &str, opening: &str, moves: [&str; 2]) -> Explanation {
    let mut game = VariantGame::new(rules.parse().unwrap());
    for mv in opening.split(' ') {
        game.play(mv.parse().unwrap()).unwrap();
    }
    let moves = moves.map(|mv| mv.parse().unwrap());
    let why = Reviewer::new(Master::new(4))
        .explain(&game, moves[0], moves[1], NODES)
        .unwrap();
    check(game.position(), moves, &why);
    why
}

#[test]
fn a_move_that_takes_the_wrong_man_has_missed_no_mill() {
    let opening = "a1 d2 a4 f2 d6 b2xd6 d6 f4 b6 g4";
    let why = explained("standard", opening, ["a7xg4", "a7xf4"]);
    assert_eq!(why.cause, Cause::Allows(Damage::LostMan));
}

#[test]
fn what_a_losing_move_allows_goes_before_what_it_misses_a_little_sooner() {
    // After b4 White takes a man a few moves sooner than Black does after a1.
    let why = explained("standard", "a7 d6", ["a1", "b4"]);
    assert_eq!(why.cause, Cause::Allows(Damage::LostMan));
}

#[test]
fn a_line_does_not_end_at_an_even_trade() {
    let why = explained("twelve", "a1 f2 a7 b2", ["e5", "a4xb2"]);
    let taken_from = |first| {
        let moves = why.moves[first..].iter().step_by(2);
        moves.filter(|mv| mv.takes()).count()
    };
    assert_eq!(why.cause, Cause::Allows(Damage::LostMan));
    assert_eq!([taken_from(0), taken_from(1)], [1, 2]);
}
