//! Games under other rules than the standard ones.

use merels_online::{Action, Command, Ending, Game, MAX_MOVES, Offer, Reason, Terms};
use merels_rules::Side::{Black, White};
use merels_rules::{Morris, Rules, VariantGame};

use crate::play::{after, mv, offer};

fn terms(rules: &str, rated: bool) -> Terms {
    Terms {
        rules: rules.parse().unwrap(),
        rated,
        ..Terms::default()
    }
}

#[test]
fn a_rated_game_has_repetition_and_no_other_house_rule() {
    let played = |rules| {
        terms(rules, true)
            .for_new_game()
            .map(|terms| terms.rules.to_string())
    };
    for (asked, given) in [
        ("standard", "tournament"),
        ("tournament", "tournament"),
        ("lasker", "lasker,repetition=3"),
        ("morabaraba", "morabaraba,repetition=3"),
        ("six,repetition=3", "six,repetition=3"),
    ] {
        assert_eq!(played(asked).as_deref(), Ok(given));
    }
    for (asked, named) in [
        ("tournament,draw=none", "not draw=none."),
        ("six,flying=yes,take=any", "not flying=yes,take=any."),
    ] {
        assert!(played(asked).unwrap_err().to_string().ends_with(named));
    }
}

#[test]
fn the_rematch_of_a_rated_game_without_repetition_has_it() {
    let mut game = after(terms("standard", true), "d2 d6");
    game.apply(White, Command::Resign, 0).unwrap();
    for side in [White, Black] {
        game.apply(side, offer(Offer::Rematch, Action::Make), 0)
            .unwrap();
    }
    let (_, next) = game.start_rematch(String::new, 0).unwrap();
    assert_eq!(next.terms().rules, Rules::TOURNAMENT);
}

#[test]
fn a_repetition_is_seen_across_storage_and_not_across_a_take_back() {
    let moves = "d2 d6 d2-d3 d6-d5 d3-d2 d5-d6 d2-d3 d6-d5 d3-d2";
    let stored = serde_json::to_string(&after(terms("lasker,repetition=3", false), moves)).unwrap();
    let mut game: Game = serde_json::from_str(&stored).unwrap();
    for side in [White, Black] {
        game.apply(side, offer(Offer::Takeback, Action::Make), 0)
            .unwrap();
    }
    game.apply(White, mv(8, "d3-d2"), 0).unwrap();
    assert_eq!(game.ending(), None);
    game.apply(Black, mv(9, "d5-d6"), 0).unwrap();
    assert_eq!(game.ending(), Some(Ending::level(Reason::Repetition)));
    assert_eq!(
        after(terms("lasker", false), &format!("{moves} d5-d6")).ending(),
        None
    );
}

#[test]
fn a_game_that_wanders_on_is_drawn_at_the_limit() {
    let terms = terms("tournament,draw=none", false);
    let (mut board, mut rng) = (VariantGame::new(terms.rules), fastrand::Rng::with_seed(1));
    while board.moves().len() < MAX_MOVES {
        let mut moves = board.position().legal_moves();
        moves.retain(|&mv| !mv.takes() && board.after(mv).unwrap().outcome().is_none());
        match rng.choice(moves) {
            Some(mv) => board.play(mv).unwrap(),
            None => (0..4).for_each(|_| _ = board.undo()),
        }
    }
    let mut stored = serde_json::to_value(after(terms, "")).unwrap();
    stored["moves"] = serde_json::json!(board.moves()[..MAX_MOVES - 2]);
    let mut game: Game = serde_json::from_value(stored).unwrap();
    for (side, ply) in [(White, MAX_MOVES - 2), (Black, MAX_MOVES - 1)] {
        assert_eq!(game.ending(), None);
        game.apply(side, mv(ply, &board.moves()[ply].to_string()), 0)
            .unwrap();
    }
    assert_eq!(game.ending(), Some(Ending::level(Reason::MoveLimit)));
}
