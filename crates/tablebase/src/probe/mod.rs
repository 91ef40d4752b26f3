//! Looking positions up in a folder of tables.

mod cursor;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;
use std::path::{Path, PathBuf};

use merels_rules::{Move, Position, Setup};

use crate::error::At;
use crate::file::{FileId, TableFile, files_in};
use crate::index::{Material, TableKind};
use crate::{DrawRule, Error, ErrorKind, Value, Verdict};
use cursor::{BlockCache, Cursor, Detail, Lookup};

/// A folder of tables from `merels solve`, with a bounded cache of their blocks.
///
/// Share one among threads. Every answer is for the side to move and exact at the position's quiet
/// count; it is `None` where the folder lacks a file that the answer needs.
pub struct Tablebase {
    pub(crate) folder: PathBuf,
    rule: DrawRule,
    pub(crate) files: HashMap<FileId, TableFile>,
    cache: BlockCache,
}

impl Tablebase {
    /// The bytes of blocks that [`Tablebase::open`] keeps in memory.
    pub const DEFAULT_CACHE: usize = 64 << 20;

    /// Opens tables for the rules of Merels.
    ///
    /// # Errors
    ///
    /// The folder holds no tables, or one that is cut off, of a later version or for another draw
    /// rule. Damage inside a file is reported when its block is read.
    pub fn open(folder: impl AsRef<Path>) -> Result<Tablebase, Error> {
        Tablebase::open_with(folder, DrawRule::Forty, Tablebase::DEFAULT_CACHE)
    }

    /// Opens tables for `rule`, keeping at most `cache_bytes` of their blocks in memory.
    pub fn open_with(
        folder: impl AsRef<Path>,
        rule: DrawRule,
        cache_bytes: usize,
    ) -> Result<Tablebase, Error> {
        let folder = folder.as_ref();
        let files = open_files(folder)?.into_iter();
        let files = files.map(|file| Ok((file.header.id, file.expecting(rule)?)));
        Ok(Tablebase {
            folder: folder.to_owned(),
            rule,
            files: files.collect::<Result<_, Error>>()?,
            cache: BlockCache::new(cache_bytes),
        })
    }

    /// The draw rule that most of the files in `folder` were solved with.
    pub fn draw_rule_in(folder: impl AsRef<Path>) -> Result<DrawRule, Error> {
        let files = open_files(folder.as_ref())?;
        let classical = files
            .iter()
            .filter(|file| file.header.rule == DrawRule::None);
        Ok(if 2 * classical.count() > files.len() {
            DrawRule::None
        } else {
            DrawRule::Forty
        })
    }

    /// The value of a position. At a quiet count of 0 it reads no distances.
    pub fn value(&self, position: &Position) -> Result<Option<Value>, Error> {
        Ok(self.judge(position, Detail::Value)?.map(Verdict::value))
    }

    /// The value of a position with its distance.
    pub fn probe(&self, position: &Position) -> Result<Option<Verdict>, Error> {
        self.judge(position, Detail::Plies)
    }

    /// Every legal move, best first, with its verdict for the side that makes it. The plies
    /// include the move itself, so the first verdict is that of the position.
    ///
    /// Always playing the first move wins a won game inside the draw rule.
    pub fn probe_moves(&self, position: &Position) -> Result<Vec<(Move, Option<Verdict>)>, Error> {
        let position = self.under_rule(position);
        let placing = Material::of(&position).is_placing();
        let mut moves = Vec::new();
        for mv in &position.legal_moves() {
            let detail = if mv.is_quiet() {
                Detail::Plies
            } else {
                Detail::Value
            };
            let next = position.play_unchecked(mv);
            let verdict = self.judge(&next, detail)?.map(|reply| {
                let plies = match reply.value() {
                    Value::Draw => 0,
                    _ if placing => 0,
                    _ if !mv.is_quiet() => 1,
                    _ if reply.plies() == 0 && next.outcome().is_none() => 0,
                    _ => reply.plies().saturating_add(1),
                };
                Verdict::new(-reply.value(), plies)
            });
            moves.push((mv, verdict));
        }
        moves.sort_by_key(|&(_, verdict)| Reverse(verdict));
        Ok(moves)
    }

    /// [`Tablebase::value`] for many positions, unpacking each block once. Larger batches are
    /// faster for each position, and take about 24 bytes for each.
    pub fn values(&self, positions: &[Position]) -> Result<Vec<Option<Value>>, Error> {
        let verdicts = self.judge_all(positions, Detail::Value)?;
        Ok(verdicts
            .iter()
            .map(|verdict| verdict.map(Verdict::value))
            .collect())
    }

    /// [`Tablebase::probe`] for many positions, unpacking each block once.
    pub fn probe_all(&self, positions: &[Position]) -> Result<Vec<Option<Verdict>>, Error> {
        self.judge_all(positions, Detail::Plies)
    }

    fn judge(&self, position: &Position, detail: Detail) -> Result<Option<Verdict>, Error> {
        let position = self.under_rule(position);
        let mut lookup = Lookup::by_the_rules(&position);
        for kind in TableKind::ALL {
            if lookup.is_open() {
                let table = Material::of(&position).table(kind);
                let address = table.locate(position.ours(), position.theirs());
                let found = Cursor::new(self).read(table, address, position.quiet(), detail)?;
                lookup = lookup.and(found);
            }
        }
        Ok(lookup.verdict())
    }

    fn judge_all(&self, all: &[Position], detail: Detail) -> Result<Vec<Option<Verdict>>, Error> {
        let by_the_rules = |position| Lookup::by_the_rules(&self.under_rule(position));
        let mut answers: Vec<Lookup> = all.iter().map(by_the_rules).collect();
        let mut cursor = Cursor::new(self);
        for kind in TableKind::ALL {
            let open = all
                .iter()
                .enumerate()
                .filter(|&(at, _)| answers[at].is_open());
            let addresses = open.map(|(at, position)| {
                let table = Material::of(position).table(kind);
                (table, table.locate(position.ours(), position.theirs()), at)
            });
            let mut addresses: Vec<_> = addresses.collect();
            addresses.sort_unstable();
            for (table, address, at) in addresses {
                let quiet = self.under_rule(&all[at]).quiet();
                answers[at] = answers[at].and(cursor.read(table, address, quiet, detail)?);
            }
        }
        Ok(answers.into_iter().map(Lookup::verdict).collect())
    }

    fn under_rule(&self, position: &Position) -> Position {
        if self.rule.limit().is_some() || position.quiet() == 0 {
            return *position;
        }
        let fresh = Setup {
            quiet: 0,
            ..position.setup()
        };
        fresh
            .try_into()
            .expect("any position may have a quiet count of 0")
    }
}

impl fmt::Debug for Tablebase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tablebase")
            .field("folder", &self.folder)
            .field("rule", &self.rule)
            .finish_non_exhaustive()
    }
}

fn open_files(folder: &Path) -> Result<Vec<TableFile>, Error> {
    let ids = files_in(folder)?;
    if ids.is_empty() {
        return Err(ErrorKind::NoTables).at(folder);
    }
    ids.into_iter()
        .map(|id| TableFile::open(folder, id))
        .collect()
}
