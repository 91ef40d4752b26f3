//! Distils the solved tables into Master's data. Run it as `cargo xtask train`.

mod descent;
mod gradient;
mod labelling;
mod packing;
mod playout;
mod sample;
mod weights;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use bytemuck::Pod;
use clap::Parser;
use fastrand::Rng;
use merels_tablebase::Tablebase;

use crate::descent::{BATCH_SIZE, fit};
use crate::playout::Playouts;
use crate::sample::Sample;
use crate::weights::Weights;

/// For each round, the millions of new positions to label and of samples to train on. Early rounds
/// are short: they only have to make the games lifelike.
const ROUNDS: [(usize, usize); 3] = [(4, 8), (20, 40), (60, 300)];
/// Labelling so many positions at once takes about a gigabyte.
const MOST_AT_ONCE: usize = 20;

/// Trains Master's network on the solved tables, and packs it with the book and the endgame.
#[derive(Parser)]
struct Options {
    /// The whole game's tables, from `merels solve`
    #[arg(long, value_name = "DIR")]
    tables: PathBuf,
    /// Where each round's samples and weights are kept; a run goes on from what it finds there
    #[arg(long, value_name = "DIR", default_value = "target/training")]
    work: PathBuf,
    /// The file to write
    #[arg(
        long,
        value_name = "FILE",
        default_value = "crates/engine/data/master.bin"
    )]
    out: PathBuf,
    /// Stop after so many rounds
    #[arg(long, default_value_t = ROUNDS.len())]
    rounds: usize,
    /// The book holds every position up to so many placements
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u8).range(..=10))]
    book: u8,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let tables = Tablebase::open(&options.tables)?;
    fs::create_dir_all(&options.work)?;
    let clock = Instant::now();
    let mut weights = Weights::random(&mut Rng::with_seed(0));
    let mut samples: Vec<Sample> = Vec::new();
    for (round, &(positions, training)) in (1..).zip(ROUNDS.iter().take(options.rounds)) {
        samples.extend(cached(
            &options.work.join(format!("{round}.samples")),
            || new_samples(&weights, &tables, positions, Rng::with_seed(2 * round)),
        )?);
        eprintln!(
            "round {round}: {} samples after {:.0?}",
            samples.len(),
            clock.elapsed()
        );
        let path = options.work.join(format!("{round}.weights"));
        let fitted: Vec<f32> = cached(&path, || {
            let steps = training * 1_000_000 / BATCH_SIZE;
            let entropy = fit(
                &mut weights,
                &samples,
                steps,
                &mut Rng::with_seed(2 * round + 1),
            );
            eprintln!(
                "round {round}: cross-entropy {entropy:.4} after {:.0?}",
                clock.elapsed()
            );
            Ok(weights.flat().to_vec())
        })?;
        ensure!(
            fitted.len() == weights.flat().len(),
            "{} is of another network",
            path.display()
        );
        weights.flat_mut().copy_from_slice(&fitted);
    }
    let file = packing::pack(&weights, &tables, options.book)?;
    write_whole(&options.out, &file)?;
    println!("{}: {} bytes", options.out.display(), file.len());
    Ok(())
}

fn new_samples(
    weights: &Weights,
    tables: &Tablebase,
    millions: usize,
    mut rng: Rng,
) -> Result<Vec<Sample>> {
    let network = weights.network();
    let mut samples = Vec::new();
    for done in (0..millions).step_by(MOST_AT_ONCE) {
        let count = MOST_AT_ONCE.min(millions - done) * 1_000_000;
        let positions = Playouts::collect(&network, count, rng.fork());
        let (labelled, errors) = labelling::label(positions, tables, &network, &mut rng)?;
        eprintln!("on {count} new positions the network is {errors}");
        samples.extend(labelled);
    }
    ensure!(
        !samples.is_empty(),
        "the tables hold none of the positions: solve the whole game first"
    );
    Ok(samples)
}

/// What an earlier run left at `path`, or else what `make` gives, which is then kept there.
fn cached<T: Pod>(path: &Path, make: impl FnOnce() -> Result<Vec<T>>) -> Result<Vec<T>> {
    if path.exists() {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        return Ok(bytemuck::pod_collect_to_vec(&bytes));
    }
    let made = make()?;
    write_whole(path, bytemuck::cast_slice(&made))?;
    Ok(made)
}

/// Writes under another name first, so that a kill leaves no half file to be taken for a whole.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let unfinished = path.with_extension("part");
    let written = fs::write(&unfinished, bytes).and_then(|()| fs::rename(&unfinished, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
