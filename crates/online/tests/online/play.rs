use merels_online::{
    Action, Command, DAY, Ending, Game, MINUTE, Millis, Offer, Phrase, Reason, Refusal, SECOND,
    Status, Terms, TimeControl,
};
use merels_rules::Side::{self, Black, White};

pub const BLITZ: Option<TimeControl> = Some(TimeControl::Live {
    seconds: 300,
    increment: 3,
});

pub fn terms(clock: Option<TimeControl>) -> Terms {
    Terms {
        clock,
        ..Terms::default()
    }
}

pub fn mv(ply: usize, text: &str) -> Command {
    let (mv, seen) = (text.parse().unwrap(), None);
    Command::Move { ply, mv, seen }
}

pub fn offer(offer: Offer, action: Action) -> Command {
    let ply = None;
    Command::Offer { offer, action, ply }
}

/// Begun at 0, with all these moves made at once.
pub fn after(terms: Terms, moves: &str) -> Game {
    let mut game = Game::new(terms, 0);
    game.start(0).unwrap();
    for (ply, text) in moves.split_whitespace().enumerate() {
        game.apply(Side::ALL[ply % 2], mv(ply, text), 0).unwrap();
    }
    game
}

fn clocks(game: &Game, now: Millis) -> (Millis, Millis) {
    let clock = game.clock(now).unwrap();
    (clock.white_ms, clock.black_ms)
}

#[track_caller]
pub fn assert_ends(mut game: Game, at: Millis, ending: Ending) {
    assert_eq!(game.deadline(), Some(at));
    game.expire(at - 1);
    assert_eq!(game.ending(), None);
    game.expire(at);
    assert_eq!((game.ending(), game.deadline()), (Some(ending), None));
}

#[track_caller]
fn assert_not_allowed(game: &mut Game, side: Side, command: Command, now: Millis) {
    let refusal = game.apply(side, command, now);
    assert!(
        matches!(refusal, Err(Refusal::NotAllowed(_))),
        "{refusal:?}"
    );
}

#[test]
fn the_clocks_start_after_each_sides_first_move() {
    let mut game = after(terms(BLITZ), "");
    game.apply(White, mv(0, "d2"), 20 * SECOND).unwrap();
    game.apply(Black, mv(1, "d6"), 50 * SECOND).unwrap();
    assert_eq!(clocks(&game, 60 * SECOND), (290_000, 300_000));
    game.apply(White, mv(2, "f4"), 60 * SECOND).unwrap();
    assert_eq!(clocks(&game, 61 * SECOND), (293_000, 299_000));
    assert_eq!(game.times(), [300_000, 300_000, 293_000]);
    game.apply(Black, Command::Resign, 62 * SECOND).unwrap();
    assert_eq!(clocks(&game, DAY), (293_000, 298_000));
}

#[test]
fn every_game_ends_by_itself() {
    let listed = Terms {
        listed: true,
        ..terms(BLITZ)
    };
    let days = terms(Some(TimeControl::Days { days: 3 }));
    assert_ends(Game::new(terms(BLITZ), 0), 7 * DAY, Ending::ABORTED);
    assert_ends(Game::new(listed, 0), 30 * SECOND, Ending::ABORTED);
    assert_ends(after(listed, ""), MINUTE, Ending::ABORTED);
    assert_ends(after(terms(BLITZ), "d2"), 5 * MINUTE, Ending::ABORTED);
    assert_ends(after(days, "d2"), 3 * DAY, Ending::ABORTED);
    let flag = Ending::won(Black, Reason::Time);
    assert_ends(after(terms(BLITZ), "d2 d6"), 5 * MINUTE, flag);
    assert_ends(after(days, "d2 d6 f4 b4"), 3 * DAY, flag);
    let left = Ending::won(White, Reason::Abandoned);
    assert_ends(after(terms(None), "d2 d6 f4"), 14 * DAY, left);

    let mut deserted = Game::new(listed, 0);
    deserted.apply(White, Command::Presence(true), 0).unwrap();
    assert_ends(deserted.clone(), 60 * MINUTE, Ending::ABORTED);
    (deserted.apply(White, Command::Presence(false), SECOND)).unwrap();
    assert_ends(deserted, 31 * SECOND, Ending::ABORTED);
}

#[test]
fn measured_lag_is_forgiven_up_to_half_a_second_and_never_gains_time() {
    let mut game = after(terms(BLITZ), "d2 d6");
    game.apply(White, Command::Lag(9000), 0).unwrap();
    assert_ends(game.clone(), 300_500, Ending::won(Black, Reason::Time));
    for (at, left) in [(100, 303_000), (2000, 301_500), (300_499, 3001)] {
        let mut game = game.clone();
        game.apply(White, mv(2, "f4"), at).unwrap();
        assert_eq!(game.times()[2], left);
    }
    assert_eq!(game.apply(White, mv(2, "f4"), 300_500), Err(Refusal::Over));
    assert_eq!(clocks(&game, DAY), (0, 300_000));
}

#[test]
fn a_wait_in_the_servers_queue_is_charged_to_nobody() {
    let mut game = after(terms(BLITZ), "d2 d6");
    game.apply_queued(Black, Command::Sweep, 298_000, 305_000)
        .unwrap();
    game.apply_queued(White, mv(2, "f4"), 299_000, 305_000)
        .unwrap();
    assert_eq!(clocks(&game, 305_000), (4000, 300_000));
}

#[test]
fn a_move_counts_once_at_its_own_ply_and_side() {
    let mut game = after(terms(None), "d2 d6");
    let before = game.clone();
    assert_eq!(game.apply(White, mv(0, "d2"), 0), Ok(()));
    assert_eq!(game.apply(White, mv(0, "a1"), 0), Err(Refusal::WrongPly(2)));
    assert_eq!(game.apply(White, mv(4, "a1"), 0), Err(Refusal::WrongPly(2)));
    for command in [mv(0, "d2"), mv(2, "a1")] {
        assert_eq!(
            game.apply(Black, command, 0),
            Err(Refusal::OutOfTurn(White))
        );
    }
    let illegal = game.apply(White, mv(2, "d6"), 0).unwrap_err();
    assert_eq!(illegal.to_string(), "d6 is illegal: d6 is taken.");
    assert_eq!(game, before);
}

#[test]
fn a_take_back_gives_the_asker_the_turn_and_bars_the_move_in_flight() {
    for (moves, left) in [("d2 d6 f4", 2), ("d2 d6 f4 b4", 2), ("d2", 0)] {
        let mut game = after(terms(BLITZ), moves);
        let (mv, seen) = (game.moves()[left], Some(game.seq()));
        (game.apply(White, offer(Offer::Takeback, Action::Make), 0)).unwrap();
        (game.apply(Black, offer(Offer::Takeback, Action::Accept), 0)).unwrap();
        assert_eq!((game.moves().len(), game.times().len()), (left, left));
        assert_not_allowed(&mut game, Black, offer(Offer::Takeback, Action::Accept), 0);
        let late = Command::Move {
            ply: left,
            mv,
            seen,
        };
        assert_eq!(game.apply(White, late, 0), Err(Refusal::WrongPly(left)));
    }
    let rated = Terms {
        rated: true,
        ..terms(BLITZ)
    };
    let ask = offer(Offer::Takeback, Action::Make);
    assert_not_allowed(&mut after(rated, "d2 d6"), White, ask.clone(), 0);
    assert_not_allowed(&mut after(terms(None), "d2"), Black, ask, 0);
}

#[test]
fn a_draw_offer_stands_through_ones_own_move_and_cannot_pester() {
    let mut game = after(terms(None), "d2 d6");
    let draw = offer(Offer::Draw, Action::Make);
    game.apply(White, draw.clone(), 0).unwrap();
    (game.apply(Black, offer(Offer::Draw, Action::Decline), 0)).unwrap();
    assert_not_allowed(&mut game, White, draw.clone(), 0);
    game.apply(White, mv(2, "f4"), 0).unwrap();
    game.apply(Black, draw.clone(), 0).unwrap();
    game.apply(Black, mv(3, "b4"), 0).unwrap();
    assert_eq!(game.offers().draw, Some(Black));

    let mut declined = game.clone();
    declined.apply(White, mv(4, "a1"), 0).unwrap();
    assert_eq!(declined.offers().draw, None);
    game.apply(White, draw, 0).unwrap();
    assert_eq!(game.ending(), Some(Ending::level(Reason::Agreement)));
}

#[test]
fn a_game_is_claimed_after_a_minute_of_the_absent_players_own_turn() {
    let mut game = after(terms(BLITZ), "d2 d6");
    game.apply(Black, Command::Presence(false), 0).unwrap();
    assert_not_allowed(&mut game, White, Command::Claim { win: true }, 2 * MINUTE);
    game.apply(White, mv(2, "f4"), 2 * MINUTE).unwrap();
    assert_eq!(game.claim_in(Black, 2 * MINUTE + SECOND), Some(59 * SECOND));
    assert_not_allowed(
        &mut game,
        White,
        Command::Claim { win: true },
        3 * MINUTE - 1,
    );

    let mut back = game.clone();
    (back.apply(Black, Command::Presence(true), 3 * MINUTE)).unwrap();
    assert_not_allowed(&mut back, White, Command::Claim { win: true }, 3 * MINUTE);
    for (win, result) in [(true, "1-0"), (false, "1/2-1/2")] {
        let mut game = game.clone();
        (game.apply(White, Command::Claim { win }, 3 * MINUTE)).unwrap();
        assert_eq!(game.ending().unwrap().result(), Some(result));
    }
}

#[test]
fn a_rematch_changes_sides_and_keeps_the_score() {
    let mut game = after(terms(BLITZ), "d2 d6");
    let rematch = offer(Offer::Rematch, Action::Make);
    assert_not_allowed(&mut game, White, rematch.clone(), 0);
    assert_not_allowed(&mut game, White, Command::Abort, 0);
    game.apply(Black, Command::Resign, 0).unwrap();
    game.apply(Black, rematch.clone(), 0).unwrap();
    game.apply(Black, Command::Presence(false), 0).unwrap();
    assert_eq!(game.offers().rematch, None);
    game.apply(Black, rematch.clone(), 0).unwrap();
    assert!(game.start_rematch(String::new, 0).is_none());
    game.apply(White, rematch.clone(), 0).unwrap();
    let (_, next) = game.start_rematch(|| "next".into(), 0).unwrap();
    assert_eq!((next.score(White), next.score(Black)), (0.0, 1.0));
    assert_eq!(
        (next.status(), next.terms()),
        (Status::Playing, game.terms())
    );
    game.apply(White, rematch, 0).unwrap();
    assert!(game.start_rematch(String::new, 0).is_none());
    assert_eq!(game.rematch(), Some("next"));
}

#[test]
fn phrases_are_few_and_far_between() {
    let mut game = after(terms(None), "");
    let hello = Command::Say(Phrase::Hello);
    for at in (0..40).map(|n| n * 2 * SECOND) {
        game.apply(White, hello.clone(), at).unwrap();
        assert!(game.apply(White, hello.clone(), at + 1999).is_err());
    }
    assert_not_allowed(&mut game, White, hello.clone(), DAY);
    game.apply(Black, hello, DAY).unwrap();
}

#[test]
fn a_game_stored_in_format_1_opens() {
    let stored = include_str!("../data/game-1.json");
    let game: Game = serde_json::from_str(stored).unwrap();
    assert_eq!(game.terms(), terms(BLITZ));
    assert_eq!(clocks(&game, 9 * SECOND), (301_000, 293_000));
    assert_eq!(game.claim_in(Black, 9 * SECOND), Some(54 * SECOND));
    assert_eq!((game.offers().draw, game.score(White)), (Some(White), 1.5));
    let whole = serde_json::from_str::<serde_json::Value>(stored).unwrap();
    assert_eq!(serde_json::to_value(&game).unwrap(), whole);
}
