//! The opponent, and the giver of hints.

use std::time::Duration;

use merels_engine::{DrawAnswer, Level, Limits, Master, RankedPlayer, Seed, Stopwatch};
use merels_rules::{Morris, Side, VariantGame, VariantMove};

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

    pub fn choose(&mut self, game: &VariantGame) -> Option<VariantMove> {
        if let Some(level) = self.level.ranked() {
            return RankedPlayer::newest(level).choose_in(self.seed, game);
        }
        self.master()
            .search_in(game, Limits::time(MASTER_TIME), &mut Stopwatch::start())
    }

    pub fn answer_draw(&mut self, game: &VariantGame) -> DrawAnswer {
        let side = self.side;
        match self.level.ranked() {
            Some(_) => DrawAnswer::of_level(game, side),
            None => self.master().answer_draw(game, side),
        }
    }

    fn master(&mut self) -> &mut Master {
        let master = self
            .master
            .get_or_insert_with(|| Master::new(HASH_MEGABYTES));
        master.set_seed(self.seed);
        master
    }
}

/// A good move. With `closing`, a good man to take by that move.
pub fn hint(game: &VariantGame, closing: Option<VariantMove>) -> Option<VariantMove> {
    let mut moves = game.position().legal_moves();
    if let Some(begun) = closing {
        let path = |mv: &VariantMove| (mv.origin(), mv.to());
        moves.retain(|mv| path(mv) == path(&begun) && mv.removed().covers(begun.removed()));
    }
    let limits = Limits::nodes(HINT_NODES);
    Master::new(HASH_MEGABYTES).search_among_in(game, &moves, limits, &mut Stopwatch::start())
}
