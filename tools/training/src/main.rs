//! Distils the solved tables into Master's data. Run it as `cargo xtask train`.

mod descent;
mod exceptions;
mod gradient;
mod labelling;
mod meetings;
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
use merels_engine::MasterData;
use merels_engine::training::{Encoding, GAMES};
use merels_rules::{Rules, Variant};
use merels_tablebase::Tablebase;

use crate::descent::{BATCH_SIZE, fit};
use crate::playout::Playouts;
use crate::sample::Sample;
use crate::weights::Weights;

/// For each round, the millions of new positions to label and of samples to train on. Early rounds
/// are short: they only have to make the games lifelike.
const ROUNDS: [(usize, usize); 3] = [(4, 8), (20, 40), (60, 300)];

/// The games for the exceptions probe one position at a time, all over the placing phase.
const CACHE_BYTES: usize = 2 << 30;

/// Trains Master's network on the solved tables, and packs it with the book, the exceptions and the endgame.
#[derive(Parser)]
struct Options {
    /// The whole tables of standard, lasker or twelve, from `merels solve`
    #[arg(long, value_name = "DIR")]
    tables: PathBuf,
    /// Where each round's samples and weights are kept, by game; a run goes on from what it finds there
    #[arg(long, value_name = "DIR", default_value = "target/training")]
    work: PathBuf,
    /// The file to write [default: the game's, in crates/engine/data]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Stop after so many rounds
    #[arg(long, default_value_t = ROUNDS.len())]
    rounds: usize,
    /// The book holds every position up to so many placements
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u8).range(..=10))]
    book: u8,
    /// How many misjudged positions past the book are stored
    #[arg(long, default_value_t = 200_000)]
    exceptions: usize,
    /// Keep the network and the book of the game's file, and only find its exceptions again
    #[arg(long, conflicts_with_all = ["work", "rounds", "book"])]
    keep_network: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let tables = Tablebase::open_any(&options.tables, CACHE_BYTES)?;
    let rules = tables.rules();
    ensure!(
        GAMES.map(Rules::of).contains(&rules),
        "Master is trained on standard, lasker or twelve, and these tables are of {rules}"
    );
    let shipped = shipped_file(rules.variant);
    let file = match options.keep_network {
        true => packing::with_exceptions(&read(&shipped)?, Vec::new())?,
        false => train(&options, &tables)?,
    };
    let found = exceptions::find(&MasterData::from_bytes(&file)?, &tables, options.exceptions)?;
    let file = packing::with_exceptions(&file, found)?;
    let out = options.out.unwrap_or(shipped);
    write_whole(&out, &file)?;
    println!("{}: {} bytes", out.display(), file.len());
    Ok(())
}

/// The file, with no exceptions.
fn train(options: &Options, tables: &Tablebase) -> Result<Vec<u8>> {
    let rules = tables.rules();
    let (encoding, work) = (
        Encoding::of(rules.variant),
        options.work.join(rules.variant.name()),
    );
    fs::create_dir_all(&work)?;
    // First, since it shows whether the tables will do.
    let endgame = packing::three_against_three(tables)?;
    let clock = Instant::now();
    let mut weights = Weights::random(&mut Rng::with_seed(0));
    let mut samples: Vec<Sample> = Vec::new();
    for (round, &(positions, training)) in (1..).zip(ROUNDS.iter().take(options.rounds)) {
        samples.extend(cached(&work.join(format!("{round}.samples")), || {
            new_samples(&weights, tables, positions, Rng::with_seed(2 * round))
        })?);
        eprintln!(
            "round {round}: {} samples after {:.0?}",
            samples.len(),
            clock.elapsed()
        );
        let path = work.join(format!("{round}.weights"));
        let fitted: Vec<f32> = cached(&path, || {
            let steps = training * 1_000_000 / BATCH_SIZE;
            let entropy = fit(
                &mut weights,
                encoding,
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
    packing::pack(&weights, endgame, tables, options.book)
}

fn shipped_file(variant: Variant) -> PathBuf {
    let name = match variant {
        Variant::Standard => "master",
        other => other.name(),
    };
    format!("crates/engine/data/{name}.bin").into()
}

fn new_samples(
    weights: &Weights,
    tables: &Tablebase,
    millions: usize,
    mut rng: Rng,
) -> Result<Vec<Sample>> {
    let network = weights.network(Encoding::of(tables.rules().variant));
    // All at once, in about 4 GB, since each batch unpacks most of the tables.
    let count = millions * 1_000_000;
    let positions = Playouts::collect(&network, count, rng.fork());
    let (samples, errors) = labelling::label(positions, tables, &network, &mut rng)?;
    eprintln!("on {count} new positions the network is {errors}");
    ensure!(
        !samples.is_empty(),
        "the tables hold none of the positions: solve the whole game first"
    );
    Ok(samples)
}

/// What an earlier run left at `path`, or else what `make` gives, which is then kept there.
fn cached<T: Pod>(path: &Path, make: impl FnOnce() -> Result<Vec<T>>) -> Result<Vec<T>> {
    if path.exists() {
        return Ok(bytemuck::pod_collect_to_vec(&read(path)?));
    }
    let made = make()?;
    write_whole(path, bytemuck::cast_slice(&made))?;
    Ok(made)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes under another name first, so that a kill leaves no half file to be taken for a whole.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let unfinished = path.with_extension("part");
    let written = fs::write(&unfinished, bytes).and_then(|()| fs::rename(&unfinished, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
