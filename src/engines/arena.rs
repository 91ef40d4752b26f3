//! What every measurement shares: players, tables, chance, and games run side by side.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;

use anyhow::{Context, Result};
use merels_engine::Seed;
use merels_rules::record::GameResult;
use merels_rules::{BySide, Game, Side};
use merels_tablebase::Tablebase;

use super::players::{Player, Spec, Thinking};
use super::referee::Bout;

#[derive(clap::Args)]
pub struct Conditions {
    /// A folder from `merels solve`, to judge moves and for the perfect player
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// Games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    concurrency: u16,
    /// The source of all chance, as 16 hexadecimal digits [default: a new one]
    #[arg(long)]
    seed: Option<Seed>,
    #[command(flatten)]
    thinking: Thinking,
}

pub struct Arena {
    pub specs: Vec<Spec>,
    pub tables: Option<Arc<Tablebase>>,
    pub seed: Seed,
    concurrency: u16,
}

/// One of each of the arena's players, for one thread.
pub struct Team<'a> {
    specs: &'a [Spec],
    players: Vec<Box<dyn Player>>,
}

impl Arena {
    pub fn new<'a>(
        specs: impl IntoIterator<Item = &'a Spec>,
        conditions: &Conditions,
    ) -> Result<Arena> {
        let limited = specs
            .into_iter()
            .map(|spec| spec.with_limits(conditions.thinking));
        let mut specs: Vec<Spec> = limited.collect();
        let names: Vec<String> = specs.iter().map(|spec| spec.name.clone()).collect();
        for (number, spec) in (1..).zip(&mut specs) {
            if names.iter().filter(|&name| *name == spec.name).count() > 1 {
                spec.name += &format!(" {number}");
            }
        }
        Ok(Arena {
            specs,
            tables: conditions
                .tables
                .as_ref()
                .map(Tablebase::open)
                .transpose()?
                .map(Arc::new),
            seed: conditions
                .seed
                .unwrap_or_else(|| Seed::new(fastrand::u64(..))),
            concurrency: conditions.concurrency,
        })
    }

    /// The chance for one job, which is the same whatever thread runs it.
    pub fn chance(&self, job: u32) -> fastrand::Rng {
        let run = fastrand::Rng::with_seed(self.seed.bits()).u64(..);
        fastrand::Rng::with_seed(run ^ fastrand::Rng::with_seed(job.into()).u64(..))
    }

    /// Runs `jobs` pieces of `work`, and hands their results to `consume` in the order of the jobs:
    /// short games must not count earlier than long ones.
    pub fn run<T: Send>(
        &self,
        jobs: u32,
        work: impl Fn(&mut Team, u32) -> Result<T> + Sync,
        mut consume: impl FnMut(T) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let teams = (0..jobs.min(self.concurrency.into())).map(|_| self.hire());
        let teams = teams.collect::<Result<Vec<_>>>()?;
        let next_job = AtomicU32::new(0);
        let take_job =
            || next_job.fetch_update(Relaxed, Relaxed, |job| (job < jobs).then(|| job + 1));
        thread::scope(|scope| {
            // Leaving the scope drops the receiver, which ends each worker after its current job.
            let (sender, receiver) = mpsc::sync_channel(0);
            for mut team in teams {
                let (sender, work) = (sender.clone(), &work);
                scope.spawn(move || {
                    let mut jobs = std::iter::from_fn(|| take_job().ok());
                    jobs.try_for_each(|job| sender.send((job, work(&mut team, job))).ok())
                });
            }
            drop(sender);
            let (mut early, mut due) = (BTreeMap::new(), 0);
            for (job, result) in receiver {
                early.insert(job, result?);
                while let Some(result) = early.remove(&due) {
                    due += 1;
                    if consume(result)?.is_break() {
                        return Ok(());
                    }
                }
            }
            Ok(())
        })
    }

    fn hire(&self) -> Result<Team<'_>> {
        let hire = |spec: &Spec| {
            spec.hire(self.tables.as_ref())
                .with_context(|| spec.name.clone())
        };
        Ok(Team {
            specs: &self.specs,
            players: self.specs.iter().map(hire).collect::<Result<_>>()?,
        })
    }
}

impl Team<'_> {
    /// Plays on from `game` with the players at `seats`, until its end or until `is_settled`.
    pub fn play(
        &mut self,
        game: Game,
        seats: BySide<usize>,
        seed: Seed,
        mut is_settled: impl FnMut(&Game) -> Result<bool>,
    ) -> Result<Bout> {
        for seat in if seats.white == seats.black {
            vec![seats.white]
        } else {
            vec![seats.white, seats.black]
        } {
            self.players[seat]
                .new_game(seed)
                .with_context(|| self.specs[seat].name.clone())?;
        }
        let mut bout = Bout::new(game, seats.map(|seat| self.specs[seat].thinking.clock));
        while bout.result().is_none() && !is_settled(&bout.game)? {
            bout.step(&mut *self.players[seats[bout.turn()]])?;
        }
        Ok(bout)
    }
}

/// The seats in a game where `player` has `side`.
pub fn seats(side: Side, player: usize, opponent: usize) -> BySide<usize> {
    BySide::from_fn(|seated| if seated == side { player } else { opponent })
}

/// 2 for a win of `side`, 1 for a draw and 0 for a loss.
pub fn half_points(result: GameResult, side: Side) -> usize {
    match result {
        GameResult::Win(winner) => 2 * usize::from(winner == side),
        GameResult::Draw => 1,
    }
}
