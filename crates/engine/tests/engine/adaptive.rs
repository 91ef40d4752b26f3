//! Adaptive finds a player's strength, and remembers openings. Every run is the same.

use std::cell::RefCell;

use merels_engine::RankedLevel::{Easy, Expert, Normal};
use merels_engine::{Adaptive, Level, Limits, Master, ParseAdaptiveError, Plan, Seed, Stopwatch};
use merels_rules::{BySide, Game, Move, Position, Side, Symmetry};

use crate::players::{Player, level, novice, play_out, score};

fn playing(adaptive: &Adaptive) -> impl Fn(Seed, &Game) -> Option<Move> {
    let master = RefCell::new(Master::new(1));
    move |seed, game| match adaptive.plan(seed, game) {
        Plan::Play(mv) => Some(mv),
        Plan::AskMaster(moves) => {
            let (position, limits) = (game.position(), Limits::nodes(20_000));
            master
                .borrow_mut()
                .search_among(position, &moves, limits, &mut Stopwatch::start())
        }
    }
}

fn game(moves: &str) -> Game {
    let mut game = Game::new();
    moves
        .split_whitespace()
        .for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

fn assert_meets(opponent: Player) {
    let (mut adaptive, mut percent) = (Adaptive::new(), 0);
    for round in 0..60 {
        let (side, before) = (Side::ALL[round % 2], adaptive.clone());
        let own = playing(&before);
        let players = BySide::from_fn(|seat| {
            if seat == side {
                &own as Player
            } else {
                opponent
            }
        });
        let game = play_out(Game::new(), Seed::new(round as u64), players);
        let winner = game.outcome().unwrap().winner();
        adaptive.learn(&game, side, winner);
        if round >= 10 {
            percent += winner.map_or(1, |winner| if winner == side { 0 } else { 2 });
        }
    }
    println!(
        "the opponent scores {percent}%, and Adaptive ends at step {}",
        adaptive.step()
    );
    assert!((40..=60).contains(&percent));
}

#[test]
fn a_novice_comes_to_score_half() {
    assert_meets(&novice);
}

#[test]
fn normal_comes_to_score_half() {
    assert_meets(&level(Normal));
}

#[test]
fn expert_comes_to_score_half() {
    assert_meets(&level(Expert));
}

#[test]
fn the_ladder_starts_below_easy_and_rises_without_a_jump() {
    assert!(score(&playing(&Adaptive::at_step(0)), &level(Easy), 200) < 25.0);
    let lead_over = |step| {
        let (lower, higher) = (Adaptive::at_step(step), Adaptive::at_step(step + 5));
        score(&playing(&higher), &playing(&lower), 300)
    };
    let leads: Vec<f64> = (0..=Adaptive::step_of(Level::Normal) - 5)
        .step_by(5)
        .map(lead_over)
        .collect();
    assert!(
        leads.iter().all(|lead| (51.0..80.0).contains(lead)),
        "{leads:.0?}"
    );
}

#[test]
fn only_steps_above_expert_need_master() {
    let asks = |step| {
        let plan = |seed| Adaptive::at_step(step).plan(Seed::new(seed), &Game::new());
        (0..20)
            .filter(|&seed| matches!(plan(seed), Plan::AskMaster(_)))
            .count()
    };
    assert_eq!(asks(Adaptive::step_of(Level::Expert)), 0);
    assert!((1..20).contains(&asks(92)));
    assert_eq!(asks(u8::MAX), 20);
}

#[test]
fn it_keeps_to_an_opening_that_won_until_that_loses() {
    let (mut adaptive, opening) = (Adaptive::at_step(50), game("d2 a7 b4 g7"));
    adaptive.learn(&opening, Side::Black, Some(Side::Black));
    let answers = |adaptive: &Adaptive, moves: &str| -> Vec<Position> {
        let (game, player) = (game(moves), playing(adaptive));
        let answer = |seed| {
            game.position()
                .play(player(Seed::new(seed), &game).unwrap())
                .unwrap()
        };
        (0..20).map(answer).collect()
    };
    assert_eq!(answers(&adaptive, "d2"), [opening.positions()[2]; 20]);
    assert_eq!(answers(&adaptive, "d2 a7 b4"), [opening.positions()[4]; 20]);
    let is_same = |reached: &Position| {
        Symmetry::ALL
            .into_iter()
            .any(|symmetry| reached.transformed(symmetry) == opening.positions()[2])
    };
    assert!(answers(&adaptive, "f4").iter().all(is_same));

    adaptive.learn(&opening, Side::Black, Some(Side::White));
    assert!(!answers(&adaptive, "d2").iter().any(is_same));
}

#[test]
fn master_too_leaves_a_first_move_that_lost() {
    let mut adaptive = Adaptive::at_step(Adaptive::TOP_STEP);
    adaptive.learn(&game("d2 d6"), Side::White, Some(Side::Black));
    let Plan::AskMaster(moves) = adaptive.plan(Seed::new(1), &Game::new()) else {
        panic!()
    };
    assert_eq!(moves.len(), 20);
    assert!(moves.iter().all(|mv| mv.to.neighbours().count() < 4));
}

#[test]
fn draws_and_set_up_games_do_not_move_it() {
    let mut adaptive = Adaptive::new();
    adaptive.learn(
        &Game::from_position(*game("d2").position()),
        Side::White,
        Some(Side::Black),
    );
    assert_eq!(adaptive, Adaptive::new());
    adaptive.learn(&game("d2"), Side::White, None);
    assert_eq!(
        (adaptive.step(), adaptive.games()),
        (Adaptive::new().step(), 1)
    );
}

#[test]
fn version_1_opens_and_damage_is_named() {
    let frozen = "1 35 3 black:lost:d2,d6,f4 white:won:a7,b6,d7,d6,g7xd6 white:lost:";
    let adaptive: Adaptive = frozen.parse().unwrap();
    assert_eq!((adaptive.step(), adaptive.games()), (35, 3));
    assert_eq!(
        adaptive.plan(Seed::new(1), &Game::new()),
        Plan::Play("a7".parse().unwrap())
    );
    assert_eq!(adaptive.to_string(), frozen);

    assert_eq!(
        "2 anything".parse::<Adaptive>(),
        Err(ParseAdaptiveError::LaterVersion(2))
    );
    let damaged = [
        ("", "version"),
        ("1 101 0", "step"),
        ("1 5", "count of games"),
        ("1 5 1 white:won:d2,d2", "opening"),
    ];
    for (text, part) in damaged {
        assert_eq!(
            text.parse::<Adaptive>(),
            Err(ParseAdaptiveError::Damaged(part))
        );
    }
}
