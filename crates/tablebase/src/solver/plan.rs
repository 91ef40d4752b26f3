//! What is left to solve, in what order, and what each job takes.

use std::collections::HashSet;
use std::path::Path;

use rayon::prelude::*;

use super::bitmap::Mirrors;
use super::kernel::Vector;
use crate::file::{FileId, TableFile, names_in};
use crate::index::{Game, Material, Table, TableKind};
use crate::{Error, ErrorKind};

/// A table whose mover can only place, or else a table of wins with the table of losses that its
/// quiet moves lead to.
#[derive(Clone, Copy)]
pub(super) struct Job(pub Table);

impl Job {
    /// The jobs for up to `men` a side, each after those that it reads. Those that differ only by
    /// placements come together, so that little has to wait in memory.
    pub fn all(game: Game, men: u8, placing: bool) -> Vec<Job> {
        let wanted = move |material: &Material| {
            material.mover.total().max(material.other.total()) <= men
                && (placing || material.in_hand() == 0)
        };
        let tables = (Material::all(game).into_iter().filter(wanted))
            .flat_map(|material| TableKind::ALL.map(|kind| material.table(kind)));
        let leading =
            tables.filter(|table| table.kind == TableKind::Wins || table.material.only_places());
        let mut jobs: Vec<Job> = leading.map(Job).collect();
        jobs.sort_by_key(|Job(table)| {
            let [attacker, defender] = table
                .kind
                .by_role(table.material.mover, table.material.other);
            let men = attacker.total() + defender.total();
            // The attacker's placements need mirrors, so they are the ones that wait least.
            (men, attacker.total(), defender.hand, attacker.hand)
        });
        jobs
    }

    pub fn tables(self) -> impl Iterator<Item = Table> {
        let partner = (!self.0.material.only_places()).then(|| self.0.after_slide());
        [self.0].into_iter().chain(partner)
    }

    pub fn files(self) -> impl Iterator<Item = FileId> {
        self.tables().flat_map(FileId::of)
    }

    /// For each word, roughly: the time that the job takes, and its bytes on disk and in journals.
    fn costs(self) -> [u64; 3] {
        let material = self.0.material;
        match material.in_hand() {
            0 => [5, 12, 80],
            _ if material.only_places() => [1, 2, 0],
            _ => [3, 5, 80],
        }
    }

    /// The time that the job takes, in no particular unit.
    pub fn work(self) -> u64 {
        self.words() * self.costs()[0]
    }

    fn words(self) -> u64 {
        self.0.layout().words() as u64
    }

    /// Bytes on disk, a little above the average of a whole game.
    pub fn disk(self) -> u64 {
        self.words() * self.costs()[1]
    }

    /// The vectors of the largest bitmap.
    pub fn vectors(self) -> usize {
        let near = |table: Table| {
            [
                Some(table),
                table.after_placement(),
                table.before_placement(),
            ]
        };
        let tables = self.tables().flat_map(near).flatten();
        let tables = tables
            .flat_map(|table| [Some(table), table.after_removal()])
            .flatten();
        (tables
            .map(|table| Mirrors::With.vectors(table.layout()))
            .max())
        .unwrap_or(0)
    }

    /// Bytes of memory: the bitmaps that are alive at once, and the journals.
    pub fn memory(self) -> u64 {
        let material = self.0.material;
        // Where men are placed and moved, the placements of a row of jobs wait too.
        let waits = material.in_hand() > 0 && !material.only_places();
        let bitmaps = if waits { 13 } else { 6 };
        bitmaps * (self.vectors() * size_of::<Vector>()) as u64 + self.costs()[2] * self.words()
    }
}

/// The files in `folder` that are whole and sound. A damaged one is simply made again, but one
/// that is sound and not ours to replace is an error.
pub(super) fn finished(folder: &Path, game: Game) -> Result<HashSet<FileId>, Error> {
    let check = |name: String| {
        let file = TableFile::open(folder, &name).and_then(|file| file.expecting(game));
        match file.and_then(|file| file.check().map(|()| file.header.id)) {
            Err(error) if matches!(error.kind(), ErrorKind::Damaged(_)) => None,
            checked => Some(checked),
        }
    };
    names_in(folder)?
        .into_par_iter()
        .filter_map(check)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_job_comes_after_what_it_reads() {
        for rules in ["standard", "lasker", "twelve", "six"] {
            let game = Game::of(rules.parse().unwrap()).unwrap();
            let mut made = HashSet::new();
            for job in Job::all(game, game.men(), true) {
                for table in job.tables() {
                    let mut read = table
                        .after_placement()
                        .into_iter()
                        .chain(table.after_removal());
                    assert!(read.all(|next| made.contains(&next)), "{rules} {table}");
                }
                made.extend(job.tables());
            }
            assert_eq!(made.len(), 2 * Material::all(game).len());
        }
    }
}
