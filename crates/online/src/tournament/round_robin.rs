//! All-play-all: the Berger tables, and after a late entry whatever games are left.
//!
//! Whoever withdraws keeps their place and forfeits, so that all the others get the same chances.

use integer_blossom::max_weight_matching;

use super::history::{History, seat, seating};
use super::round::Pairing;
use super::{Entrant, Tournament};

// What a pair is worth. Each is more than all the lesser ones of a whole round can add up to.
const GAME_LEFT: i64 = 1 << 12;
const KEPT_SIDES: i64 = 1 << 30;
const PAIRED: i64 = 1 << 40;

pub(super) fn rounds_left(tournament: &Tournament) -> usize {
    let histories = History::of_all(tournament);
    let field = field(tournament, &histories);
    let open = open_games(tournament, &histories, &field);
    let (most, games) = (open.iter().map(Vec::len).max(), open.concat().len() / 2);
    most.unwrap_or(0)
        .max(games.div_ceil((field.len() / 2).max(1)))
}

pub(super) fn pair(tournament: &Tournament, histories: &[History]) -> Pairing {
    let field = field(tournament, histories);
    let games_a_pairing = tournament.format.games_a_pairing();
    let is_on_schedule = tournament.rounds.iter().enumerate().all(|(index, round)| {
        let met = round.boards.iter().step_by(games_a_pairing);
        (met.map(|board| (board.white, board.black))).eq(berger(&field, index).pairs)
    });
    match is_on_schedule {
        true => berger(&field, tournament.rounds.len()),
        false => catch_up(tournament, histories, &field),
    }
}

fn field(tournament: &Tournament, histories: &[History]) -> Vec<Entrant> {
    let counts =
        |&player: &Entrant| tournament.is_playing(player) || histories[player].has_been_paired();
    (0..histories.len()).filter(counts).collect()
}

/// For each place in the field, the places that it has yet to meet, unless both have gone.
fn open_games(
    tournament: &Tournament,
    histories: &[History],
    field: &[Entrant],
) -> Vec<Vec<usize>> {
    let unmet = |&player: &Entrant| {
        let mut is_met = vec![false; histories.len()];
        is_met[player] = true;
        (histories[player].games.iter()).for_each(|&(opponent, _)| is_met[opponent] = true);
        let is_open = |other: Entrant| {
            !is_met[other] && (tournament.is_playing(player) || tournament.is_playing(other))
        };
        (0..field.len())
            .filter(|&place| is_open(field[place]))
            .collect()
    };
    field.iter().map(unmet).collect()
}

/// All but the last sit in a circle, and meet across it. The one left over meets the last, or in
/// an odd field has the bye.
fn berger(field: &[Entrant], round: usize) -> Pairing {
    let circle = field.len().next_multiple_of(2) - 1;
    let pivot = round * circle.div_ceil(2);
    let at = |offset: usize| field[(pivot + offset) % circle];
    let last = field.get(circle).map(|&last| match round % 2 {
        0 => (at(0), last),
        _ => (last, at(0)),
    });
    let across = (1..=circle / 2).map(|step| (at(step), at(circle - step)));
    Pairing {
        pairs: last.into_iter().chain(across).collect(),
        bye: last.is_none().then(|| at(0)),
    }
}

/// As many of the open games as can be played at once, those of the furthest behind first. Those
/// who sit out get no bye.
fn catch_up(tournament: &Tournament, histories: &[History], field: &[Entrant]) -> Pairing {
    let (open, size) = (open_games(tournament, histories, field), field.len());
    let mut worth = vec![0; size * size];
    for (first, unmet) in open.iter().enumerate() {
        for &second in unmet {
            let (_, broken, reluctance) =
                seating(&histories[field[first]], &histories[field[second]]);
            worth[first * size + second] = PAIRED - KEPT_SIDES * broken
                + GAME_LEFT * (unmet.len() + open[second].len()) as i64
                - reluctance;
        }
    }
    let mates = max_weight_matching(&worth, size);
    let pair = |place: usize| {
        let mate = mates[place].filter(|&mate| mate > place)?;
        Some(seat(histories, field[place], field[mate]))
    };
    Pairing {
        pairs: (0..size).filter_map(pair).collect(),
        bye: None,
    }
}
