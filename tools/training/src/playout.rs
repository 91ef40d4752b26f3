//! Positions as games and searches reach them.
//!
//! The network plays itself, with some chance in its choices. Beside each move that it makes stand
//! the moves that it weighed and left, as in a search. It also plays on from the games of the
//! ladder's bots, which go wrong as people do.

use fastrand::Rng;
use merels_engine::training::{Network, placed};
use merels_engine::{Bot, Seed};
use merels_rules::{
    Bitboard, Morris, Point, QUIET_LIMIT, Rules, Variant, VariantGame, VariantPosition,
};

use crate::sample;

/// Of each position's successors, about so many are kept besides the one that is played.
const SIDE_LINES: usize = 5;
/// Earlier positions are so few that they would repeat all the time, and are thinned out.
const FIRST_VARIED_PLACEMENT: u8 = 7;
/// From this score on a game counts as decided, and is followed only now and then.
const DECIDED: i32 = 400;
/// One game in so many is the ladder's, and it gives many more positions than another.
const LADDER_RARITY: u8 = 40;
/// From each position of such a game, the network plays so many moves.
const SEQUEL: usize = 8;

/// The weakest plays as nobody does, and the strongest is slow.
pub fn any_bot(rng: &mut Rng) -> Bot {
    Bot::ALL[rng.usize(1..Bot::ALL.len() - 1)]
}

pub struct Playouts<'a> {
    rules: Rules,
    network: &'a Network,
    rng: Rng,
    found: Vec<VariantPosition>,
}

impl Playouts<'_> {
    /// At least `count` positions in which the game goes on.
    pub fn collect(network: &Network, count: usize, rng: Rng) -> Vec<VariantPosition> {
        let rules = Rules::of(network.encoding.variant);
        let start = VariantPosition::start(rules);
        // Just past the last placement, which slides put off in Lasker Morris.
        let opening = match rules.variant {
            Variant::Lasker => 40,
            other => 2 * usize::from(other.men()) + 4,
        };
        let mut playouts = Playouts {
            rules,
            network,
            rng,
            found: Vec::with_capacity(count + 4096),
        };
        while playouts.found.len() < count {
            if playouts.rng.u8(..LADDER_RARITY) == 0 {
                playouts.follow_bots(2 * opening);
            }
            // Games seldom reach lopsided or scattered endgames, which players set up all the same.
            let (start, length) = match playouts.rng.u8(..10) {
                0..3 => (playouts.any_endgame(), 6),
                3..8 => (start, opening),
                _ => (start, 120),
            };
            playouts.play(start, length);
        }
        playouts.found
    }

    fn follow_bots(&mut self, length: usize) {
        let bots = [(); 2].map(|()| any_bot(&mut self.rng));
        let (mut game, seed) = (VariantGame::new(self.rules), Seed::new(self.rng.u64(..)));
        for bot in bots.into_iter().cycle().take(length) {
            let Some(mv) = bot.choose(seed, &game) else {
                return;
            };
            game.play(mv).expect("bots play legal moves");
            if game.outcome().is_none() && placed(game.position()) >= FIRST_VARIED_PLACEMENT {
                self.play(*game.position(), SEQUEL);
            }
        }
    }

    fn any_endgame(&mut self) -> VariantPosition {
        let (mut points, most) = (Point::ALL, usize::from(self.rules.variant.men()));
        self.rng.shuffle(&mut points);
        let mut men = |points: &[Point]| -> Bitboard {
            points[..self.rng.usize(3..=most)].iter().copied().collect()
        };
        let men = [men(&points[..most]), men(&points[most..])];
        sample::position(self.rules, men, [0; 2], 0).expect("both sides have men enough")
    }

    fn play(&mut self, mut position: VariantPosition, length: usize) {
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
    fn step(
        &mut self,
        position: &VariantPosition,
        temperature: f32,
    ) -> Option<(VariantPosition, i32)> {
        let moves = position.legal_moves();
        // Rougher at the start, where the book and other players may choose any sound move.
        let careless = self.rng.u8(..100) < if placed(position) < 6 { 35 } else { 6 };
        let mut best: Option<(f32, VariantPosition, i32)> = None;
        for &mv in &moves {
            let next = position.play_unchecked(mv);
            if next.outcome().is_some() {
                return None;
            }
            let score = -self.network.odds(&next).score();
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

    fn keep(&mut self, position: VariantPosition) {
        let rarity = 1 << (2 * FIRST_VARIED_PLACEMENT.saturating_sub(placed(&position)));
        if self.rng.u32(..rarity) > 0 {
            return;
        }
        // Some positions get another quiet count, to teach how long a win takes.
        let mut setup = position.setup();
        let one_in = if setup.hand[setup.turn] > 0 { 6 } else { 2 };
        if position.view(setup.turn).may_move() && self.rng.u8(..one_in) == 0 {
            setup.quiet = self.rng.u8(..QUIET_LIMIT);
        }
        self.found
            .extend(VariantPosition::from_setup(self.rules, setup));
    }
}
