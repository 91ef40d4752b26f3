//! Pairings and standings, judged from the boards alone.

mod judge;
mod pairing;
mod standings;

use fastrand::Rng;
use merels_online::tournament::BoardResult::{self, BlackWins, Draw, WhiteWins};
use merels_online::tournament::{
    Attendance, Format, Objection, PairingRule, Round, System, Tournament,
};
use merels_online::{Status, Terms};

fn tournament(system: System, players: usize, rounds: usize, two_games: bool) -> Tournament {
    let (terms, over_the_board) = (Terms::default(), false);
    let format = Format {
        system,
        rounds,
        terms,
        two_games,
        over_the_board,
    };
    let mut tournament = Tournament::new(format).unwrap();
    (0..players).for_each(|_| _ = tournament.enter().unwrap());
    tournament
}

fn add(tournament: &mut Tournament, round: Round) {
    tournament
        .add_round(tournament.rounds().len() + 1, round)
        .unwrap();
}

fn finish_round(tournament: &mut Tournament, rng: &mut Rng) {
    let open = tournament.open_boards();
    for (round, board) in open
        .map(|(round, board, _)| (round, board))
        .collect::<Vec<_>>()
    {
        let result = rng.choice([
            WhiteWins,
            BlackWins,
            WhiteWins,
            BlackWins,
            Draw,
            BoardResult::BlackForfeits,
        ]);
        tournament.set_result(round, board, result).unwrap();
    }
}

#[test]
fn a_second_game_starts_when_the_first_has_a_result() {
    let mut swiss = tournament(System::Swiss, 4, 2, true);
    let round = swiss.pair(0).unwrap();
    add(&mut swiss, round);
    assert_eq!(swiss.boards_to_start(), [(1, 1), (1, 3)]);
    for board in [1, 3] {
        swiss.board_mut(1, board).unwrap().game = Some(board.to_string());
    }
    assert_eq!(swiss.boards_to_start(), []);
    swiss.set_result(1, 1, Some(Draw)).unwrap();
    assert_eq!(swiss.boards_to_start(), [(1, 2)]);
    assert_eq!(
        swiss.pair(0),
        Err(Objection::ResultMissing { round: 1, board: 2 })
    );
}
