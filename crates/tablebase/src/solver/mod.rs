//! The solver: retrograde analysis on 512 positions at a time.
//!
//! [`gather`] is its one operation, [`turn`] makes whole turns of it, and [`moving`] repeats those
//! until nothing changes. `docs/solving.md` explains the method.

mod bitmap;
mod buffer;
mod gates;
mod gather;
mod journal;
mod kernel;
mod links;
mod moving;
mod plan;
mod region;
mod resources;
mod store;
mod turn;
mod workers;

use std::fs::{self, File, TryLockError};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::{io, thread};

use merels_rules::MEN;

use crate::error::At;
use crate::file::writer::PackedFile;
use crate::index::SideMaterial;
use crate::{DrawRule, Error, ErrorKind};
use buffer::BufferPool;
use journal::Journal;
pub use kernel::Instructions;
use kernel::Kernel;
use plan::Job;
use resources::Resources;
use store::{Solved, Store};
use workers::WorkerPool;

/// Makes the tables of a folder, going on from those that it already holds.
///
/// ```
/// use merels_tablebase::{Solver, Tablebase};
///
/// let folder = tempfile::tempdir()?;
/// Solver::new(folder.path()).men(3).run(|_| {})?;
/// let position = ".../.../.B./B.WB.W/.../.../.W. w 0 0 0".parse()?;
/// let verdict = Tablebase::open(folder.path())?.probe(&position)?;
/// assert_eq!(verdict.unwrap().to_string(), "win 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Solver {
    folder: PathBuf,
    men: u8,
    placing: Option<bool>,
    rule: DrawRule,
    threads: Option<NonZeroUsize>,
    instructions: Option<Instructions>,
    checks_resources: bool,
}

/// How far a [`Solver`] has come.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The work done in this run, in units that take roughly equal time.
    pub done: u64,
    /// The work that this run found left to do.
    pub total: u64,
    /// The men of the table that is being solved, such as `7v6`, or `5+2v6+1` with men in hand.
    /// `None` at the end.
    pub table: Option<String>,
}

impl Solver {
    /// A solver of the whole game under the rules of Merels, on every core.
    pub fn new(folder: impl AsRef<Path>) -> Solver {
        Solver {
            folder: folder.as_ref().to_owned(),
            men: MEN,
            placing: None,
            rule: DrawRule::default(),
            threads: None,
            instructions: None,
            checks_resources: true,
        }
    }

    /// Solves only up to `men` a side, from 3 to 9.
    pub fn men(self, men: u8) -> Solver {
        Solver { men, ..self }
    }

    /// Whether to solve the positions with men in hand. By default it does so with nine men only.
    pub fn placing(self, placing: bool) -> Solver {
        let placing = Some(placing);
        Solver { placing, ..self }
    }

    /// Solves under `rule`.
    pub fn draw_rule(self, rule: DrawRule) -> Solver {
        Solver { rule, ..self }
    }

    /// Works on so many threads.
    pub fn threads(self, threads: NonZeroUsize) -> Solver {
        let threads = Some(threads);
        Solver { threads, ..self }
    }

    /// Uses these instructions, and not the fastest that the processor has.
    pub fn instructions(self, instructions: Instructions) -> Solver {
        let instructions = Some(instructions);
        Solver {
            instructions,
            ..self
        }
    }

    /// Whether to refuse to start when memory or disk seems too small, as it does by default.
    pub fn check_resources(self, check: bool) -> Solver {
        Solver {
            checks_resources: check,
            ..self
        }
    }

    /// Makes the tables that are missing or damaged, calling `report` before each and at the end.
    ///
    /// # Errors
    ///
    /// Before any work: too little memory or disk, another solver in the folder, or tables there
    /// of a later version or for another draw rule. Later: a file that cannot be written. Every
    /// table finished by then is kept.
    pub fn run(&self, report: impl FnMut(&Progress) + Send) -> Result<(), Error> {
        let folder = &self.folder;
        if !(SideMaterial::MIN_MEN..=MEN).contains(&self.men) {
            return Err(ErrorKind::Men(self.men)).at(folder);
        }
        let kernel = self.kernel().at(folder)?;
        let threads =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        let threads = threads.build().map_err(io::Error::other).at(folder)?;
        fs::create_dir_all(folder).at(folder)?;
        let _lock = Lock::take(folder)?;
        // Bounded, because the files that wait in it are open.
        let (written, unflushed) = mpsc::sync_channel::<(PathBuf, File)>(64);
        thread::scope(|scope| {
            let flusher = scope.spawn(|| {
                unflushed
                    .into_iter()
                    .try_for_each(|(path, file)| file.sync_all().at(&path))
            });
            let rule = self.rule;
            let solved = threads.install(|| {
                self.solve(
                    kernel,
                    Store {
                        folder,
                        rule,
                        written,
                    },
                    report,
                )
            });
            solved.and(flusher.join().expect("flushing does not panic"))
        })
    }

    fn kernel(&self) -> io::Result<&'static dyn Kernel> {
        let wanted = self.instructions.or(Instructions::available().next());
        let lacking = || {
            io::Error::new(
                io::ErrorKind::Unsupported,
                "this processor lacks those instructions",
            )
        };
        wanted.and_then(Instructions::kernel).ok_or_else(lacking)
    }

    fn solve(
        &self,
        kernel: &'static dyn Kernel,
        store: Store,
        mut report: impl FnMut(&Progress),
    ) -> Result<(), Error> {
        let finished = plan::finished(&self.folder, self.rule)?;
        let mut jobs = Job::all(self.men, self.placing.unwrap_or(self.men == MEN));
        jobs.retain(|job| !job.files().all(|id| finished.contains(&id)));
        if self.checks_resources {
            Resources::at(&self.folder).check(&self.folder, &jobs)?;
        }
        let largest = jobs.iter().map(|job| job.vectors()).max();
        let mut pool = WorkerPool::new(kernel, BufferPool::new(largest.unwrap_or(0)));
        let mut journals: Vec<Journal> = (0..pool.workers.len()).map(Journal::new).collect();
        let (mut done, total) = (0, jobs.iter().map(|job| job.work()).sum());
        let mut unwritten: Vec<PackedFile> = Vec::new();
        for job in jobs {
            let table = Some(job.0.material.to_string());
            report(&Progress { done, total, table });
            let read = |file: &mut PackedFile| job.successors().any(|table| table == file.id.table);
            store.write(unwritten.extract_if(.., read).collect())?;
            let (written, packed) = rayon::join(
                || store.write(unwritten),
                || work(job, &mut pool, &mut journals, &store),
            );
            unwritten = written.and(packed)?;
            done += job.work();
        }
        store.write(unwritten)?;
        report(&Progress {
            done,
            total,
            table: None,
        });
        Ok(())
    }
}

fn work(
    job: Job,
    pool: &mut WorkerPool,
    journals: &mut Vec<Journal>,
    store: &Store,
) -> Result<Vec<PackedFile>, Error> {
    let Job(table) = job;
    if !job.is_placing() {
        return moving::solve(pool, journals, store, table);
    }
    // The moving phase is over, and its memory can go.
    journals.clear();
    let values = &turn::placing(pool, store, table)?;
    let longest = 0;
    Ok(store::pack(
        pool,
        Solved {
            table,
            values,
            longest,
        },
        None,
    ))
}

/// Keeps a second solver out of a folder. The system lets go of it if the process is killed.
struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    fn take(folder: &Path) -> Result<Lock, Error> {
        let path = folder.join("solver.lock");
        let file = File::create(&path).at(&path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(ErrorKind::InUse).at(folder),
            // Some network file systems have no locks, which is no reason to refuse them.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Lock { path, _file: file }),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // A file left behind keeps nobody out.
        let _ = fs::remove_file(&self.path);
    }
}
