//! The reference solver: one position at a time, with nothing but the rules' move generator.

use std::collections::{HashMap, HashSet};

use merels_rules::{Bitboard, BySide, Move, Position, QUIET_LIMIT, Setup, Side, Symmetry};
use merels_tablebase::Value;

/// The decided positions of the moving phase, with their plies. All others are draws.
#[derive(Default)]
pub struct Plain(HashMap<Position, (Value, u8)>);

impl Plain {
    pub fn solve(men: u32) -> Plain {
        let mut plain = Plain::default();
        for most in 3..=men {
            for fewest in 3..=most {
                plain.solve_pair(most, fewest);
            }
        }
        plain
    }

    /// The value and plies of a position of the moving phase, at a quiet count of 0.
    pub fn verdict(&self, position: &Position) -> (Value, u8) {
        let position = moving(position.ours(), position.theirs());
        if position.outcome().is_some() {
            return (Value::Loss, 0);
        }
        self.0
            .get(&position.canonical().0)
            .copied()
            .unwrap_or((Value::Draw, 0))
    }

    /// Round 1 looks at every position, and each later one at those that lead to the last one's.
    fn solve_pair(&mut self, most: u32, fewest: u32) {
        let mut candidates: Vec<_> = positions(most, fewest).collect();
        if most != fewest {
            candidates.extend(positions(fewest, most));
        }
        for plies in 1..=QUIET_LIMIT {
            let decide = |position: Position| Some((position, (self.decide(&position)?, plies)));
            let decided: Vec<_> = candidates.into_iter().filter_map(decide).collect();
            self.0.extend(decided.iter().copied());
            let earlier: HashSet<_> = decided
                .iter()
                .flat_map(|(position, _)| before(position))
                .collect();
            candidates = earlier
                .into_iter()
                .filter(|position| !self.0.contains_key(position))
                .collect();
        }
    }

    /// Won if some move is known to win, and lost if all are known to lose.
    fn decide(&self, position: &Position) -> Option<Value> {
        let after = |mv: Move| -self.verdict(&position.play_unchecked(mv)).0;
        let best = (&position.legal_moves()).into_iter().map(after).max();
        best.filter(|&best| best != Value::Draw)
    }

    /// The value of a position with men in hand, by trying every move. Each position that the
    /// search meets is left in `seen`.
    pub fn search(&self, position: &Position, seen: &mut HashMap<Position, Value>) -> Value {
        if position.outcome().is_some() {
            return Value::Loss;
        } else if position.hand(position.turn()) == 0 {
            return self.verdict(position).0;
        }
        let position = position.canonical().0;
        if let Some(&value) = seen.get(&position) {
            return value;
        }
        let after = |mv: Move| -self.search(&position.play_unchecked(mv), seen);
        let value = (&position.legal_moves())
            .into_iter()
            .map(after)
            .max()
            .unwrap();
        seen.insert(position, value);
        value
    }
}

/// One position of each symmetry class, with so many men for the mover and the other side.
pub fn positions(mover: u32, other: u32) -> impl Iterator<Item = Position> {
    let sets = |men| {
        (0_u32..1 << 24)
            .filter(move |bits| bits.count_ones() == men)
            .map(Bitboard::from_bits)
    };
    let is_least = |&men: &Bitboard| {
        Symmetry::ALL
            .iter()
            .all(|symmetry| symmetry.bitboard(men) >= men)
    };
    let movers: Vec<_> = sets(mover).collect();
    let all = sets(other).filter(is_least).flat_map(move |theirs| {
        let apart = movers
            .clone()
            .into_iter()
            .filter(move |&ours| (ours & theirs).is_empty());
        apart.map(move |ours| moving(ours, theirs))
    });
    all.filter(|position| position.canonical().0 == *position)
}

/// The positions from which a slide or flight may have led to this one.
fn before(position: &Position) -> Vec<Position> {
    let moved = position.theirs();
    let mut earlier = Vec::new();
    for to in moved {
        let reach = if moved.count() == 3 {
            Bitboard::ALL
        } else {
            to.neighbours()
        };
        for from in reach & position.empty() {
            earlier.push(moving(moved ^ to ^ from, position.ours()).canonical().0);
        }
    }
    earlier
}

fn moving(ours: Bitboard, theirs: Bitboard) -> Position {
    let setup = Setup {
        men: BySide {
            white: ours,
            black: theirs,
        },
        hand: BySide::default(),
        turn: Side::White,
        quiet: 0,
    };
    setup.try_into().unwrap()
}
