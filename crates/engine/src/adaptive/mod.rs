//! A level that follows one player.

mod ladder;
mod openings;
mod text;

use merels_rules::{Game, Morris, Move, Position, Side, VariantGame, VariantMove};

use self::ladder::Strategy;
use self::openings::RecentOpenings;
pub use self::text::ParseAdaptiveError;
use crate::random::Random;
use crate::root::standard_move;
use crate::{Level, Seed};

/// The steps that a win or a loss moves it after the first game, and after many.
const FIRST_STEP_CHANGE: u8 = 15;
const MIN_STEP_CHANGE: u8 = 4;
/// How often it thinks again to get away from an opening.
const MAX_RETRIES: u64 = 12;

/// A strength between a dreamy beginner and [`Master`](crate::Master), with a memory of openings.
///
/// It changes only when it [learns](Adaptive::learn) of a result, and then so that its opponent
/// comes to score about half. Between two levels it plays the stronger with lapses into the
/// weaker, so that its errors are things overlooked. Its text has a version, and can be stored.
///
/// ```
/// use merels_engine::{Adaptive, Plan, Seed};
/// use merels_rules::{Game, Side};
///
/// let (mut adaptive, mut game) = (Adaptive::new(), Game::new());
/// if let Plan::Play(mv) = adaptive.plan(Seed::new(1), &game) {
///     game.play(mv)?;
/// }
///
/// // It resigns as White, and will try harder.
/// adaptive.learn(&game, Side::White, Some(Side::Black));
/// assert!(adaptive.step() > Adaptive::new().step());
/// assert_eq!(adaptive.to_string().parse(), Ok(adaptive));
/// # Ok::<(), merels_rules::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adaptive {
    step: u8,
    games: u32,
    openings: RecentOpenings,
}

/// What [`Adaptive`] does in one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan<M = Move> {
    /// It makes this move.
    Play(M),
    /// It leaves the choice among these moves to [`Master`](crate::Master::search_among). There
    /// are none if the game is over.
    AskMaster(Vec<M>),
}

impl Adaptive {
    /// The step at which it plays as Master does. The lowest is 0.
    pub const TOP_STEP: u8 = 100;

    /// For a player that it has not met: a little above Easy.
    pub fn new() -> Adaptive {
        Adaptive::at_step(20)
    }

    /// Likewise, but beginning at `step`, or at the top if that is lower.
    pub fn at_step(step: u8) -> Adaptive {
        Adaptive {
            step: step.min(Adaptive::TOP_STEP),
            games: 0,
            openings: RecentOpenings::default(),
        }
    }

    /// Its strength, which is also its estimate of its opponent's.
    pub fn step(&self) -> u8 {
        self.step
    }

    /// The step at which it plays as `level` does.
    pub fn step_of(level: Level) -> u8 {
        ladder::step_of(level)
    }

    /// The games that it has learnt from.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// Its next turn in `game`. Up to Expert's step it needs no Master.
    pub fn plan(&self, seed: Seed, game: &Game) -> Plan {
        if let Some(mv) = self.openings.move_of_latest_win(game) {
            return Plan::Play(mv);
        }
        let (strategy, mut random) = self.strategy(seed, game.position());
        let widened = VariantGame::from(game);
        let choose = |seed| strategy.choose(seed, &widened).map(standard_move);
        let is_fresh = |mv: &Move| !self.openings.avoids(game, *mv);
        let Some(first) = choose(seed) else {
            let mut moves = game.position().legal_moves().to_vec();
            // Any first placement draws. Later the only sound move may be the one that it avoids.
            if strategy == Strategy::Master && game.moves().len() < 2 && moves.iter().any(is_fresh)
            {
                moves.retain(is_fresh);
            }
            return Plan::AskMaster(moves);
        };
        let again = (0..MAX_RETRIES).filter_map(|_| choose(Seed::new(random.next())));
        Plan::Play(
            std::iter::once(first)
                .chain(again)
                .find(is_fresh)
                .unwrap_or(first),
        )
    }

    /// Its next turn in a game of any rules. It remembers openings only of the standard game.
    pub fn plan_in(&self, seed: Seed, game: &VariantGame) -> Plan<VariantMove> {
        match game
            .as_standard()
            .map(|standard| self.plan(seed, &standard))
        {
            Some(Plan::Play(mv)) => Plan::Play(mv.into()),
            Some(Plan::AskMaster(moves)) => {
                Plan::AskMaster(moves.into_iter().map(Into::into).collect())
            }
            None => (self.strategy(seed, game.position()).0.choose(seed, game)).map_or_else(
                || Plan::AskMaster(game.position().legal_moves()),
                Plan::Play,
            ),
        }
    }

    /// Who thinks about this turn, and the numbers that are left to draw.
    fn strategy(&self, seed: Seed, position: &impl Morris) -> (Strategy, Random) {
        // Not the numbers of the level that then plays, or its lapses would all be alike.
        let mut random = Random::for_position(Seed::new(!seed.bits()), position);
        (ladder::strategy_for_turn(self.step, &mut random), random)
    }

    /// Takes in a game that it played as `side`, and that `winner` won, on the board or by
    /// resignation. A game from a set-up position says nothing about a player, and is ignored.
    pub fn learn(&mut self, game: &Game, side: Side, winner: Option<Side>) {
        if *game.start() != Position::START {
            return;
        }
        if let Some(winner) = winner {
            // Large changes find a new player's strength, and small ones stay near it.
            let shortened = u8::try_from(self.games).unwrap_or(u8::MAX);
            let change = FIRST_STEP_CHANGE
                .saturating_sub(shortened)
                .max(MIN_STEP_CHANGE);
            self.step = match winner == side {
                true => self.step.saturating_sub(change),
                false => (self.step + change).min(Adaptive::TOP_STEP),
            };
            self.openings.add(game, side, winner == side);
        }
        self.games = self.games.saturating_add(1);
    }
}

impl Default for Adaptive {
    fn default() -> Adaptive {
        Adaptive::new()
    }
}
