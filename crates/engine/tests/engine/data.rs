//! Each game's data: its file, and what Master makes of it.

use merels_engine::review::{Outlook, Reviewer};
use merels_engine::{DataError, Limits, Master, MasterData, Seed, Stopwatch};
use merels_rules::{Morris, Position, Side, Symmetry, Value, VariantGame, VariantMove};

const STANDARD: &[u8] = include_bytes!("../../data/master.bin");
const LASKER: &[u8] = include_bytes!("../../data/lasker.bin");
const TWELVE: &[u8] = include_bytes!("../../data/twelve.bin");
const VERSION_AT: usize = b"Merels Master".len();

fn game(rules: &str, moves: &str) -> VariantGame {
    let mut game = VariantGame::new(rules.parse().unwrap());
    for text in moves.split_whitespace() {
        game.play(text.parse().unwrap()).unwrap();
    }
    game
}

fn survey(master: Master, game: &VariantGame) -> Vec<(VariantMove, Outlook)> {
    let clock = &mut Stopwatch::start();
    let lines = Reviewer::new(master).survey_in(game, &[], Limits::depth(3), clock);
    let entry = |line: &merels_engine::review::Variation<_>| (line.first(), line.outlook());
    lines.iter().map(entry).collect()
}

fn with_standard_data_only() -> Master {
    Master::with_data(MasterData::built_in(), 1)
}

#[test]
fn a_file_is_small_and_its_damage_is_named() {
    for file in [STANDARD, LASKER, TWELVE] {
        assert!(file.len() <= 2_000_000);
        let error_with = |at: usize, byte: u8| {
            let mut bytes = file.to_vec();
            bytes[at] = byte;
            MasterData::from_bytes(&bytes).err()
        };
        assert_eq!(error_with(VERSION_AT, file[VERSION_AT]), None);
        assert_eq!(error_with(0, b'<'), Some(DataError::OtherFile));
        assert_eq!(error_with(VERSION_AT, 3), Some(DataError::OtherVersion(3)));
        let other_version = 3 - file[VERSION_AT];
        assert_eq!(
            error_with(VERSION_AT, other_version),
            Some(DataError::Damaged)
        );
        assert_eq!(error_with(5000, file[5000] ^ 1), Some(DataError::Damaged));
        let cut = MasterData::from_bytes(&file[..file.len() - 1]);
        assert_eq!(cut.err(), Some(DataError::Damaged));
    }
}

#[test]
fn the_book_knows_that_a_corner_wins_twelve_mens_morris() {
    let first_moves = survey(Master::new(1), &game("twelve", ""));
    assert_eq!(first_moves.len(), 24);
    for (mv, outlook) in first_moves {
        let corners = "a7 g7 g1 a1 b6 f6 f2 b2 c5 e5 e3 c3";
        let expected = match corners.contains(&mv.to_string()) {
            true => Outlook::Win(None),
            false => Outlook::Draw,
        };
        assert_eq!(outlook, expected, "{mv}");
    }
}

#[test]
fn an_exception_keeps_master_from_a_block_that_looks_safe_and_loses() {
    let position: Position = "..W/.B./.B./BW..W./.B./.../W.. w 5 5 0".parse().unwrap();
    let blocked = position.play("d7".parse().unwrap()).unwrap();
    let (data, mut master) = (MasterData::built_in(), Master::new(1));
    for symmetry in Symmetry::ALL {
        let (position, blocked) = (
            position.transformed(symmetry),
            blocked.transformed(symmetry),
        );
        assert_eq!(data.value(&blocked), Some(Value::Win));
        let mv = master.search(&position, Limits::depth(1), &mut Stopwatch::start());
        assert_ne!(position.play(mv.unwrap()).unwrap(), blocked);
    }
}

#[test]
fn in_lasker_morris_a_slide_leaves_the_book() {
    let moves = survey(Master::new(1), &game("lasker", "d2 d6"));
    assert_eq!(moves.len(), 22 + 4);
    for (mv, outlook) in moves {
        assert_eq!(outlook.is_proven(), mv.origin().is_none(), "{mv}");
    }
    // White has men too many in hand, whatever Black does.
    let out_of_turn = survey(Master::new(1), &game("lasker", "d2 d6 d2-d3 f4 d3-d2"));
    assert!(!out_of_turn.iter().any(|(_, outlook)| outlook.is_proven()));
}

#[test]
fn a_proven_draw_is_not_given_up_for_a_guess() {
    let mut master = Master::new(1);
    // A slide to a crossing looks as good as any placement, and only the placements are proven.
    for first in ["d1", "d3", "a4", "c4", "b2", "f6"] {
        for second in ["d7", "d5", "g4", "e4", "b6", "f2"] {
            let game = game("lasker", &format!("{first} {second}"));
            let mv = master.search_in(&game, Limits::depth(1), &mut Stopwatch::start());
            assert_eq!(mv.unwrap().origin(), None, "{first} {second}");
        }
    }
}

#[test]
fn data_that_is_added_plays_as_the_built_in_does() {
    for (rules, file) in [
        ("lasker", LASKER),
        ("twelve", TWELVE),
        ("morabaraba", TWELVE),
    ] {
        let (game, mut master) = (game(rules, "a7 d6 b4"), with_standard_data_only());
        let without = survey(with_standard_data_only(), &game);
        master.add_data(MasterData::from_bytes(file).unwrap());
        let with = survey(master, &game);
        assert_eq!(with, survey(Master::new(1), &game), "{rules}");
        assert_ne!(with, without, "{rules}");
    }
}

#[test]
fn one_games_data_proves_nothing_of_another() {
    for (file, rules) in [
        (TWELVE, "standard"),
        (TWELVE, "lasker"),
        (LASKER, "standard"),
        (STANDARD, "lasker"),
    ] {
        let master = Master::with_data(MasterData::from_bytes(file).unwrap(), 1);
        let outlooks = survey(master, &game(rules, "d2"));
        assert!(!outlooks.iter().any(|(_, outlook)| outlook.is_proven()));
    }
}

#[test]
fn master_is_stronger_with_a_games_own_data() {
    for rules in ["lasker", "twelve", "morabaraba"] {
        let half_points = |seed: u64| {
            let (mut game, side) = (game(rules, "d6"), Side::ALL[seed as usize % 2]);
            let mut players = [with_standard_data_only(), Master::new(1)];
            while game.outcome().is_none() {
                let player = &mut players[usize::from(game.position().turn() == side)];
                player.set_seed(Seed::new(seed));
                let mv = player.search_in(&game, Limits::nodes(3000), &mut Stopwatch::start());
                game.play(mv.unwrap()).unwrap();
            }
            (game.outcome().unwrap().winner()).map_or(1, |winner| 2 * u64::from(winner == side))
        };
        let score = 5 * (0..10).map(half_points).sum::<u64>();
        assert!(score >= 70, "{rules}: {score}%");
    }
}
