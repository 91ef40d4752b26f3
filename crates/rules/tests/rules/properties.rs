//! What holds in every position and game.

use merels_rules::{Bitboard, BySide, Game, Move, Point, Position, Setup, Side, Symmetry};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Any valid position, reachable or not.
fn positions() -> impl Strategy<Value = Position> {
    let points = Just(Point::ALL.to_vec()).prop_shuffle();
    let hand = prop_oneof![Just(0), 0..=9_u8];
    (
        points,
        0..=9_usize,
        0..=9_usize,
        hand,
        any::<bool>(),
        0..=40_u8,
    )
        .prop_filter_map(
            "impossible",
            |(points, white, black, hand, black_moves, quiet)| {
                let men = BySide {
                    white: &points[..white],
                    black: &points[9..9 + black],
                };
                Position::try_from(Setup {
                    men: men.map(|points| points.iter().copied().collect()),
                    hand: BySide {
                        white: hand.saturating_sub(black_moves.into()),
                        black: hand,
                    },
                    turn: Side::ALL[usize::from(black_moves)],
                    quiet: if hand == 0 { quiet } else { 0 },
                })
                .ok()
            },
        )
}

fn every_move() -> impl Iterator<Item = Move> {
    let optional = || [None].into_iter().chain(Point::ALL.map(Some));
    optional().flat_map(move |from| {
        let ending = move |to| optional().map(move |removed| Move { from, to, removed });
        Point::ALL.into_iter().flat_map(ending)
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn generated_moves_are_those_that_pass_the_check(position in positions()) {
        let checked: Vec<Move> = every_move().filter(|&mv| position.check(mv).is_ok()).collect();
        prop_assert_eq!(&position.legal_moves()[..], &checked[..]);
        prop_assert_eq!(position.count_moves() as usize, checked.len());
        prop_assert_eq!(position.outcome().is_some(), checked.is_empty());
    }

    #[test]
    fn a_view_agrees_with_the_legal_moves(position in positions()) {
        let legal = position.legal_moves();
        prop_assert_eq!(position.can_take(), legal.iter().any(|mv| mv.removed.is_some()));
        prop_assume!(!legal.is_empty());

        let (side, view) = (position.turn(), position.view(position.turn()));
        let closing = legal.iter().filter(|&&mv| !position.mills_closed_by(mv).is_empty());
        prop_assert_eq!(view.threats(), closing.map(|mv| mv.to).collect());
        prop_assert_eq!(view.reach(), legal.iter().map(|mv| mv.to).collect());
        let slides = view.men().into_iter().map(|man| (man.neighbours() & position.empty()).count());
        prop_assert_eq!(view.count_slides(), slides.sum::<u32>());

        let mut steps: Vec<_> = legal.iter().map(|&mv| Move { removed: None, ..mv }).collect();
        steps.dedup();
        let played = |mv| (mv, position.play_unchecked(mv).view(side));
        prop_assert!(view.moves().eq(steps.into_iter().map(played)));
    }

    #[test]
    fn mills_are_full_lines(bits: u32) {
        let men = Bitboard::from_bits(bits);
        let lines = Bitboard::LINES.into_iter().filter(|&line| men.covers(line));
        prop_assert_eq!(men.in_mills(), lines.flatten().collect());
    }

    #[test]
    fn images_have_the_images_of_the_moves(position in positions()) {
        for symmetry in Symmetry::ALL {
            let image = position.transformed(symmetry);
            let mut moves = position.legal_moves();
            moves.iter_mut().for_each(|mv| *mv = mv.transformed(symmetry));
            moves.sort();
            prop_assert_eq!(image.legal_moves(), moves);
            prop_assert_eq!(image.transformed(symmetry.inverse()), position);
            prop_assert_eq!(image.canonical().0, position.canonical().0);
        }
    }

    #[test]
    fn games_stay_valid_end_and_undo(start in positions(), choices: [u64; 32]) {
        for start in [Position::START, start] {
            let mut game = Game::from_position(start);
            while game.outcome().is_none() {
                let (moves, ply) = (game.position().legal_moves(), game.moves().len());
                let choice = choices[ply % 32].rotate_left(ply as u32 / 32) as usize;
                game.play(moves[choice % moves.len()]).unwrap();
                // Reading the text back checks it, so no hand can have wrapped below zero.
                prop_assert_eq!(game.position().to_string().parse(), Ok(*game.position()));
                prop_assert!(game.moves().len() <= Game::MAX_MOVES);
            }
            while game.undo().is_some() {}
            prop_assert_eq!(game, Game::from_position(start));
        }
    }
}

#[test]
fn every_move_reads_back_from_its_text() {
    for mv in every_move() {
        assert_eq!(mv.to_string().parse(), Ok(mv));
        assert_eq!(mv.to_string().to_uppercase().parse(), Ok(mv));
    }
}

#[test]
fn the_symmetries_differ_and_are_as_documented() {
    let images = Symmetry::ALL.map(|symmetry| Point::ALL.map(|point| symmetry.point(point)));
    assert_eq!(std::collections::HashSet::from(images).len(), 16);
    assert_eq!(
        [1, 4, 8].map(|i| Symmetry::ALL[i].point(Point::A4)),
        [Point::D7, Point::G4, Point::C4]
    );
}
