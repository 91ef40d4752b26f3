//! A hundred strengths, made of five players.

use merels_rules::{Game, Move};

use super::Adaptive;
use crate::random::Random;
use crate::{Level, RankedLevel, RankedPlayer, Seed};

/// In how many turns of a hundred the dreamer notices that it can close a mill.
const DREAMER_SEES_MILL: u32 = 50;

/// Who thinks about one turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mind {
    /// Sees no threat, and only every other mill of its own.
    Dreamer,
    Ranked(RankedLevel),
    Master,
}

/// Spaced by their differences in rating.
const RUNGS: [(u8, Mind); 5] = [
    (0, Mind::Dreamer),
    (step_of(Level::Easy), Mind::Ranked(RankedLevel::Easy)),
    (step_of(Level::Normal), Mind::Ranked(RankedLevel::Normal)),
    (step_of(Level::Expert), Mind::Ranked(RankedLevel::Expert)),
    (step_of(Level::Master), Mind::Master),
];

pub(super) const fn step_of(level: Level) -> u8 {
    match level {
        Level::Easy => 15,
        Level::Normal => 62,
        Level::Expert => 85,
        Level::Master => Adaptive::TOP_STEP,
    }
}

/// The rung above `step`, or in a lapse the one below.
pub(super) fn mind_for_turn(step: u8, random: &mut Random) -> Mind {
    let upper = RUNGS.partition_point(|&(rung, _)| rung < step).max(1);
    let ((low, weaker), (high, stronger)) = (RUNGS[upper - 1], RUNGS[upper]);
    // The last few lapses cost the most, so they thin out ever more slowly.
    let (left, whole) = (u32::from(high - step), u32::from(high - low));
    if random.below(3 * whole * whole) < left * (whole + 2 * left) {
        weaker
    } else {
        stronger
    }
}

impl Mind {
    /// `None` for Master, whose search is the caller's to run, and in a finished game.
    pub fn choose(self, seed: Seed, game: &Game) -> Option<Move> {
        match self {
            Mind::Dreamer => {
                let mut random = Random::for_position(seed, game.position());
                let mut moves = game.position().legal_moves();
                random.shuffle(&mut moves);
                let sees_mill = random.percent(DREAMER_SEES_MILL);
                moves
                    .iter()
                    .copied()
                    .min_by_key(|mv| mv.removed.is_some() != sees_mill)
            }
            Mind::Ranked(level) => RankedPlayer::newest(level).choose(seed, game),
            Mind::Master => None,
        }
    }
}
