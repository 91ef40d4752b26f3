//! The other games and the house rules.

use merels_rules::{
    Bitboard, Board, Game, IllegalMove, Morris, Move, Outcome, Point, Position, Reason, Rules,
    Side, VariantGame, VariantMove, VariantPosition,
};
use proptest::prelude::*;

use crate::known_answers::rows;
use crate::properties::seeded;

fn at(rules: &str, text: &str) -> VariantPosition {
    VariantPosition::parse(rules.parse().unwrap(), text).unwrap()
}

fn played(start: VariantPosition, moves: &str) -> Result<VariantGame, IllegalMove> {
    let mut game = VariantGame::from_position(start);
    for text in moves.split_whitespace() {
        game.play(text.parse().unwrap())?;
    }
    Ok(game)
}

#[test]
fn games_end_as_the_referee_says() {
    let mut checked = 0;
    for row in rows(include_str!("../data/variant-games.tsv")) {
        let [rules, moves, end, result, reason] = row[..] else {
            panic!("{row:?}")
        };
        let (earlier, last) = moves.rsplit_once(' ').unwrap();
        let mut game = played(VariantPosition::start(rules.parse().unwrap()), earlier).unwrap();
        assert_eq!(game.rules().to_string(), rules);
        if last.parse().is_ok_and(|mv| game.play(mv).is_ok()) {
            let outcome = game.outcome();
            assert_eq!(game.position().to_string(), end, "{row:?}");
            assert_eq!(outcome.map_or("*", Outcome::result), result, "{row:?}");
            assert_eq!(
                outcome.map_or("-", |end| end.reason().name()),
                reason,
                "{row:?}"
            );
        } else {
            assert_eq!(result, "illegal", "{row:?}");
        }
        checked += 1;
    }
    assert_eq!(checked, 108);
}

#[test]
fn move_sequences_number_what_the_referee_says() {
    let mut checked = 0;
    for row in rows(include_str!("../data/variant-perft.tsv")) {
        let count = at(row[0], row[1]).perft(row[2].parse().unwrap());
        assert_eq!(count.to_string(), row[3], "{row:?}");
        checked += 1;
    }
    assert_eq!(checked, 80);
}

#[test]
fn perft_ends_a_line_at_its_third_repetition() {
    fn by_game(game: &mut VariantGame, depth: u32) -> u64 {
        let moves = game.position().legal_moves();
        if depth == 1 {
            return moves.len() as u64;
        }
        let count = |mv| {
            game.play(mv).unwrap();
            let below = by_game(game, depth - 1);
            game.undo();
            below
        };
        moves.into_iter().map(count).sum()
    }
    let cramped = ".../..W/.W./.BWWB./B.W/WBB/... b 0 0 14";
    let (start, free) = (at("six,repetition=3", cramped), at("six", cramped));
    assert_eq!(
        start.perft(9),
        by_game(&mut VariantGame::from_position(start), 9)
    );
    assert!(start.perft(9) < free.perft(9));
}

#[test]
fn bad_rules_are_refused_by_their_cause() {
    for (text, cause) in [
        ("", "`` is not a game"),
        ("flying=no", "`flying=no` is not a game"),
        ("lasker,twelve", "`twelve` is not a house rule"),
        ("standard,", "`` is not a house rule"),
        ("standard,flying", "the rule flying is yes or no, not ``"),
        (
            "standard,draw=9",
            "draw is a number from 10 to 200, or none, not `9`",
        ),
        ("standard,draw=201", "not `201`"),
        ("standard,repetition=2", "repetition is 3 or none"),
        ("six,take=any,take=free", "take is given twice"),
    ] {
        let error = text.parse::<Rules>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    let endless: Rules = "lasker,draw=none".parse().unwrap();
    assert!(
        endless
            .for_new_game()
            .unwrap_err()
            .to_string()
            .contains("repetition=3")
    );
}

#[test]
fn tournament_rules_cannot_lack_their_repetition() {
    let refusal = "tournament,repetition=none".parse::<Rules>().unwrap_err();
    assert!(refusal.to_string().contains("repetition"), "{refusal}");
}

#[test]
fn equal_rules_are_written_alike() {
    for (text, written) in [
        (" Six , Flying = No ", "six"),
        ("tournament,repetition=3", "tournament"),
        ("standard,repetition=3,draw=40", "tournament"),
        (
            "morabaraba,return=yes,double=2,double=2",
            "morabaraba,double=2,return=yes",
        ),
    ] {
        assert_eq!(text.parse::<Rules>().unwrap().to_string(), written);
    }
}

#[test]
fn a_position_that_does_not_fit_its_rules_is_refused_by_its_cause() {
    for (rules, text, cause) in [
        (
            "six",
            "W../.../.../....../.../.../... b 5 6 0",
            "has no point a7",
        ),
        ("six", ".../.../.../....../.../.../... w 9 9 0", "at most 6"),
        (
            "standard",
            ".../.../.../....../.../.../... w 10 10 0",
            "at most 9",
        ),
        (
            "twelve",
            ".../.../.../....../.../.../... w 12 11 0",
            "as many men in hand",
        ),
        (
            "standard,draw=20",
            "WWW/W../.../....../.../..B/BBB w 0 0 21",
            "drawn at 20",
        ),
        (
            "morabaraba",
            "WWW/.../.../....../.../..B/BBB w 0 0 21",
            "drawn at 20",
        ),
        (
            "standard,draw=100",
            "WWW/W../.../....../.../..B/BBB w 0 0 300",
            "is 300",
        ),
    ] {
        let error = VariantPosition::parse(rules.parse().unwrap(), text).unwrap_err();
        assert!(error.to_string().contains(cause), "{rules} {text}: {error}");
    }
}

#[test]
fn a_move_is_refused_by_the_rule_that_it_breaks() {
    use {IllegalMove::*, Point::*};
    let three = "WW./W../.../....../.../B.B/B.B w 0 0 0";
    let cross = ".WW/.../.../W...../BBB/B../W.. w 4 4 0";
    let swing = "WWW/W.W/.../....../.../B.B/B.B w 0 0 0";
    for (rules, start, moves, fault) in [
        (
            "six",
            ".../.../.../....../.../.../... w 6 6 0",
            "a7",
            OffBoard(A7),
        ),
        ("standard,flying=no", three, "b6-g7", NoFlying(B6, G7)),
        ("standard,double=2", cross, "a7xb2", SecondRemovalMissing),
        ("standard,double=2", cross, "a7xc3xd3", Protected(C3)),
        (
            "standard,double=2,take=free",
            cross,
            "a7xb2xd3",
            Protected(D3),
        ),
        ("standard,flying=no", cross, "a7xb2xd3", SecondRemoval),
        (
            "standard,return=no",
            swing,
            "d7-d6xa1 b2-b4 d6-d7xg1",
            Returns(D7),
        ),
    ] {
        assert_eq!(
            played(at(rules, start), moves).err(),
            Some(fault),
            "{rules} {moves}"
        );
    }
    for (rules, start, moves) in [
        ("standard,double=2", cross, "a7xb2xd3"),
        ("standard,double=2,take=free", cross, "a7xb2"),
        ("standard,return=no", swing, "d7-d6xa1 b2-b4 d6-d5"),
    ] {
        assert!(played(at(rules, start), moves).is_ok(), "{rules} {moves}");
    }
}

#[test]
fn a_game_with_no_draw_counts_every_quiet_move() {
    let start = at(
        "standard,draw=none",
        "WW./W../W../....../..B/..B/.BB w 0 0 0",
    );
    let game = played(start, &"a7-a4 g1-g4 a4-a7 g4-g1 ".repeat(100)).unwrap();
    assert!(game.position().to_string().ends_with(" w 0 0 400"));
    assert_eq!(
        at("standard,draw=none", &game.position().to_string()),
        *game.position()
    );
}

#[test]
fn morabaraba_draws_sooner_only_while_a_side_has_three_men() {
    let drawn = at("morabaraba", "WW./W../.../....../..B/..B/.BB w 0 0 20")
        .outcome()
        .unwrap();
    assert_eq!(drawn.reason(), Reason::QuietMoves);
    assert!(drawn.to_string().contains("20 moves"));
    assert_eq!(
        at("morabaraba", "WW./W.W/.../....../..B/..B/.BB w 0 0 20").outcome(),
        None
    );
    assert_eq!(
        at(
            "morabaraba,draw=none",
            "WW./W../.../....../..B/..B/.BB w 0 0 20"
        )
        .outcome(),
        None
    );
}

#[test]
fn each_board_has_its_lines() {
    for (board, lines, edges) in [
        (Board::Nine, 16, 32),
        (Board::Twelve, 20, 40),
        (Board::Six, 8, 20),
    ] {
        let points = || board.points().into_iter();
        let through: usize = points()
            .map(|point| board.lines_through(point).count())
            .sum();
        let ends: u32 = points()
            .map(|point| board.neighbours(point.into()).count())
            .sum();
        assert_eq!((through / 3, ends / 2), (lines, edges), "{board:?}");
    }
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    let game = prop::sample::select(vec!["standard", "lasker", "twelve", "morabaraba", "six"]);
    let take = prop::sample::select(vec!["", ",take=any", ",take=free"]);
    let draw = prop::sample::select(vec!["", ",draw=10", ",draw=none"]);
    let others = vec![",flying=no", ",repetition=3", ",double=2", ",return=no"];
    (game, take, draw, prop::sample::subsequence(others, 0..=4)).prop_map(
        |(game, take, draw, others)| {
            [game, take, draw, &others.concat()]
                .concat()
                .parse()
                .unwrap()
        },
    )
}

/// A game that prefers mills and going back, which house rules are about.
pub fn random_game(rules: Rules, choices: &[u16]) -> VariantGame {
    let mut game = VariantGame::new(rules);
    for &choice in choices {
        let mut moves = game.position().legal_moves();
        let last = game.moves().iter().rev().nth(1).copied();
        let keen = |mv: &VariantMove| {
            mv.takes() || last.is_some_and(|last| last.origin() == Some(mv.to()))
        };
        if choice % 3 > 0 && moves.iter().any(keen) {
            moves.retain(keen);
        }
        let Some(&mv) = moves.get(usize::from(choice / 3) % moves.len().max(1)) else {
            break;
        };
        game.play(mv).unwrap();
    }
    game
}

pub fn choices() -> impl Strategy<Value = Vec<u16>> {
    prop::collection::vec(any::<u16>(), 0..120)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn both_types_play_the_standard_game_alike(choices in choices()) {
        let game = random_game(Rules::STANDARD, &choices);
        let mut standard = Game::new();
        for (ply, position) in game.positions().iter().enumerate() {
            let twin: Position = *standard.position();
            let moves: Vec<VariantMove> = twin.legal_moves().into_iter().map(Into::into).collect();
            prop_assert_eq!(position.legal_moves(), moves);
            prop_assert_eq!(position.count_moves(), twin.count_moves());
            prop_assert_eq!((position.outcome(), position.as_standard()), (twin.outcome(), Some(twin)));
            if let Some(mv) = game.moves().get(ply) {
                standard.play(mv.as_standard().unwrap()).unwrap();
            }
        }
        prop_assert_eq!(VariantGame::from(&standard), game);
    }

    #[test]
    fn generated_moves_are_those_that_pass_the_check(rules in any_rules(), choices in choices()) {
        let position = *random_game(rules, &choices).position();
        let mut passing = Vec::new();
        for from in [None].into_iter().chain(position.ours().into_iter().map(Some)) {
            for to in Point::ALL {
                let path = VariantMove::from(Move { from, to, removed: None });
                let more = |mv: VariantMove| position.theirs().into_iter().filter_map(move |point| mv.taking(point));
                let all = more(path).flat_map(more).chain(more(path)).chain([path]);
                passing.extend(all.filter(|&mv| position.check(mv).is_ok()));
            }
        }
        passing.sort();
        passing.dedup();
        prop_assert_eq!(position.legal_moves(), passing);
    }

    #[test]
    fn every_shortcut_agrees_with_the_moves(rules in any_rules(), choices in choices()) {
        for position in random_game(rules, &choices).positions() {
            let moves = position.legal_moves();
            prop_assert_eq!(position.count_moves() as usize, moves.len());
            prop_assert_eq!(moves.is_empty(), position.outcome().is_some());
            prop_assert_eq!(position.can_take(), moves.iter().any(|mv| mv.takes()));
            let closing = moves.iter().filter(|&&mv| !position.mills_closed_by(mv).is_empty());
            let threats: Bitboard = closing.map(|mv| mv.to()).collect();
            prop_assert!(moves.is_empty() || position.view(position.turn()).threats() == threats);
            prop_assert!(VariantPosition::parse(rules, &position.to_string()).is_ok());
            prop_assert!(moves.iter().all(|mv| mv.to_string().parse() == Ok(*mv)));
        }
    }

    #[test]
    fn an_image_has_the_images_of_the_moves(rules in any_rules(), choices in choices()) {
        let position = *random_game(rules, &choices).position();
        for &symmetry in position.board().symmetries() {
            let mut images: Vec<_> = position.legal_moves().iter().map(|mv| mv.transformed(symmetry)).collect();
            images.sort();
            prop_assert_eq!(position.transformed(symmetry).legal_moves(), images);
        }
    }

    #[test]
    fn the_moves_that_matter_hold_all_that_a_game_remembers(rules in any_rules(), choices in choices()) {
        let game = random_game(rules, &choices);
        let from = game.moves().len() - game.moves_that_matter();
        let mut short = VariantGame::from_position(game.positions()[from]);
        for &mv in &game.moves()[from..] {
            short.play(mv).unwrap();
        }
        prop_assert_eq!(short.position(), game.position());
        for mv in game.position().legal_moves() {
            prop_assert_eq!(short.after(mv), game.after(mv));
        }
        prop_assert!(rules.may_return <= Side::ALL.iter().all(|&side| game.position().barred(side).is_none()));
    }

    #[test]
    fn rules_read_back(rules in any_rules()) {
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
    }
}
