//! What every measurement shares: players, tables, random numbers, and games run side by side.

use std::collections::BTreeMap;
use std::io::{self, StdoutLock};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;

use anyhow::{Context, Result};
use merels_engine::Seed;
use merels_rules::record::GameResult;
use merels_rules::{BySide, Rules, Side, VariantGame};
use merels_tablebase::Tablebase;

use crate::interrupt;
use crate::players::{Player, PlayerLimits, PlayerSpec};
use crate::referee::MatchGame;

#[derive(clap::Args)]
pub struct RunOptions {
    /// The game and any house rules, as in lasker or standard,flying=no
    #[arg(long, default_value = "standard")]
    pub rules: Rules,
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
    limits: PlayerLimits,
}

pub struct Runner {
    pub specs: Vec<PlayerSpec>,
    pub rules: Rules,
    pub tables: Option<Arc<Tablebase>>,
    pub seed: Seed,
    concurrency: u16,
}

/// One of each of the runner's players, for one thread.
pub struct PlayerSet<'a> {
    specs: &'a [PlayerSpec],
    players: Vec<Box<dyn Player>>,
}

impl Runner {
    pub fn new<'a>(
        specs: impl IntoIterator<Item = &'a PlayerSpec>,
        run_options: &RunOptions,
    ) -> Result<Runner> {
        let rules = run_options.rules.for_new_game()?;
        let limited = specs
            .into_iter()
            .map(|spec| spec.with_limits(run_options.limits));
        let mut specs: Vec<PlayerSpec> = limited.collect();
        let names: Vec<String> = specs.iter().map(|spec| spec.name.clone()).collect();
        for (number, spec) in (1..).zip(&mut specs) {
            if names.iter().filter(|&name| *name == spec.name).count() > 1 {
                spec.name += &format!(" {number}");
            }
        }
        Ok(Runner {
            specs,
            rules,
            tables: run_options
                .tables
                .as_ref()
                .map(|folder| Tablebase::open_for(folder, rules, Tablebase::DEFAULT_CACHE))
                .transpose()?
                .map(Arc::new),
            seed: run_options
                .seed
                .unwrap_or_else(|| Seed::new(fastrand::u64(..))),
            concurrency: run_options.concurrency,
        })
    }

    /// The random numbers for one job, which are the same whatever thread runs it.
    pub fn rng(&self, job: u32) -> fastrand::Rng {
        let run = fastrand::Rng::with_seed(self.seed.bits()).u64(..);
        fastrand::Rng::with_seed(run ^ fastrand::Rng::with_seed(job.into()).u64(..))
    }

    /// Runs `jobs` pieces of `work`, and hands their results to `consume` in the order of the jobs:
    /// short games must not count earlier than long ones. An error waits for its turn too, so
    /// that all the jobs before it count.
    pub fn run<T: Send>(
        &self,
        jobs: u32,
        work: impl Fn(&mut PlayerSet, u32) -> Result<T> + Sync,
        mut consume: impl FnMut(T) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        interrupt::catch()?;
        let player_sets = (0..jobs.min(self.concurrency.into())).map(|_| self.start_players());
        let player_sets = player_sets.collect::<Result<Vec<_>>>()?;
        let next_job = AtomicU32::new(0);
        let take_job =
            || next_job.fetch_update(Relaxed, Relaxed, |job| (job < jobs).then(|| job + 1));
        thread::scope(|scope| {
            // Leaving the scope drops the receiver, which ends each worker after its current job.
            let (sender, receiver) = mpsc::sync_channel(0);
            for mut players in player_sets {
                let (sender, work) = (sender.clone(), &work);
                scope.spawn(move || {
                    while let Ok(job) = take_job() {
                        let result = work(&mut players, job);
                        let has_failed = result.is_err();
                        if sender.send((job, result)).is_err() || has_failed {
                            break;
                        }
                    }
                });
            }
            drop(sender);
            let (mut early, mut due) = (BTreeMap::new(), 0);
            for (job, result) in receiver {
                early.insert(job, result);
                while let Some(result) = early.remove(&due) {
                    due += 1;
                    if consume(result?)?.is_break() {
                        return Ok(());
                    }
                }
            }
            Ok(())
        })
    }

    fn start_players(&self) -> Result<PlayerSet<'_>> {
        let start = |spec: &PlayerSpec| {
            spec.start(self.rules, self.tables.as_ref())
                .with_context(|| spec.name.clone())
        };
        Ok(PlayerSet {
            specs: &self.specs,
            players: self.specs.iter().map(start).collect::<Result<_>>()?,
        })
    }
}

impl PlayerSet<'_> {
    /// Plays on from `game` with the players at `seats`, until its end or until `is_settled`.
    pub fn play(
        &mut self,
        game: VariantGame,
        seats: BySide<usize>,
        seed: Seed,
        mut is_settled: impl FnMut(&VariantGame) -> Result<bool>,
    ) -> Result<MatchGame> {
        for seat in if seats.white == seats.black {
            vec![seats.white]
        } else {
            vec![seats.white, seats.black]
        } {
            self.players[seat]
                .new_game(seed)
                .with_context(|| self.specs[seat].name.clone())?;
        }
        let mut played = MatchGame::new(game, seats.map(|seat| self.specs[seat].limits.clock));
        while played.result().is_none() && !is_settled(&played.game)? {
            played.step(&mut *self.players[seats[played.turn()]])?;
            // A move that was cut short says nothing of its player, so the game does not count.
            interrupt::check()?;
        }
        Ok(played)
    }
}

/// Prints the results with `report` if `any` came in, even when the run's `outcome` is an error.
pub fn conclude(
    outcome: Result<()>,
    any: bool,
    report: impl FnOnce(&mut StdoutLock) -> io::Result<()>,
) -> Result<()> {
    let reported = if any || outcome.is_ok() {
        report(&mut io::stdout().lock())
    } else {
        Ok(())
    };
    interrupt::deliver();
    outcome.and(reported.map_err(Into::into))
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
