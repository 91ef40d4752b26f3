//! What is left to solve, in what order, and what each job takes.

use std::collections::HashSet;
use std::path::Path;

use rayon::prelude::*;

use super::bitmap::Mirrors;
use super::kernel::Vector;
use crate::file::{FileId, TableFile, files_in};
use crate::index::{Material, Table, TableKind};
use crate::{DrawRule, Error, ErrorKind};

/// A table of the placing phase, or a table of wins of the moving phase with the table of losses
/// that its quiet moves lead to.
#[derive(Clone, Copy)]
pub(super) struct Job(pub Table);

impl Job {
    /// The jobs for up to `men` a side. Each comes after those that it reads, and seldom straight
    /// after, so that it can start while the one before is being written.
    pub fn all(men: u8, placing: bool) -> Vec<Job> {
        let wanted = move |material: &Material| {
            material.mover.total().max(material.other.total()) <= men
                && (placing || !material.is_placing())
        };
        let tables = Material::all()
            .filter(wanted)
            .flat_map(|material| TableKind::ALL.map(|kind| material.table(kind)));
        let leading =
            tables.filter(|table| table.material.is_placing() || table.kind == TableKind::Wins);
        let mut jobs: Vec<Job> = leading.map(Job).collect();
        jobs.sort_by_key(|Job(table)| {
            let Material { mover, other } = table.material;
            (mover.hand + other.hand, mover.board + other.board)
        });
        jobs
    }

    /// The tables that a move leads to from this job's.
    pub fn successors(self) -> impl Iterator<Item = Table> {
        self.files()
            .flat_map(|id| [id.table.next(false), id.table.next(true)])
            .flatten()
    }

    pub fn is_placing(self) -> bool {
        self.0.material.is_placing()
    }

    pub fn files(self) -> impl Iterator<Item = FileId> {
        let partner = self.0.next(false).filter(|_| !self.is_placing());
        [self.0].into_iter().chain(partner).flat_map(FileId::of)
    }

    /// The time that the job takes, roughly, in no particular unit.
    pub fn work(self) -> u64 {
        self.words() * if self.is_placing() { 1 } else { 4 }
    }

    fn words(self) -> u64 {
        self.0.layout().words() as u64
    }

    /// Bytes on disk, a little above the average of the whole game.
    pub fn disk(self) -> u64 {
        self.words() * if self.is_placing() { 2 } else { 12 }
    }

    /// The vectors of the largest bitmap.
    pub fn vectors(self) -> usize {
        let tables = self.successors().chain([self.0]);
        tables
            .map(|table| Mirrors::With.vectors(table.layout()))
            .max()
            .unwrap_or(0)
    }

    /// Bytes of memory: the bitmaps that are alive at once, and in the moving phase the journal.
    pub fn memory(self) -> u64 {
        let bitmap = (self.vectors() * size_of::<Vector>()) as u64;
        if self.is_placing() {
            4 * bitmap
        } else {
            6 * bitmap + 80 * self.words()
        }
    }
}

/// The files in `folder` that are whole and sound. A damaged one is simply made again, but one
/// that is sound and not ours to replace is an error.
pub(super) fn finished(folder: &Path, rule: DrawRule) -> Result<HashSet<FileId>, Error> {
    let check = |id: FileId| match TableFile::open(folder, id)
        .and_then(|file| file.expecting(rule)?.check())
    {
        Ok(()) => Some(Ok(id)),
        Err(error) if matches!(error.kind(), ErrorKind::Damaged(_)) => None,
        Err(error) => Some(Err(error)),
    };
    files_in(folder)?
        .into_par_iter()
        .filter_map(check)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_job_comes_after_what_it_reads() {
        let mut made = HashSet::new();
        for job in Job::all(9, true) {
            made.extend(job.files().map(|id| id.table));
            assert!(
                job.successors().all(|table| made.contains(&table)),
                "{}",
                job.0
            );
        }
        assert_eq!(made.len(), 2 * Material::all().count());
    }
}
