//! Each level is as strong as it promises. Seeds and node budgets make every run the same.

use std::collections::HashSet;

use merels_engine::RankedLevel::{Easy, Expert, Normal};
use merels_engine::{RankedLevel, RankedPlayer, Seed};
use merels_rules::{BySide, Game, Move, Position};

use crate::players::{level, novice, play_out, score};

#[test]
fn a_novice_beats_easy_more_often_than_not() {
    assert!((60.0..=85.0).contains(&score(&novice, &level(Easy), 400)));
}

#[test]
fn normal_beats_a_novice() {
    assert!(score(&level(Normal), &novice, 400) >= 90.0);
}

#[test]
fn normal_beats_easy() {
    assert!(score(&level(Normal), &level(Easy), 400) >= 90.0);
}

#[test]
fn expert_beats_normal() {
    assert!(score(&level(Expert), &level(Normal), 60) >= 75.0);
}

#[test]
fn every_level_varies_its_openings() {
    for ranked in RankedLevel::ALL {
        let opening = |seed| {
            let mut game = Game::new();
            for _ in 0..6 {
                game.play(level(ranked)(Seed::new(seed), &game).unwrap())
                    .unwrap();
            }
            game.position().canonical().0
        };
        // Mirror images do not count as different.
        let different = (0..20).map(opening).collect::<HashSet<_>>().len();
        println!("{ranked}: {different} openings");
        assert!(different >= 15, "{ranked}: {different}");
    }
}

#[test]
fn normal_never_misses_a_threat_in_one() {
    let overlooks = |position: &Position, mv: Move| {
        let replies = position.play_unchecked(mv).legal_moves();
        mv.removed.is_none() && replies.iter().any(|reply| reply.removed.is_some())
    };
    let mut threats_met = 0;
    for seed in (0..50).map(Seed::new) {
        let game = play_out(
            Game::new(),
            seed,
            BySide {
                white: &level(Normal),
                black: &novice,
            },
        );
        for (position, &mv) in game.positions().iter().zip(game.moves()).step_by(2) {
            let moves = position.legal_moves();
            let careless = moves.iter().filter(|&&mv| overlooks(position, mv)).count();
            if (1..moves.len()).contains(&careless) {
                assert!(!overlooks(position, mv), "{mv} in {position}");
                threats_met += 1;
            }
        }
    }
    assert!(threats_met > 100);
}

#[test]
fn expert_finishes_won_endgames_before_the_draw() {
    let starts: Vec<Position> = (include_str!("../data/won-endgames.txt").lines())
        .map(|line| line.parse().unwrap())
        .collect();
    let expert = level(Expert);
    let is_won = |start: &&Position| {
        let players = BySide {
            white: &expert as _,
            black: &expert as _,
        };
        let end = play_out(Game::from_position(**start), Seed::new(1), players);
        end.outcome().unwrap().winner() == Some(start.turn())
    };
    let won = starts.iter().filter(is_won).count();
    println!("{won} of {} won", starts.len());
    assert!(won * 100 >= starts.len() * 80 && won > 0);
}

#[test]
fn only_known_versions_play() {
    assert_eq!(RankedPlayer::new(Easy, 1), Ok(RankedPlayer::newest(Easy)));
    assert!(RankedPlayer::new(Easy, 0).is_err());
    let refusal = RankedPlayer::new(Expert, 2).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "expert has no version 2: the newest is 1"
    );
}
