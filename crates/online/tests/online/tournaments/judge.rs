//! How good a pairing is, worked out apart from the code that makes it.

use super::*;

/// What each player has behind them.
#[derive(Clone, Default)]
pub struct Past {
    pub opponents: Vec<usize>,
    pub sides: String,
    pub byes: u32,
    pub half_points: i64,
}

pub fn pasts(tournament: &Tournament) -> Vec<Past> {
    let mut all = vec![Past::default(); tournament.entrants().len()];
    for (.., board) in tournament.boards() {
        for (own, other, side) in [
            (board.white, board.black, 'w'),
            (board.black, board.white, 'b'),
        ] {
            all[own].opponents.push(other);
            all[own].sides.push(side);
        }
    }
    tournament
        .rounds()
        .iter()
        .flat_map(|round| round.bye)
        .for_each(|bye| all[bye].byes += 1);
    for standing in tournament.standings() {
        all[standing.entrant].half_points = (standing.points * 2.0) as i64;
    }
    all
}

pub fn are_fair(sides: &str) -> bool {
    let lead = sides
        .matches('w')
        .count()
        .abs_diff(sides.matches('b').count());
    lead <= 2 && !sides.ends_with("www") && !sides.ends_with("bbb")
}

/// Repeats, byes again, unfair sides and the squared gaps in score: the worst fault first.
pub type Faults = [i64; 4];

pub fn sum(a: Faults, b: Faults) -> Faults {
    std::array::from_fn(|index| a[index] + b[index])
}

pub struct Judge {
    pub pasts: Vec<Past>,
    pub field: Vec<usize>,
    pub two_games: bool,
}

impl Judge {
    pub fn of(tournament: &Tournament) -> Self {
        let entrants = tournament.entrants();
        Self {
            pasts: pasts(tournament),
            field: (0..entrants.len())
                .filter(|&at| entrants[at] == Attendance::Playing)
                .collect(),
            two_games: tournament.format().two_games,
        }
    }

    pub fn pair(&self, white: usize, black: usize) -> Faults {
        let (ours, theirs) = (&self.pasts[white], &self.pasts[black]);
        let unfair = |past: &Past, side: char, other: char| {
            // Someone who is too far from even already can only be brought nearer.
            let mends = past.sides.matches(other).count() > past.sides.matches(side).count()
                && !past.sides.ends_with(&format!("{side}{side}"));
            i64::from(!self.two_games && !mends && !are_fair(&format!("{}{side}", past.sides)))
        };
        [
            ours.opponents.iter().filter(|&&met| met == black).count() as i64,
            0,
            unfair(ours, 'w', 'b') + unfair(theirs, 'b', 'w'),
            (ours.half_points - theirs.half_points).pow(2),
        ]
    }

    pub fn bye(&self, player: usize) -> Faults {
        let lowest = self
            .field
            .iter()
            .map(|&at| self.pasts[at].half_points)
            .min()
            .unwrap();
        let past = &self.pasts[player];
        [
            0,
            past.byes.into(),
            0,
            (past.half_points - lowest + 1).pow(2),
        ]
    }

    pub fn round(&self, round: &Round) -> Faults {
        let boards = round.boards.iter().step_by(1 + usize::from(self.two_games));
        let pairs = boards.map(|board| self.pair(board.white, board.black));
        pairs
            .chain(round.bye.map(|bye| self.bye(bye)))
            .fold([0; 4], sum)
    }

    /// Of every pairing of these players, with every choice of sides.
    pub fn least(&self, players: &[usize]) -> Faults {
        let without = |gone: &[usize]| {
            let rest: Vec<_> = players
                .iter()
                .copied()
                .filter(|at| !gone.contains(at))
                .collect();
            self.least(&rest)
        };
        let options: Vec<_> = match players {
            [] => return [0; 4],
            _ if players.len() % 2 == 1 => (players
                .iter()
                .map(|&bye| sum(self.bye(bye), without(&[bye]))))
            .collect(),
            &[first, ref others @ ..] => (others.iter())
                .map(|&other| {
                    sum(
                        self.pair(first, other).min(self.pair(other, first)),
                        without(&[first, other]),
                    )
                })
                .collect(),
        };
        options.into_iter().min().unwrap()
    }
}
