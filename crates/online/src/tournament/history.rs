//! What the rounds so far mean for one player's next.

use merels_rules::Side;

use super::{Entrant, System, Tournament};

const MAX_SIDE_LEAD: i64 = 2;

#[derive(Clone, Default)]
pub(super) struct History {
    pub half_points: u32,
    pub byes: u32,
    /// Each board, forfeits too: the opponent, and the half points scored if it has a result.
    pub games: Vec<(Entrant, Option<u32>)>,
    /// In each pairing's first game.
    sides: Vec<Side>,
    /// Whites less blacks among those.
    lead: i64,
}

impl History {
    pub fn of_all(tournament: &Tournament) -> Vec<Self> {
        let mut all = vec![Self::default(); tournament.entrants.len()];
        let games_a_pairing = tournament.format.games_a_pairing();
        for round in &tournament.rounds {
            for (index, board) in round.boards.iter().enumerate() {
                for side in Side::ALL {
                    let history = &mut all[board.player(side)];
                    let scored = board.result.map(|result| result.half_points(side));
                    history.half_points += scored.unwrap_or(0);
                    history.games.push((board.player(!side), scored));
                    if index % games_a_pairing == 0 {
                        history.sides.push(side);
                        history.lead += sign(side);
                    }
                }
            }
            if let Some(player) = round.bye {
                all[player].byes += 1;
            }
        }
        if byes_score(tournament, &all) {
            for history in &mut all {
                history.half_points += history.byes * 2 * games_a_pairing as u32;
            }
        }
        all
    }

    pub fn has_been_paired(&self) -> bool {
        !self.games.is_empty() || self.byes > 0
    }

    /// The games against `other`.
    pub fn meetings(&self, other: Entrant) -> usize {
        self.games.iter().filter(|game| game.0 == other).count()
    }

    /// A bye does not break a run of one side.
    pub fn may_take(&self, side: Side) -> bool {
        self.lead * sign(side) < MAX_SIDE_LEAD && !self.sides.ends_with(&[side, side])
    }

    /// How far taking `side` is from evening out and alternating.
    pub fn reluctance(&self, side: Side) -> i64 {
        2 * (self.lead * sign(side)).clamp(0, MAX_SIDE_LEAD)
            + i64::from(self.sides.last() == Some(&side))
    }
}

/// In an all-play-all a bye is fair only while everyone gets one, and a late entry ends that.
fn byes_score(tournament: &Tournament, histories: &[History]) -> bool {
    let (System::RoundRobin, Some(first)) = (tournament.format.system, tournament.rounds.first())
    else {
        return true;
    };
    let games_a_pairing = tournament.format.games_a_pairing();
    let starters = 2 * first.boards.len() / games_a_pairing + usize::from(first.bye.is_some());
    histories
        .iter()
        .filter(|history| history.has_been_paired())
        .count()
        == starters
}

/// How two players are best seated: whether the first is White, for how many of them that breaks
/// the rule of sides, and their reluctance.
pub(super) fn seating(first: &History, second: &History) -> (bool, i64, i64) {
    let cost = |side: Side| {
        let broken = i64::from(!first.may_take(side)) + i64::from(!second.may_take(!side));
        (broken, first.reluctance(side) + second.reluctance(!side))
    };
    let (white, black) = (cost(Side::White), cost(Side::Black));
    let (broken, reluctance) = white.min(black);
    (white <= black, broken, reluctance)
}

/// The two, White first.
pub(super) fn seat(histories: &[History], first: Entrant, second: Entrant) -> (Entrant, Entrant) {
    match seating(&histories[first], &histories[second]) {
        (true, ..) => (first, second),
        (false, ..) => (second, first),
    }
}

fn sign(side: Side) -> i64 {
    match side {
        Side::White => 1,
        Side::Black => -1,
    }
}
