//! The computer in the other games, and under house rules.

use merels_engine::review::{Outlook, Reviewer, Verdict};
use merels_engine::{
    Adaptive, DrawAnswer, Idea, IdeaKind, Limits, Master, Plan, RankedLevel, RankedPlayer, Seed,
    Stopwatch,
};
use merels_rules::{
    Bitboard, Game, Morris, Point, Reason, Side, Value, VariantGame, VariantMove, VariantPosition,
};

const GAMES: [&str; 5] = ["tournament", "lasker", "twelve", "morabaraba", "six"];
const HOUSE_RULES: [&str; 6] = [
    "standard,flying=no,draw=10",
    "standard,draw=none,repetition=3,take=free",
    "standard,take=any,return=no",
    "twelve,double=2,repetition=3",
    "lasker,double=2,return=no,draw=12",
    "six,flying=yes,repetition=3",
];

fn game(rules: &str, start: &str, moves: &str) -> VariantGame {
    let start = VariantPosition::parse(rules.parse().unwrap(), start).unwrap();
    let mut game = VariantGame::from_position(start);
    for text in moves.split_whitespace() {
        game.play(text.parse().unwrap()).unwrap();
    }
    game
}

fn start(rules: &str) -> VariantGame {
    VariantGame::new(rules.parse().unwrap())
}

fn play_out(rules: &str, seed: u64, level: impl Fn(Side) -> RankedLevel) -> VariantGame {
    let mut game = start(rules);
    while let Some(mv) =
        RankedPlayer::newest(level(game.position().turn())).choose_in(Seed::new(seed), &game)
    {
        game.play(mv).unwrap();
    }
    game
}

fn master_move(game: &VariantGame) -> VariantMove {
    (Master::new(1).search_in(game, Limits::nodes(20_000), &mut Stopwatch::start())).unwrap()
}

fn survey(reviewer: &mut Reviewer, game: &VariantGame) -> Vec<(VariantMove, Outlook)> {
    let lines = reviewer.survey_in(game, &[], Limits::depth(4), &mut Stopwatch::start());
    lines
        .iter()
        .map(|line| (line.first(), line.outlook()))
        .collect()
}

fn proofs(game: &VariantGame) -> usize {
    let outlooks = survey(&mut Reviewer::new(Master::new(1)), game);
    outlooks
        .iter()
        .filter(|(_, outlook)| outlook.is_proven())
        .count()
}

#[test]
fn each_level_beats_the_one_below_in_each_game() {
    use RankedLevel::*;
    for rules in GAMES {
        for (stronger, weaker, games) in [(Normal, Easy, 20), (Expert, Normal, 4)] {
            let half_points = |seed: u64| {
                let side = Side::ALL[seed as usize % 2];
                let game = play_out(
                    rules,
                    seed,
                    |turn| if turn == side { stronger } else { weaker },
                );
                (game.outcome().unwrap().winner()).map_or(1, |winner| 2 * u64::from(winner == side))
            };
            let score = 50 * (0..games).map(half_points).sum::<u64>() / games;
            assert!(score >= 75, "{rules}: {stronger} scores {score}%");
        }
    }
}

#[test]
fn the_standard_game_gets_the_same_answers_in_either_type() {
    let (mut standard, seed) = (Game::new(), Seed::new(3));
    let (normal, adaptive) = (RankedPlayer::newest(RankedLevel::Normal), Adaptive::new());
    while let Some(mv) = normal
        .choose(seed, &standard)
        .filter(|_| standard.moves().len() < 30)
    {
        let (game, limits) = (VariantGame::from(&standard), Limits::nodes(2_000));
        assert_eq!(normal.choose_in(seed, &game), Some(mv.into()));
        let best = Master::new(1).search(standard.position(), limits, &mut Stopwatch::start());
        assert_eq!(
            Master::new(1).search_in(&game, limits, &mut Stopwatch::start()),
            best.map(Into::into)
        );
        let Plan::Play(planned) = adaptive.plan(seed, &standard) else {
            panic!()
        };
        assert_eq!(adaptive.plan_in(seed, &game), Plan::Play(planned.into()));
        assert_eq!(
            Idea::behind_in(&game, mv.into()),
            Idea::behind(standard.position(), mv)
        );
        standard.play(mv).unwrap();
    }
}

/// Seven men against four, after White and Black have gone there and back.
const LOPSIDED: &str = "W.W/.W./W.W/B....W/.B./B.B/.W. w 0 0 0";

#[test]
fn the_side_that_is_losing_takes_a_draw_by_repetition() {
    let game = game(
        "tournament",
        LOPSIDED,
        "d1-a1 a4-b4 a1-d1 b4-a4 d1-a1 a4-b4 a1-d1",
    );
    let back: VariantMove = "b4-a4".parse().unwrap();
    assert_eq!(
        game.after(back).unwrap().outcome().unwrap().reason(),
        Reason::Repetition
    );
    assert_eq!(master_move(&game), back);
    for level in RankedLevel::ALL {
        assert_eq!(
            RankedPlayer::newest(level).choose_in(Seed::new(1), &game),
            Some(back),
            "{level}"
        );
    }
    assert_eq!(
        Idea::behind_in(&game, back).unwrap().kind(),
        IdeaKind::Repetition
    );
    assert_eq!(
        survey(&mut Reviewer::new(Master::new(1)), &game)[0],
        (back, Outlook::Draw)
    );
}

#[test]
fn the_side_that_is_winning_avoids_one_and_review_blames_it_if_not() {
    let ahead = "W.W/B.W/W.W/B...W./.B./..B/WW. w 0 0 0";
    let fresh = game("tournament", ahead, "");
    let last = master_move(&fresh);
    // The position after White's best move has stood twice.
    let back = format!("{}-{}", last.to(), last.origin().unwrap());
    let moves = format!("a4-b4 {back} b4-a4 {last} d3-c3 {back} c3-d3");
    let game = game(
        "tournament",
        &fresh.after(last).unwrap().to_string(),
        &moves,
    );
    assert_ne!(master_move(&game), last);
    for level in [RankedLevel::Normal, RankedLevel::Expert] {
        for seed in (0..5).map(Seed::new) {
            assert_ne!(
                RankedPlayer::newest(level).choose_in(seed, &game),
                Some(last),
                "{level}"
            );
        }
    }
    let judgement = Reviewer::new(Master::new(1))
        .judge_in(&game, last, &[], 20_000)
        .unwrap();
    assert_eq!(judgement.verdict, Verdict::Blunder);
}

#[test]
fn the_book_and_the_endgame_are_proofs_only_where_they_hold() {
    for rules in ["tournament", "lasker", "twelve,repetition=3"] {
        assert_eq!(proofs(&start(rules)), 24, "{rules}");
    }
    for rules in [
        "standard,flying=no",
        "standard,draw=100",
        "lasker,flying=no",
        "twelve,take=any",
        "morabaraba",
        "six",
    ] {
        assert_eq!(proofs(&start(rules)), 0, "{rules}");
    }
    let ending = "W../.B./..W/B...../.../.W./..B w 0 0 0";
    for rules in [
        "standard",
        "tournament",
        "lasker,draw=10",
        "twelve",
        "morabaraba",
        "standard,double=2,return=no,take=any",
    ] {
        assert_eq!(proofs(&game(rules, ending, "")), 54, "{rules}");
    }
    for rules in ["standard,take=free", "twelve,take=free"] {
        assert!(proofs(&game(rules, ending, "")) < 54, "{rules}");
    }
    assert_eq!(proofs(&game("standard,flying=no", ending, "")), 0);
}

/// The value for the side to move, with a draw for whatever is not decided within `plies`.
fn value_within(game: &mut VariantGame, plies: u32) -> Value {
    match game.outcome() {
        Some(outcome) => return outcome.winner().map_or(Value::Draw, |_| Value::Loss),
        None if plies == 0 => return Value::Draw,
        None => {}
    }
    let mut best = Value::Loss;
    for mv in game.position().legal_moves() {
        game.play(mv).unwrap();
        best = best.max(-value_within(game, plies - 1));
        game.undo();
        if best == Value::Win {
            break;
        }
    }
    best
}

#[test]
fn what_is_called_proven_holds_when_every_move_is_tried() {
    // One reviewer for all, so that what it keeps from other rules would show.
    let mut reviewer = Reviewer::new(Master::new(1));
    for rules in GAMES.into_iter().chain(HOUSE_RULES) {
        let mut checked = 0;
        for seed in 0..6 {
            let mut game = play_out(rules, seed, |side| {
                RankedLevel::ALL[usize::from(side == Side::White)]
            });
            for _ in 0..4 {
                game.undo();
                for (mv, outlook) in survey(&mut reviewer, &game) {
                    let (value, plies) = match outlook {
                        Outlook::Win(Some(plies @ ..=3)) => (Value::Win, plies),
                        Outlook::Loss(Some(plies @ ..=4)) => (Value::Loss, plies),
                        _ => continue,
                    };
                    game.play(mv).unwrap();
                    assert_eq!(-value_within(&mut game, plies - 1), value, "{game:?}");
                    game.undo();
                    checked += 1;
                }
            }
        }
        assert!(checked > 0, "{rules}");
    }
}

#[test]
fn a_win_is_no_longer_proven_once_it_leads_to_a_third_repetition() {
    let ending = "W../.B./..W/B...../.../.W./..B w 0 0 0";
    let mut reviewer = Reviewer::new(Master::new(1));
    let mut game = game("tournament", ending, "");
    let proven_ends = |outlooks: Vec<(VariantMove, Outlook)>| {
        let decided = outlooks
            .iter()
            .filter(|(_, outlook)| matches!(outlook, Outlook::Win(_) | Outlook::Loss(_)));
        decided.count()
    };
    let before = proven_ends(survey(&mut reviewer, &game));
    for text in ["a7-a1", "a4-b4", "a1-a7", "b4-a4"] {
        game.play(text.parse().unwrap()).unwrap();
    }
    let after = survey(&mut reviewer, &game);
    assert_eq!(after, survey(&mut Reviewer::new(Master::new(1)), &game));
    assert!(proven_ends(after) < before);
}

#[test]
fn hints_know_the_diagonals_and_the_full_board() {
    let threatened = game("twelve", "B../B../.../....../.../..W/.W. w 10 10 0", "");
    let idea = Idea::behind_in(&threatened, "c5".parse().unwrap()).unwrap();
    let diagonal = Bitboard::from_iter([Point::A7, Point::B6, Point::C5]);
    assert_eq!((idea.kind(), idea.points()), (IdeaKind::Block, diagonal));

    let last_gap = game("twelve", "WBW/BWB/WBW/BWBBWB/WBW/BWB/W.W b 0 1 0", "");
    let idea = Idea::behind_in(&last_gap, "d1".parse().unwrap()).unwrap();
    assert_eq!(idea.kind(), IdeaKind::FullBoard);
}

#[test]
fn an_offer_of_a_draw_is_answered_by_the_position() {
    let level = "W.W/.B./B.W/....../W.B/.W./B.B w 0 0 30";
    for (game, side, answer) in [
        (start("standard"), Side::Black, DrawAnswer::TooEarly),
        (start("lasker"), Side::White, DrawAnswer::TooEarly),
        (
            game("morabaraba", "W../.../.../....../B../.../... w 11 11 0", ""),
            Side::Black,
            DrawAnswer::TooEarly,
        ),
        (
            game("standard", LOPSIDED, ""),
            Side::White,
            DrawAnswer::PlayingOn,
        ),
        (
            game("standard", LOPSIDED, ""),
            Side::Black,
            DrawAnswer::Accept,
        ),
        (
            game("twelve", LOPSIDED, ""),
            Side::Black,
            DrawAnswer::Accept,
        ),
        (
            game("tournament", level, ""),
            Side::Black,
            DrawAnswer::Accept,
        ),
    ] {
        assert_eq!(DrawAnswer::of_level(&game, side), answer, "{game:?}");
        assert_eq!(Master::new(1).answer_draw(&game, side), answer, "{game:?}");
    }
}
