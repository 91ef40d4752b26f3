//! Real games against the ranked levels, played afresh so that no test depends on their tuning.

use std::collections::HashSet;

use merels_engine::{Limits, Master, RankedLevel, RankedPlayer, Seed, Stopwatch};
use merels_rules::{Game, Side};
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Played {
    pub computer: RankedPlayer,
    pub seed: Seed,
    /// The person's, for whom Master stands in.
    pub side: Side,
    pub game: Game,
}

impl Played {
    pub fn new(level: RankedLevel, seed: u64, side: Side, effort: Limits) -> Self {
        let (computer, seed) = (RankedPlayer::newest(level), Seed::new(seed));
        let mut person = Master::new(1);
        person.set_seed(seed);
        let mut game = Game::new();
        while let Some(mv) = if game.position().turn() == side {
            person.search(game.position(), effort, &mut Stopwatch::start())
        } else {
            computer.choose(seed, &game)
        } {
            game.play(mv).unwrap();
        }
        Self {
            computer,
            seed,
            side,
            game,
        }
    }

    pub fn is_won(&self) -> bool {
        self.game.outcome().unwrap().winner() == Some(self.side)
    }

    /// The body of `POST /wins`.
    pub fn claim(&self) -> Value {
        json!({
            "level": self.computer.level().to_string(),
            "version": self.computer.version(),
            "side": self.side.name(),
            "seed": self.seed.to_string(),
            "moves": self.game.moves().iter().map(ToString::to_string).collect::<Vec<_>>(),
        })
    }
}

/// Wins with either side, always the same, no two alike and no seed shared between levels.
pub fn wins(level: RankedLevel) -> impl Iterator<Item = Played> {
    let effort = Limits::nodes(match level {
        RankedLevel::Easy => 300,
        RankedLevel::Normal => 5_000,
        _ => 400_000,
    });
    // Half of these seeds have the top bit set, which the database holds as a sign.
    let seed =
        move |n: u64| (n << 8 | u64::from(level.points())).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut endings = HashSet::new();
    (0..)
        .map(move |n| Played::new(level, seed(n), Side::ALL[n as usize % 2], effort))
        .filter(Played::is_won)
        .filter(move |won| endings.insert(won.game.position().canonical().0))
}

pub fn easy_claims(count: usize) -> Vec<Value> {
    wins(RankedLevel::Easy)
        .take(count)
        .map(|won| won.claim())
        .collect()
}
