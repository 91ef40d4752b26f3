//! Verdicts on moves, with and without proven values.

use merels_engine::review::{Judgement, Outlook, Oversight, Reviewer, Verdict};
use merels_engine::{Limits, Master, MasterData, RankedLevel, RankedPlayer, Seed, Stopwatch};
use merels_rules::{Game, IllegalMove, Move, Position, Symmetry, Value};

const NODES: u64 = 5_000;
/// Black has three men, and White threatens c3-g7.
const MUST_BLOCK: &str = "WW./.../..B/.....B/W../.../B.. b 0 0 0";
/// Too late for Master's book.
const MIDDLE: &str = ".W./W../.BB/...B../W.W/BW./.B. w 2 2 0";

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn reviewer() -> Reviewer {
    Reviewer::new(Master::new(1))
}

fn judge(text: &str, played: &str, proven: &[(Move, Outlook)]) -> Judgement {
    let judged = reviewer().judge(&position(text), mv(played), proven, NODES);
    judged.unwrap()
}

/// Made-up tables, in which every move has the value `usual` but for the exceptions.
fn tables(text: &str, usual: Outlook, exceptions: &[(&str, Outlook)]) -> Vec<(Move, Outlook)> {
    let value = |legal| {
        let exception = exceptions.iter().find(|entry| mv(entry.0) == legal);
        (legal, exception.map_or(usual, |entry| entry.1))
    };
    let moves = position(text).legal_moves();
    moves.iter().copied().map(value).collect()
}

#[test]
fn leaving_the_last_mill_open_is_a_blunder() {
    let judgement = judge(MUST_BLOCK, "a1-b4", &[]);
    assert_eq!(judgement.verdict, Verdict::Blunder);
    assert_eq!(judgement.oversight, Some(Oversight::AllowsWin));
    assert_eq!(judgement.played.outlook(), Outlook::Loss(Some(2)));
    assert!(
        judgement.played.moves()[1]
            .to_string()
            .starts_with("c3-g7x")
    );
    assert_eq!(judgement.best.first().to.name(), "g7");
    assert_eq!(judgement.best.moves().len(), 6);
}

#[test]
fn a_winning_move_is_proven_best_without_tables() {
    let judgement = judge("WW./.../..B/.....W/W../.B./B.. w 0 0 0", "g4-g7xa1", &[]);
    assert_eq!((judgement.verdict, judgement.proven), (Verdict::Best, true));
    assert_eq!(judgement.played.outlook(), Outlook::Win(Some(1)));
    assert_eq!(judgement.best, judgement.played);
}

#[test]
fn passing_over_a_win_on_the_spot_is_never_good() {
    let judgement = judge("WW./.../..B/.....W/W../.B./B.. w 0 0 0", "c3-d3", &[]);
    assert_eq!(judgement.oversight, Some(Oversight::MissesWin));
}

#[test]
fn the_only_legal_move_is_forced() {
    let text = "WWW/.B./B../WB...B/..B/.../W.B w 0 0 0";
    assert_eq!(position(text).count_moves(), 1);
    assert_eq!(judge(text, "a1-d1", &[]).verdict, Verdict::Forced);
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let start = position("WW./BB./.../....../.../.../... w 7 7 0");
    let refusal = reviewer().judge(&start, mv("g7"), &[], NODES);
    assert_eq!(refusal, Err(IllegalMove::RemovalMissing));
}

#[test]
fn proven_values_overrule_the_search() {
    let proven = tables(MIDDLE, Outlook::Draw, &[("a1", Outlook::Win(None))]);
    let missed = judge(MIDDLE, "f4", &proven);
    assert_eq!((missed.verdict, missed.proven), (Verdict::Blunder, true));
    assert_eq!(missed.played.outlook(), Outlook::Draw);
    assert_eq!(missed.best.first(), mv("a1"));
    assert_eq!(judge(MIDDLE, "a1", &proven).verdict, Verdict::Best);
}

#[test]
fn a_move_that_keeps_its_proven_value_is_no_blunder() {
    let text = "WW./B../.../....../.../.../... b 7 8 0";
    let judgement = judge(text, "a1", &tables(text, Outlook::Draw, &[]));
    assert_ne!(judgement.verdict, Verdict::Blunder);
    assert!(judgement.proven);
}

#[test]
fn one_move_without_a_value_leaves_a_draw_unproven() {
    let mut proven = tables(MIDDLE, Outlook::Draw, &[]);
    proven.retain(|entry| entry.0 != mv("a1"));
    assert!(!judge(MIDDLE, "f4", &proven).proven);
}

#[test]
fn masters_own_data_proves_the_first_moves() {
    let judgement = judge(&Position::START.to_string(), "a1", &[]);
    assert_eq!(judgement.played.outlook(), Outlook::Draw);
    assert!(judgement.proven);
}

#[test]
fn the_move_that_ends_the_game_in_a_draw_is_a_proven_draw() {
    let judgement = judge("WW./.../..B/.....W/W../.B./B.. w 0 0 39", "c3-d3", &[]);
    assert_eq!(judgement.played.outlook(), Outlook::Draw);
    assert_eq!(
        (judgement.verdict, judgement.proven),
        (Verdict::Blunder, true)
    );
}

#[test]
fn a_survey_gives_each_legal_move_once_and_the_best_first() {
    let start = position(MIDDLE);
    let proven = [
        (mv("a1"), Outlook::Win(None)),
        (mv("f4"), Outlook::Loss(None)),
    ];
    let variations = reviewer().survey(
        &start,
        &proven,
        Limits::nodes(NODES),
        &mut Stopwatch::start(),
    );
    let firsts: Vec<Move> = variations.iter().map(|line| line.first()).collect();
    assert_eq!(firsts.len(), start.legal_moves().len());
    assert!(start.legal_moves().iter().all(|mv| firsts.contains(mv)));
    assert_eq!((firsts[0], firsts[firsts.len() - 1]), (mv("a1"), mv("f4")));
    assert!(variations.is_sorted_by_key(|line| -line.outlook().expectation()));
}

#[test]
fn a_review_is_consistent_and_does_not_depend_on_its_order() {
    let easy = RankedPlayer::newest(RankedLevel::Easy);
    let mut game = Game::new();
    while let Some(mv) = easy.choose(Seed::new(3), &game) {
        game.play(mv).unwrap();
    }
    let mut reviewer = reviewer();
    let mut judge = |(position, &mv)| reviewer.judge(position, mv, &[], NODES).unwrap();
    let turns = || game.positions().iter().zip(game.moves());
    let forwards: Vec<_> = turns().map(&mut judge).collect();
    assert!(turns().rev().map(judge).eq(forwards.iter().rev().cloned()));
    assert!(forwards.iter().any(|j| j.verdict == Verdict::Blunder));

    for (judgement, position) in forwards.iter().zip(game.positions()) {
        let (best, played) = (&judgement.best, &judgement.played);
        assert!(best.outlook().expectation() >= played.outlook().expectation());
        for line in [best, played] {
            let mut moves = line.moves().iter();
            assert!(moves.try_fold(*position, |at, &mv| at.play(mv)).is_ok());
        }
    }
}

fn after(moves: &str) -> Position {
    let play = |at: Position, text| at.play(mv(text)).unwrap();
    moves.split(' ').fold(Position::START, play)
}

#[test]
fn all_images_of_a_move_get_one_judgement() {
    // The last position is symmetric, and the move is not.
    for (opening, played) in [
        ("d2 d6 f4 b4 c4 b6 d7 f2", "d5"),
        ("d2 d6 d3 d5 d1xd5 d7 b4 a4 f4 g4", "b6"),
    ] {
        let start = after(opening);
        for nodes in [NODES, 15_000] {
            let judgements = Symmetry::ALL.map(|symmetry| {
                let (image, played) = (
                    start.transformed(symmetry),
                    mv(played).transformed(symmetry),
                );
                let judged = reviewer().judge(&image, played, &[], nodes).unwrap();
                assert_eq!(judged.played.first(), played);
                let best = image.play(judged.best.first()).unwrap().canonical().0;
                (judged.verdict, judged.proven, judged.played.outlook(), best)
            });
            assert_eq!(judgements, [judgements[0]; 16], "{opening} {played}");
        }
    }
}

#[test]
fn all_images_of_a_position_get_one_survey() {
    for start in [position(MIDDLE), after("d2 d6 d3 d5 d1xd5 d7 b4 a4 f4 g4")] {
        let surveys = Symmetry::ALL.map(|symmetry| {
            let (image, limits) = (start.transformed(symmetry), Limits::nodes(NODES));
            let lines = reviewer().survey(&image, &[], limits, &mut Stopwatch::start());
            let mut outlooks = Vec::new();
            for line in lines {
                let mut moves = line.moves().iter();
                assert!(moves.try_fold(image, |at, &mv| at.play(mv)).is_ok());
                outlooks.push((line.first().transformed(symmetry.inverse()), line.outlook()));
            }
            outlooks.sort_by_key(|entry| entry.0);
            outlooks
        });
        assert!(
            surveys[0]
                .iter()
                .map(|entry| entry.0)
                .eq(&start.legal_moves())
        );
        assert!(
            surveys.iter().all(|survey| *survey == surveys[0]),
            "{start}"
        );
    }
}

#[test]
fn no_move_is_worth_more_than_the_book_says_of_its_position() {
    // The book ends at these positions, so it has no value for any move.
    let drawn = after("a1 c5 d1 g1 e5 f6 e3 b6");
    assert_eq!(MasterData::built_in().value(&drawn), Some(Value::Draw));
    let judgement = reviewer().judge(&drawn, mv("d6"), &[], NODES).unwrap();
    assert_eq!(judgement.best.outlook().expectation(), 0.5);
    assert_ne!(judgement.verdict, Verdict::Blunder);

    let lost = after("b6 g4 c5 c4 f6 d6 d1 a4");
    assert_eq!(MasterData::built_in().value(&lost), Some(Value::Loss));
    let judgement = reviewer().judge(&lost, mv("a1"), &[], NODES).unwrap();
    assert!(matches!(judgement.played.outlook(), Outlook::Loss(_)));
    assert!(judgement.proven);
}

#[test]
fn a_risky_draw_just_past_the_book_is_a_blunder_only_by_estimate() {
    let (start, risky) = (after("d2 d6 f4 b4 c4 b6 d7 f2"), mv("d5"));
    let guessed = reviewer().judge(&start, risky, &[], NODES).unwrap();
    assert!(!guessed.proven);
    let known = reviewer()
        .judge(&start, risky, &[(risky, Outlook::Draw)], NODES)
        .unwrap();
    assert_ne!(known.verdict, Verdict::Blunder);
}

#[test]
fn giving_a_man_away_is_a_mistake_even_where_the_draw_holds() {
    let after_d2_d6_b2 = ".../.B./.../....../.../WW./... b 7 8 0";
    let judgement = judge(after_d2_d6_b2, "a7", &[]);
    assert_eq!(judgement.played.outlook(), Outlook::Draw);
    assert_eq!(judgement.verdict, Verdict::Mistake);
    assert_eq!(judgement.oversight, Some(Oversight::AllowsMill));
}
