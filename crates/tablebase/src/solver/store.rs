//! Moving bitmaps to and from the folder, which is the solver's only lasting state.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::mpsc::SyncSender;

use rayon::prelude::*;

use super::bitmap::{Bitmap, Mirrors};
use super::journal::{Entry, Journal};
use super::kernel::Kernel;
use super::workers::{WorkerPool, distribute, try_distribute};
use crate::file::distances::{self, BLOCKS_IN_PAGE};
use crate::file::writer::{self, PackedFile};
use crate::file::{FileId, TableFile, values};
use crate::index::{Page, Table};
use crate::{DrawRule, Error};

pub(super) struct Store<'a> {
    pub folder: &'a Path,
    pub rule: DrawRule,
    /// Takes each new file, to be flushed to the disk while the solver goes on.
    pub written: SyncSender<(PathBuf, File)>,
}

/// A finished table.
#[derive(Clone, Copy)]
pub(super) struct Solved<'a> {
    pub table: Table,
    pub values: &'a Bitmap,
    pub longest: u8,
}

impl Store<'_> {
    pub fn load(&self, pool: &mut WorkerPool, table: Table) -> Result<Bitmap, Error> {
        let file = TableFile::open(self.folder, FileId::values(table))?.expecting(self.rule)?;
        let mut bitmap = Bitmap::new(&pool.buffers, table.layout(), Mirrors::With);
        let flip = table.empty_word();
        try_distribute(
            &mut pool.workers,
            bitmap.pages_mut().enumerate(),
            |worker, (number, mut page)| {
                let words = file.values(number)?;
                let (area, width) = (page.page.area(), page.page.first.width());
                for ((sheet, upright, mirror), words) in page.sheets().zip(words.chunks(area)) {
                    let rows = upright
                        .as_flattened_mut()
                        .chunks_mut(width.next_multiple_of(8));
                    for (row, words) in rows.zip(words.chunks(width)) {
                        row.iter_mut()
                            .zip(words)
                            .for_each(|(into, word)| *into = word ^ flip);
                    }
                    worker.gatherer.reflect(sheet, upright, mirror);
                }
                Ok(())
            },
        )?;
        Ok(bitmap)
    }

    pub fn write(&self, files: Vec<PackedFile>) -> Result<(), Error> {
        files.into_par_iter().try_for_each(|packed| {
            let file = writer::write(self.folder, self.rule, &packed)?;
            // The receiver stops early only with an error, which is reported at the end.
            let _ = self
                .written
                .send((self.folder.join(packed.id.to_string()), file));
            Ok(())
        })
    }
}

/// Compresses a table's values, and its distances from the `rounds` that decided each page.
pub(super) fn pack(
    pool: &mut WorkerPool,
    solved: Solved,
    rounds: Option<(&[Journal], &[Vec<Entry>])>,
) -> Vec<PackedFile> {
    let Solved { table, longest, .. } = solved;
    let pages = &table.layout().pages;
    let mut value_blocks = vec![Vec::new(); pages.len()];
    let mut distance_blocks = vec![Vec::new(); pages.len() * BLOCKS_IN_PAGE];
    let jobs = value_blocks
        .iter_mut()
        .zip(distance_blocks.chunks_mut(BLOCKS_IN_PAGE));
    distribute(
        &mut pool.workers,
        jobs.enumerate(),
        |worker, (number, (values, distances))| {
            let page = pages[number];
            let mut words = words_of(solved, page);
            *values = values::pack(&words, page);
            if let Some((journals, entries)) = rounds {
                page.clear_repeats(&mut words);
                let kernel = worker.gatherer.kernel;
                pack_distances(
                    kernel,
                    distances,
                    (page, &words),
                    journals,
                    &entries[number],
                );
            }
        },
    );
    let files = FileId::of(table).zip([value_blocks, distance_blocks]);
    files
        .map(|(id, blocks)| PackedFile {
            id,
            longest,
            blocks,
        })
        .collect()
}

fn words_of(solved: Solved, page: Page) -> Vec<u64> {
    let (flip, width) = (solved.table.empty_word(), page.first.width());
    let mut words = Vec::with_capacity(page.words());
    for sheet in page.sheets() {
        for row in solved
            .values
            .sheet(sheet)
            .as_flattened()
            .chunks(width.next_multiple_of(8))
        {
            words.extend(row[..width].iter().map(|word| word ^ flip));
        }
    }
    words
}

fn pack_distances(
    kernel: &dyn Kernel,
    blocks: &mut [Vec<u8>],
    (page, words): (Page, &[u64]),
    journals: &[Journal],
    entries: &[Entry],
) {
    let Some((first, later)) = entries.split_first() else {
        return;
    };
    let mut end = 0;
    let start_of = |word: &u64| {
        end += word.count_ones();
        end - word.count_ones()
    };
    let mut starts: Vec<u32> = words.iter().map(start_of).collect();
    starts.push(end);
    // The first round decides the most, and whatever no later round stamps is its.
    let mut bytes = vec![first.plies; end as usize + 64];
    for &entry in later {
        let changes = journals[entry.journal].changes(entry);
        kernel.write_distances(
            &mut bytes,
            (words, &starts, page.first.size()),
            changes,
            entry.plies,
        );
    }
    for (part, block) in blocks.iter_mut().enumerate() {
        let words = distances::words_of(page, part);
        *block = distances::pack(&bytes[starts[words.start] as usize..starts[words.end] as usize]);
    }
}
