//! The positions that Master meets while men are placed, and how often.
//!
//! All the games go on side by side, so that a position that many reach is searched only a few times.

use anyhow::{Context, Result};
use fastrand::Rng;
use merels_engine::{Advice, Limits, Master, MasterData, Seed, Stopwatch};
use merels_rules::{Morris, Side, VariantGame, VariantMove, VariantPosition};
use merels_tablebase::Tablebase;
use rustc_hash::FxHashMap;

use crate::playout::any_bot;

/// So many moves at the start are any that keep the value.
const RANDOM_MOVES: u8 = 2;
/// So is one in so many of the later ones.
const WHIM_RARITY: u8 = 12;
/// A sound move that the opponent leaves counts for this share of a game.
const SIDE_LINE: f32 = 0.03;
/// Up to so many games in one position each get a move of their own. More share the moves.
const ALL_TRIED: u32 = 8;
/// Master searches at least so many positions. Its choice among equals changes with the number.
const LEAST_NODES: f32 = 1500.0;

/// Canonical positions with Master to move, and the games that reach each.
pub type Meetings = FxHashMap<VariantPosition, f32>;

#[derive(Clone, Copy)]
pub enum Opponent {
    Perfect,
    Ladder,
}

pub struct Games<'a> {
    tables: &'a Tablebase,
    master: Master,
    side: Side,
    rng: Rng,
}

impl<'a> Games<'a> {
    /// Master has `side`.
    pub fn new(data: &MasterData, tables: &'a Tablebase, side: Side) -> Games<'a> {
        Games {
            tables,
            master: Master::with_data(data.clone(), 1),
            side,
            rng: Rng::with_seed(side as u64),
        }
    }

    /// Adds what Master meets in `count` games.
    pub fn play(&mut self, opponent: Opponent, count: u32, met: &mut Meetings) -> Result<()> {
        let rules = self.tables.rules();
        let mut reached = FxHashMap::from_iter([(VariantPosition::start(rules), count)]);
        // Nothing comes of the last placement.
        for ply in 0..2 * rules.variant.men() - 1 {
            for (position, games) in std::mem::take(&mut reached) {
                let after = |mv| {
                    let next = position.play_unchecked(mv).canonical().0;
                    next.outcome().is_none().then_some(next)
                };
                let (sound, is_theirs) =
                    (self.sound_moves(&position)?, position.turn() != self.side);
                let mut meet = |next, games| *met.entry(next).or_default() += games;
                for next in sound
                    .iter()
                    .filter(|_| is_theirs)
                    .filter_map(|&mv| after(mv))
                {
                    meet(next, SIDE_LINE * games as f32);
                }
                let tries = (ALL_TRIED * games).isqrt().min(games);
                for share in (0..tries).map(|nth| (games + nth) / tries) {
                    let game = VariantGame::from_position(position);
                    let mv = if ply < RANDOM_MOVES || self.rng.u8(..WHIM_RARITY) == 0 {
                        self.rng.choice(&sound).copied()
                    } else if is_theirs {
                        self.opponents_move(opponent, &game, &sound)?
                    } else {
                        self.masters_move(&game, &sound, tries)
                    };
                    if let Some(next) = after(mv.context("the tables lack the placing phase")?) {
                        *reached.entry(next).or_default() += share;
                        if is_theirs {
                            meet(next, share as f32);
                        }
                    }
                }
            }
        }
        Ok(())
    }

    fn sound_moves(&self, position: &VariantPosition) -> Result<Vec<VariantMove>> {
        let (moves, mut sound) = (position.legal_moves(), Vec::new());
        let value = self.tables.value_of(position)?.map(|value| -value);
        for mv in moves {
            if self.tables.value_of(&position.play_unchecked(mv))? == value {
                sound.push(mv);
            }
        }
        Ok(sound)
    }

    /// It makes no error, as it should not with the exceptions.
    fn masters_move(
        &mut self,
        game: &VariantGame,
        sound: &[VariantMove],
        tries: u32,
    ) -> Option<VariantMove> {
        if let [only] = sound {
            return Some(*only);
        }
        // Long searches are rare, and only where many games depend on them.
        let nodes = (LEAST_NODES / self.rng.f32().max(0.5 / tries as f32)) as u64;
        self.master.clear();
        self.master.set_seed(Seed::new(self.rng.u64(..)));
        (self.master).search_among_in(game, sound, Limits::nodes(nodes), &mut Stopwatch::start())
    }

    fn opponents_move(
        &mut self,
        opponent: Opponent,
        game: &VariantGame,
        sound: &[VariantMove],
    ) -> Result<Option<VariantMove>> {
        let seed = Seed::new(self.rng.u64(..));
        Ok(match opponent {
            Opponent::Ladder => any_bot(&mut self.rng).choose(seed, game),
            Opponent::Perfect => match Advice::among_in(self.tables, game, sound, seed)? {
                Advice::Play(mv, _) => Some(mv),
                Advice::Search(_) => None,
            },
        })
    }
}
