//! Times probes of the positions of random games.
//!
//! `cargo bench -p merels-tablebase --bench probe -- [DIR]`, where `DIR` is an absolute path.
//! Without it, the tables of up to five men are solved first.

use std::error::Error;
use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use merels_rules::Position;
use merels_tablebase::{DrawRule, Solver, Tablebase};

fn main() -> Result<(), Box<dyn Error>> {
    let scratch = tempfile::tempdir()?;
    let (folder, start) = match std::env::args()
        .skip(1)
        .find(|argument| argument != "--bench")
    {
        Some(folder) => (PathBuf::from(folder), Position::START),
        None => {
            Solver::new(scratch.path())
                .men(5)
                .placing(true)
                .run(|_| {})?;
            (
                scratch.path().to_owned(),
                ".../.../.../....../.../.../... w 5 5 0".parse()?,
            )
        }
    };
    let positions = random_positions(start, 1_000_000);
    let (few, many) = (&positions[..300], &positions[..5000]);
    let cached = time("open", 1, || Tablebase::open(&folder))?;
    let uncached = Tablebase::open_with(&folder, DrawRule::Forty, 0)?;
    let probe_each = |tables: &Tablebase, positions: &[Position]| {
        positions
            .iter()
            .try_for_each(|position| tables.probe(black_box(position)).map(drop))
    };
    time("cold, first reading", many.len(), || {
        probe_each(&uncached, many)
    })?;
    time("cold, in the system's cache", many.len(), || {
        probe_each(&uncached, many)
    })?;
    probe_each(&cached, few)?;
    time("warm", 1000 * few.len(), || {
        (0..1000).try_for_each(|_| probe_each(&cached, few))
    })?;
    time("in a batch of a million", positions.len(), || {
        cached.values(&positions)
    })?;
    Ok(())
}

fn time<T>(name: &str, count: usize, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = black_box(work());
    println!("{name}: {:.2?}", began.elapsed() / count as u32);
    result
}

fn random_positions(start: Position, count: usize) -> Vec<Position> {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut positions, mut position) = (Vec::with_capacity(count), start);
    while positions.len() < count {
        match random.choice(position.legal_moves().iter()) {
            Some(mv) => position = position.play_unchecked(mv.to_owned()),
            None => position = start,
        }
        positions.push(position);
    }
    random.shuffle(&mut positions);
    positions
}
