//! The opponent, and the giver of hints.

use std::time::Duration;

use merels_engine::{Level, Limits, Master, RankedPlayer, Seed, Stopwatch};
use merels_rules::{Game, Move, Position, Side};

const HASH_MEGABYTES: usize = 16;
const MASTER_TIME: Duration = Duration::from_secs(1);
const HINT_NODES: u64 = 500_000;

pub struct Computer {
    pub level: Level,
    pub side: Side,
    pub seed: Seed,
    master: Option<Master>,
}

impl Computer {
    pub fn new(level: Level, side: Side, seed: Seed) -> Computer {
        Computer {
            level,
            side,
            seed,
            master: None,
        }
    }

    pub fn choose(&mut self, game: &Game) -> Option<Move> {
        if let Some(level) = self.level.ranked() {
            return RankedPlayer::newest(level).choose(self.seed, game);
        }
        let master = self
            .master
            .get_or_insert_with(|| Master::new(HASH_MEGABYTES));
        master.set_seed(self.seed);
        master.search(
            game.position(),
            Limits::time(MASTER_TIME),
            &mut Stopwatch::start(),
        )
    }
}

/// A good move. With `closing`, a good man to take by that move.
pub fn hint(position: &Position, closing: Option<Move>) -> Option<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|mv| closing.is_none_or(|closing| (closing.from, closing.to) == (mv.from, mv.to)));
    let limits = Limits::nodes(HINT_NODES);
    Master::new(HASH_MEGABYTES).search_among(position, &moves, limits, &mut Stopwatch::start())
}
