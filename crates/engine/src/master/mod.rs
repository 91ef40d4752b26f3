//! The engine at full strength.

mod caution;
mod deepening;
mod limits;
mod ordering;
mod pressure;
mod report;
mod score;
mod search;
mod selectivity;
mod table;

use std::collections::TryReserveError;
use std::sync::atomic::Ordering::Relaxed;

use merels_rules::{Morris, Move, Position, Rules, Variant, VariantGame, VariantMove};

use self::deepening::Candidate;
pub use self::limits::Limits;
pub use self::report::{Line, Observer, Report, Stopwatch};
pub(crate) use self::report::{NoClock, StandardReports};
pub use self::score::Score;
use self::search::{Search, SharedState};
use self::table::TranspositionTable;
use crate::data::built_in;
use crate::knowledge::{Cached, GuessCache, Handcrafted, Learned};
use crate::network::Encoding;
use crate::random::Random;
use crate::root::{Root, Searchable, standard_move, with_root};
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
    /// Never empty.
    data: Vec<MasterData>,
    /// Finds a game's data where none was given. A pointer, so that a program that loads its own
    /// data does not carry the built-in files.
    find_data: fn(Variant) -> Option<MasterData>,
    guesses: GuessCache,
    table: TranspositionTable,
    /// The rules, and the keys of the positions that had stood twice, when the table was filled.
    table_holds_for: (Rules, Vec<u64>),
    seed: Seed,
    threads: usize,
    lines: usize,
}

impl Master {
    /// An engine with all the built-in data, that keeps up to so many megabytes of positions, and
    /// at least a few kilobytes. Its guesses take one megabyte more.
    pub fn new(hash_megabytes: usize) -> Master {
        Master::with_built_in_data(TranspositionTable::new(hash_megabytes))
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
        TranspositionTable::try_new(hash_megabytes).map(Master::with_built_in_data)
    }

    /// Like [`new`](Master::new), for a program that loads the data itself.
    pub fn with_data(data: MasterData, hash_megabytes: usize) -> Master {
        Master::with_table(data, TranspositionTable::new(hash_megabytes))
    }

    fn with_built_in_data(table: TranspositionTable) -> Master {
        Master {
            find_data: built_in::trained_on,
            ..Master::with_table(MasterData::built_in(), table)
        }
    }

    fn with_table(data: MasterData, table: TranspositionTable) -> Master {
        Master {
            data: vec![data],
            find_data: |_| None,
            guesses: GuessCache::new(),
            table,
            table_holds_for: (Rules::STANDARD, Vec::new()),
            seed: Seed::default(),
            threads: 1,
            lines: 1,
        }
    }

    /// Plays another game by its own `data`. Without that, it makes do with what it was made with.
    pub fn add_data(&mut self, data: MasterData) {
        self.data.push(data);
        self.guesses.clear();
        self.clear();
    }

    /// The data that knows `rules` best.
    pub(crate) fn data_for(&self, rules: Rules) -> MasterData {
        let game = Encoding::of(rules.variant).variant;
        let given = self.data.iter().rfind(|data| data.rules().variant == game);
        let own = given.cloned().or_else(|| (self.find_data)(game));
        own.unwrap_or_else(|| self.data[0].clone())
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
        let candidates: Vec<VariantMove> = candidates.iter().map(|&mv| mv.into()).collect();
        let game = VariantGame::from_position((*position).into());
        let best = self.best_move(&game, &candidates, limits, &mut StandardReports(observer))?;
        Some(standard_move(best))
    }

    /// Like [`search`](Master::search), in a game of any rules. It knows which positions have
    /// stood before, and reports to [`Observer::report_variant`].
    pub fn search_in(
        &mut self,
        game: &VariantGame,
        limits: Limits,
        observer: &mut impl Observer,
    ) -> Option<VariantMove> {
        self.search_among_in(game, &game.position().legal_moves(), limits, observer)
    }

    /// Like [`search_in`](Master::search_in), but chooses among `candidates` alone.
    pub fn search_among_in(
        &mut self,
        game: &VariantGame,
        candidates: &[VariantMove],
        limits: Limits,
        observer: &mut impl Observer,
    ) -> Option<VariantMove> {
        self.best_move(game, candidates, limits, observer)
    }

    /// Not generic, so that the search is compiled once, here, and optimised as this crate is.
    fn best_move(
        &mut self,
        game: &VariantGame,
        candidates: &[VariantMove],
        limits: Limits,
        observer: &mut dyn Observer,
    ) -> Option<VariantMove> {
        let best = with_root!(game, |root| self
            .best_line(root, candidates, limits, observer))?;
        Some(best.moves[0])
    }

    pub(crate) fn best_line<P: Searchable>(
        &mut self,
        root: &Root<P>,
        candidates: &[VariantMove],
        limits: Limits,
        observer: &mut dyn Observer,
    ) -> Option<Line<VariantMove>> {
        self.best_lines(root, candidates, limits, observer)
            .into_iter()
            .next()
    }

    /// As many of the best lines as are asked for. None if none of `candidates` is legal.
    pub(crate) fn best_lines<P: Searchable>(
        &mut self,
        root: &Root<P>,
        candidates: &[VariantMove],
        limits: Limits,
        observer: &mut dyn Observer,
    ) -> Vec<Line<VariantMove>> {
        let mut moves = root.position.legal_moves();
        moves.retain(|mv| candidates.contains(mv));
        if moves.is_empty() {
            return Vec::new();
        }
        Random::for_position(self.seed, &root.position).shuffle(&mut moves);
        self.prepare_table(root);
        let data = self.data_for(root.position.rules());
        let candidates = Candidate::list(root, &moves, &Learned::new(&data, root));
        let learned = || Cached {
            knowledge: Learned::new(&data, root),
            cache: &self.guesses,
        };
        let shared = SharedState::new(root, &self.table);
        std::thread::scope(|scope| {
            for _ in 1..self.threads {
                // Helpers only fill the table, until the search that answers is done.
                scope.spawn(|| {
                    Search::new(&shared, learned(), Limits::default(), &mut NoClock)
                        .deepen(candidates.clone(), 1)
                });
            }
            let lines = Search::new(&shared, learned(), limits, observer)
                .deepen(candidates.clone(), self.lines);
            shared.stop.store(true, Relaxed);
            lines
        })
    }

    /// What was proved under other rules, or before a position stood twice, may not hold now.
    fn prepare_table<P: Searchable>(&mut self, root: &Root<P>) {
        let now = (
            root.position.rules(),
            root.repeated().iter().map(P::key).collect(),
        );
        if self.table_holds_for.0 != now.0 {
            self.guesses.clear();
        }
        if self.table_holds_for != now {
            self.table.clear();
            self.table_holds_for = now;
        }
        self.table.age();
    }
}

/// The best of `moves` by a search from nothing with the handcrafted evaluation. Each move gains
/// what `bonus` gives it, and among equals the earlier wins.
pub(crate) fn search_without_data<P: Searchable>(
    root: &Root<P>,
    moves: &[VariantMove],
    limits: Limits,
    mut bonus: impl FnMut(VariantMove) -> i32,
) -> Option<Line<VariantMove>> {
    moves.first()?;
    let table = TranspositionTable::new(usize::from(limits.nodes.is_some()));
    let candidates = moves
        .iter()
        .map(|&mv| Candidate::new(mv, bonus(mv)))
        .collect();
    let shared = SharedState::new(root, &table);
    Search::new(&shared, Handcrafted, limits, &mut NoClock)
        .deepen(candidates, 1)
        .pop()
}
