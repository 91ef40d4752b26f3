//! The engine at full strength.

mod deepening;
mod limits;
mod ordering;
mod pressure;
mod report;
mod score;
mod search;
mod table;

use std::collections::TryReserveError;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use merels_rules::{Move, Position};

use self::deepening::Candidate;
pub use self::limits::Limits;
pub use self::report::{Line, Observer, Report, Stopwatch};
pub use self::score::Score;
use self::search::{Search, SharedState};
use self::table::TranspositionTable;
use crate::random::Random;
use crate::{MasterData, Seed};

/// Iterative alpha-beta search. It remembers positions from one search to the next.
///
/// ```
/// use merels_engine::{Limits, Master, Stopwatch};
///
/// // Either removal leaves Black two men.
/// let position = "WW./.../..B/.....W/W../BB./... w 0 0 0".parse()?;
/// let best = Master::new(1).search(&position, Limits::depth(4), &mut Stopwatch::start());
/// assert!(best.unwrap().to_string().starts_with("g4-g7x"));
/// # Ok::<(), merels_rules::ParsePositionError>(())
/// ```
pub struct Master {
    data: MasterData,
    table: TranspositionTable,
    seed: Seed,
    threads: usize,
    lines: usize,
}

impl Master {
    /// An engine that keeps up to so many megabytes of positions, and at least a few kilobytes.
    pub fn new(hash_megabytes: usize) -> Master {
        Master::with_data(MasterData::built_in(), hash_megabytes)
    }

    /// Like [`new`](Master::new), for a size that a user chose.
    ///
    /// ```
    /// use merels_engine::Master;
    ///
    /// assert!(Master::try_new(1).is_ok());
    /// assert!(Master::try_new(usize::MAX).is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// If the system refuses so much memory, where `new` would abort the program.
    pub fn try_new(hash_megabytes: usize) -> Result<Master, TryReserveError> {
        let data = MasterData::built_in();
        Ok(Master::with_table(
            data,
            TranspositionTable::try_new(hash_megabytes)?,
        ))
    }

    /// Like [`new`](Master::new), for a program that loads the data itself.
    pub fn with_data(data: MasterData, hash_megabytes: usize) -> Master {
        Master::with_table(data, TranspositionTable::new(hash_megabytes))
    }

    fn with_table(data: MasterData, table: TranspositionTable) -> Master {
        Master {
            data,
            table,
            seed: Seed::default(),
            threads: 1,
            lines: 1,
        }
    }

    pub(crate) fn data(&self) -> &MasterData {
        &self.data
    }

    /// Forgets what earlier searches found.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// Decides the choice among equally good moves. Give each game its own, to vary the openings.
    pub fn set_seed(&mut self, seed: Seed) {
        self.seed = seed;
    }

    /// Searches on so many threads; 1 at first. Only one thread gives repeatable results.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.max(1);
    }

    /// Scores and reports so many of the best moves; 1 at first.
    pub fn set_lines(&mut self, lines: usize) {
        self.lines = lines.max(1);
    }

    /// The best move found within `limits`, or `None` if the game is over.
    ///
    /// The first move ahead is always searched in full, however tight the limits.
    pub fn search(
        &mut self,
        position: &Position,
        limits: Limits,
        observer: &mut impl Observer,
    ) -> Option<Move> {
        self.search_among(position, &position.legal_moves(), limits, observer)
    }

    /// Like [`search`](Master::search), but chooses among `candidates` alone. `None` if none of
    /// them is legal.
    pub fn search_among(
        &mut self,
        position: &Position,
        candidates: &[Move],
        limits: Limits,
        observer: &mut impl Observer,
    ) -> Option<Move> {
        let mut moves = position.legal_moves();
        moves.retain(|mv| candidates.contains(&mv));
        moves.first()?;
        Random::for_position(self.seed, position).shuffle(&mut moves);
        let candidates = Candidate::list(position, &moves, &self.data);
        self.table.age();
        let shared = SharedState {
            data: &self.data,
            table: &self.table,
            stop: AtomicBool::new(false),
            nodes: AtomicU64::new(0),
        };
        let best = std::thread::scope(|scope| {
            for _ in 1..self.threads {
                // Helpers only fill the table, until the search that answers is done.
                scope.spawn(|| {
                    Search::new(&shared, Limits::default(), &mut Stopwatch::start()).deepen(
                        position,
                        candidates.clone(),
                        1,
                    )
                });
            }
            let best = Search::new(&shared, limits, observer).deepen(
                position,
                candidates.clone(),
                self.lines,
            );
            shared.stop.store(true, Relaxed);
            best
        });
        Some(best)
    }
}
