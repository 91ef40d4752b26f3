//! Positions as games and searches reach them.
//!
//! The network plays itself, with some chance in its choices. Beside each move that it makes stand
//! the moves that it weighed and left, as in a search.

use fastrand::Rng;
use merels_engine::training::inputs::placed;
use merels_engine::training::{Evaluator, Network};
use merels_rules::{Bitboard, MEN, Point, Position, QUIET_LIMIT};

use crate::sample;

const MOVING: u8 = 2 * MEN;
/// Of each position's successors, about so many are kept besides the one that is played.
const SIDE_LINES: usize = 5;
/// Earlier positions are so few that they would repeat all the time, and are thinned out.
const FIRST_VARIED_PLACEMENT: u8 = 7;
/// From this score on a game counts as decided, and is followed only now and then.
const DECIDED: i32 = 400;

pub struct Playouts<'a> {
    evaluator: Evaluator<'a>,
    rng: Rng,
    found: Vec<Position>,
}

impl Playouts<'_> {
    /// At least `count` positions in which the game goes on.
    pub fn collect(network: &Network, count: usize, rng: Rng) -> Vec<Position> {
        let mut playouts = Playouts {
            evaluator: Evaluator::new(network),
            rng,
            found: Vec::with_capacity(count + 4096),
        };
        while playouts.found.len() < count {
            // Games seldom reach lopsided or scattered endgames, which players set up all the same.
            let (start, length) = match playouts.rng.u8(..10) {
                0..3 => (playouts.any_endgame(), 6),
                3..8 => (Position::START, 22),
                _ => (Position::START, 120),
            };
            playouts.play(start, length);
        }
        playouts.found
    }

    fn any_endgame(&mut self) -> Position {
        let mut points = Point::ALL;
        self.rng.shuffle(&mut points);
        let mut men = |points: &[Point]| -> Bitboard {
            points[..self.rng.usize(3..=9)].iter().copied().collect()
        };
        sample::position(men(&points[..9]), men(&points[9..]), MOVING)
            .expect("both sides have three to nine men")
    }

    fn play(&mut self, mut position: Position, length: usize) {
        let temperature = [5.0, 15.0, 40.0, 100.0][self.rng.usize(..4)];
        for _ in 0..length {
            let Some((next, score)) = self.step(&position, temperature) else {
                return;
            };
            let stale = next.quiet() > 10 && score.abs() < 20;
            if (score.abs() > DECIDED || stale) && self.rng.u8(..6) == 0 {
                return;
            }
            position = next;
        }
    }

    /// Makes one move and gives its score, or `None` where the game ends.
    fn step(&mut self, position: &Position, temperature: f32) -> Option<(Position, i32)> {
        let moves = position.legal_moves();
        // Rougher at the start, where the book and other players may choose any sound move.
        let careless = self.rng.u8(..100) < if placed(position) < 6 { 35 } else { 6 };
        let mut best: Option<(f32, Position, i32)> = None;
        for mv in &moves {
            let next = position.play_unchecked(mv);
            if next.outcome().is_some() {
                return None;
            }
            let score = -self.evaluator.odds(&next).score();
            let noise = -(-(self.rng.f32().max(1e-9)).ln()).ln();
            let liking = if careless {
                noise
            } else {
                score as f32 + temperature * noise
            };
            if best.is_none_or(|(most, ..)| liking > most) {
                best = Some((liking, next, score));
            }
            if self.rng.usize(..moves.len()) < SIDE_LINES {
                self.keep(next);
            }
        }
        let (_, next, score) = best?;
        self.keep(next);
        Some((next, score))
    }

    fn keep(&mut self, position: Position) {
        let rarity = 1 << (2 * FIRST_VARIED_PLACEMENT.saturating_sub(placed(&position)));
        if self.rng.u32(..rarity) > 0 {
            return;
        }
        // Half of the moving positions get another quiet count, to teach how long a win takes.
        let mut setup = position.setup();
        if placed(&position) == MOVING && self.rng.bool() {
            setup.quiet = self.rng.u8(..QUIET_LIMIT);
        }
        self.found.extend(Position::try_from(setup));
    }
}
