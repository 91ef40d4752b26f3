use merels_online::tournament::BoardResult;
use merels_online::{Action, Command, DAY, Ending, Game, MINUTE, Offer, Reason};
use merels_rules::Side::{Black, White};

use crate::play::{BLITZ, assert_ends, mv, offer, terms};

fn game_with(commands: &[(merels_rules::Side, Command)]) -> Game {
    let mut game = Game::in_tournament(terms(BLITZ), 0);
    for (side, command) in commands {
        game.apply(*side, command.clone(), MINUTE).unwrap();
    }
    game
}

fn result_in_the_end(mut game: Game) -> Option<BoardResult> {
    game.expire(100 * DAY);
    BoardResult::of(&game)
}

#[test]
fn whoever_does_not_come_forfeits() {
    let only_black = game_with(&[(Black, Command::Presence(true))]);
    let forfeit = Ending::won(Black, Reason::Abandoned);
    assert_ends(only_black.clone(), 5 * MINUTE, forfeit);
    assert_eq!(
        result_in_the_end(only_black),
        Some(BoardResult::WhiteForfeits)
    );
    let only_white = game_with(&[(White, mv(0, "d2"))]);
    assert_eq!(
        result_in_the_end(only_white),
        Some(BoardResult::BlackForfeits)
    );
    assert_eq!(
        result_in_the_end(game_with(&[])),
        Some(BoardResult::BothForfeit)
    );
}

#[test]
fn players_at_the_board_may_wait_before_they_begin() {
    let mut game = game_with(&[White, Black].map(|side| (side, Command::Presence(true))));
    game.apply(White, Command::Presence(false), 30 * MINUTE)
        .unwrap();
    assert_ends(game, 35 * MINUTE, Ending::won(Black, Reason::Abandoned));
}

#[test]
fn a_game_cannot_be_got_out_of_or_claimed_from_a_dead_phone() {
    let mut game = game_with(&[(White, mv(0, "d2"))]);
    assert!(game.apply(Black, Command::Abort, MINUTE).is_err());
    assert!(
        game.apply(White, offer(Offer::Takeback, Action::Make), MINUTE)
            .is_err()
    );
    game.apply(Black, mv(1, "d6"), MINUTE).unwrap();
    game.apply(White, Command::Presence(false), MINUTE).unwrap();
    assert!(
        game.apply(Black, Command::Claim { win: true }, 4 * MINUTE)
            .is_err()
    );

    game.adjudicate(Some(BoardResult::Draw), 4 * MINUTE);
    game.adjudicate(Some(BoardResult::WhiteWins), 4 * MINUTE);
    assert_eq!(game.ending(), Some(Ending::level(Reason::Adjudication)));
    assert!(
        game.apply(White, offer(Offer::Rematch, Action::Make), 5 * MINUTE)
            .is_err()
    );
}
