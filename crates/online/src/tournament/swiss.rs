//! Swiss pairing, as the cheapest perfect matching of the players.

use std::cmp::Reverse;

use integer_blossom::min_weight_perfect_matching;

use super::Tournament;
use super::history::{History, seat, seating};
use super::round::Pairing;

// The costs of a pair. Each is more than all the lesser ones of a whole round can add up to, so
// that no number of small gains buys one larger fault.
const SCORE_GAP: i128 = 1 << 14;
const BROKEN_SIDES: i128 = 1 << 44;
const SECOND_BYE: i128 = 1 << 56;
const REPEAT: i128 = 1 << 64;

pub(super) fn pair(tournament: &Tournament, histories: &[History], seed: u64) -> Pairing {
    let mut field: Vec<_> = tournament.playing().collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut field);
    field.sort_by_key(|&player| Reverse(histories[player].half_points));
    let score = |place: usize| i128::from(histories[field[place]].half_points);

    // With an odd field, the last place is the bye.
    let size = field.len().next_multiple_of(2);
    let mut costs = vec![0; size * size];
    for (high, &player) in field.iter().enumerate() {
        let history = &histories[player];
        let mut meetings = vec![0; histories.len()];
        (history.games.iter()).for_each(|&(opponent, _)| meetings[opponent] += 1);
        for (low, &opponent) in field.iter().enumerate().skip(high + 1) {
            let (_, broken, reluctance) = seating(history, &histories[opponent]);
            costs[high * size + low] = REPEAT * meetings[opponent]
                + BROKEN_SIDES
                    * i128::from(if tournament.format.two_games {
                        0
                    } else {
                        broken
                    })
                + SCORE_GAP * (score(high) - score(low)).pow(2)
                + i128::from(reluctance);
        }
        if size > field.len() {
            // As an opponent just below the lowest score, so that the lowest gets it.
            let gap = score(high) - score(field.len() - 1) + 1;
            costs[high * size + size - 1] =
                SECOND_BYE * i128::from(history.byes) + SCORE_GAP * gap.pow(2);
        }
    }

    let mates = min_weight_perfect_matching(&costs, size);
    let pairs = (0..field.len()).filter(|&place| (place..field.len()).contains(&mates[place]));
    Pairing {
        pairs: (pairs.map(|place| seat(histories, field[place], field[mates[place]]))).collect(),
        bye: mates.get(field.len()).map(|&place| field[place]),
    }
}
