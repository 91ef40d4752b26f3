//! Sharing the pages of a table among threads.

use std::convert::Infallible;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::bitmap::{Bitmap, Mirrors};
use super::buffer::{Buffer, BufferPool};
use super::gather::{Gatherer, SHEET_VECTORS, Step, Target};
use super::journal::ChangeBuffer;
use super::kernel::{Kernel, Vector};
use super::region::Region;
use crate::index::{Layout, Sheet};

/// What one thread works with.
pub(super) struct Worker {
    pub gatherer: Gatherer,
    /// Room for two sheets.
    pub spare: [Buffer; 2],
    pub pending: Box<ChangeBuffer>,
}

/// A worker for each thread of the current Rayon pool.
pub(super) struct WorkerPool {
    pub workers: Vec<Worker>,
    pub buffers: BufferPool,
}

impl WorkerPool {
    pub fn new(kernel: &'static dyn Kernel, buffers: BufferPool) -> WorkerPool {
        let worker = |_| Worker {
            gatherer: Gatherer::new(kernel),
            spare: [(); 2].map(|()| Buffer::zeroed(SHEET_VECTORS)),
            pending: ChangeBuffer::new(),
        };
        WorkerPool {
            buffers,
            workers: (0..rayon::current_num_threads()).map(worker).collect(),
        }
    }

    /// Makes a bitmap sheet by sheet.
    pub fn build(
        &mut self,
        layout: &'static Layout,
        mirrors: Mirrors,
        fill: impl Fn(&mut Worker, Sheet, &mut [Vector]) + Sync,
    ) -> Bitmap {
        let mut bitmap = Bitmap::new(&self.buffers, layout, mirrors);
        distribute(&mut self.workers, bitmap.pages_mut(), |worker, mut page| {
            for (sheet, upright, mirror) in page.sheets() {
                fill(worker, sheet, upright);
                worker.gatherer.reflect(sheet, upright, mirror);
            }
        });
        bitmap
    }

    /// The positions from which one of the steps reaches its goal.
    pub fn gather(&mut self, layout: &'static Layout, ways: &[(Step, Target)]) -> Bitmap {
        self.build(layout, Mirrors::With, |worker, sheet, into| {
            worker
                .gatherer
                .gather(into, sheet, Region::whole(sheet), ways);
        })
    }
}

/// Does each job with whichever state is free. The jobs start in order, so that the threads work
/// on neighbouring pages and share them in the cache.
pub(super) fn distribute<S: Send, J>(
    states: &mut [S],
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(&mut S, J) + Sync,
) {
    let Ok(()) = try_distribute::<S, J, Infallible>(states, jobs, |state, job| {
        work(state, job);
        Ok(())
    });
}

pub(super) fn try_distribute<S: Send, J, E: Send>(
    states: &mut [S],
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(&mut S, J) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let jobs = Mutex::new(jobs);
    let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = |state: &mut S| std::iter::from_fn(next).try_for_each(|job| work(state, job));
    states.par_iter_mut().with_max_len(1).try_for_each(drain)
}
