//! A hundred strengths, made of five players.

use merels_rules::{Morris, VariantGame, VariantMove};

use super::Adaptive;
use crate::random::Random;
use crate::{Level, RankedLevel, RankedPlayer, Seed};

/// In how many turns of a hundred the beginner notices that it can close a mill.
const BEGINNER_MILL_PERCENT: u32 = 50;

/// Who thinks about one turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strategy {
    /// Sees no threat, and only every other mill of its own.
    Beginner,
    Ranked(RankedLevel),
    Master,
}

/// The steps at which one strategy plays alone, spaced by their differences in rating.
const ANCHORS: [(u8, Strategy); 5] = [
    (0, Strategy::Beginner),
    (step_of(Level::Easy), Strategy::Ranked(RankedLevel::Easy)),
    (
        step_of(Level::Normal),
        Strategy::Ranked(RankedLevel::Normal),
    ),
    (
        step_of(Level::Expert),
        Strategy::Ranked(RankedLevel::Expert),
    ),
    (step_of(Level::Master), Strategy::Master),
];

pub(super) const fn step_of(level: Level) -> u8 {
    match level {
        Level::Easy => 15,
        Level::Normal => 62,
        Level::Expert => 85,
        Level::Master => Adaptive::TOP_STEP,
    }
}

/// The anchor above `step`, or in a lapse the one below.
pub(super) fn strategy_for_turn(step: u8, random: &mut Random) -> Strategy {
    let upper = ANCHORS.partition_point(|&(anchor, _)| anchor < step).max(1);
    let ((low, weaker), (high, stronger)) = (ANCHORS[upper - 1], ANCHORS[upper]);
    // The last few lapses cost the most, so they thin out ever more slowly.
    let (left, whole) = (u32::from(high - step), u32::from(high - low));
    if random.below(3 * whole * whole) < left * (whole + 2 * left) {
        weaker
    } else {
        stronger
    }
}

impl Strategy {
    /// `None` for Master, whose search is the caller's to run, and in a finished game.
    pub fn choose(self, seed: Seed, game: &VariantGame) -> Option<VariantMove> {
        match self {
            Strategy::Beginner => {
                let mut random = Random::for_position(seed, game.position());
                let mut moves = game.position().legal_moves();
                random.shuffle(&mut moves);
                let sees_mill = random.percent(BEGINNER_MILL_PERCENT);
                moves
                    .iter()
                    .copied()
                    .min_by_key(|mv| mv.takes() != sees_mill)
            }
            Strategy::Ranked(level) => RankedPlayer::newest(level).choose_in(seed, game),
            Strategy::Master => None,
        }
    }
}
