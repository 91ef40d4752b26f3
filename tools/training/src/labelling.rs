//! Asking the tables, and keeping above all what the network gets wrong.

use std::fmt;

use anyhow::Result;
use fastrand::Rng;
use merels_engine::training::inputs::{HEADS, head};
use merels_engine::training::{Evaluator, Network, ONE, book};
use merels_rules::{Bitboard, Position, Symmetry};
use merels_tablebase::Tablebase;
use rustc_hash::FxHashSet;

use crate::gradient::probabilities;
use crate::sample::{Sample, class};

/// Of the positions that the network is surest and right about, one in so many is kept.
const MOST_THINNING: f32 = 12.0;

/// How often the network's guess was wrong, for each head.
#[derive(Default)]
pub struct ErrorRates {
    wrong: [u32; HEADS],
    seen: [u32; HEADS],
}

impl ErrorRates {
    pub fn share(&self) -> f64 {
        f64::from(self.wrong.iter().sum::<u32>()) / f64::from(self.seen.iter().sum::<u32>())
    }
}

impl fmt::Display for ErrorRates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2}% wrong; by head", 100.0 * self.share())?;
        let mut heads = self.wrong.iter().zip(self.seen);
        heads.try_for_each(|(&wrong, seen)| {
            write!(
                f,
                " {:.1}",
                100.0 * f64::from(wrong) / f64::from(seen.max(1))
            )
        })
    }
}

/// The boards that Master is tested on, in all mirror images. None is trained on, with either
/// side to move, any hands or any quiet count.
fn held_out() -> FxHashSet<(Bitboard, Bitboard)> {
    let positions = include_str!("../data/held-out.txt").lines();
    let positions = positions.map(|line| line.parse::<Position>().expect("a valid position"));
    positions
        .flat_map(|position| Symmetry::ALL.map(|symmetry| position.transformed(symmetry)))
        .flat_map(|image| {
            [
                (image.ours(), image.theirs()),
                (image.theirs(), image.ours()),
            ]
        })
        .collect()
}

/// Samples from those `positions` that the tables know, and the network's errors on them all.
///
/// A sample that stands for dropped ones weighs as much as they would, so the odds stay true.
pub fn label(
    mut positions: Vec<Position>,
    tables: &Tablebase,
    network: &Network,
    rng: &mut Rng,
) -> Result<(Vec<Sample>, ErrorRates)> {
    let held_out = held_out();
    positions.retain(|position| !held_out.contains(&(position.ours(), position.theirs())));
    let mut evaluator = Evaluator::new(network);
    let (mut samples, mut errors) = (Vec::new(), ErrorRates::default());
    for (position, value) in positions.iter().zip(tables.values(&positions)?) {
        let Some(value) = value else { continue };
        let odds = evaluator.odds(position);
        errors.seen[head(position)] += 1;
        errors.wrong[head(position)] += u32::from(book::guess(odds) != class(value));
        let probabilities =
            probabilities(odds.win as f32 / ONE as f32, odds.loss as f32 / ONE as f32);
        let surprise = 1.0 - probabilities[usize::from(class(value))];
        let thinning = (0.12 / surprise.max(1e-6)).clamp(1.0, MOST_THINNING) as u8;
        if rng.u8(..thinning) == 0 {
            samples.push(Sample::new(position, value, thinning));
        }
    }
    Ok((samples, errors))
}

#[cfg(test)]
mod tests {
    use merels_tablebase::Solver;

    use super::*;
    use crate::descent::fit;
    use crate::sample::position;
    use crate::weights::Weights;

    fn three_against_three(count: usize, rng: &mut Rng) -> Vec<Position> {
        let mut points = merels_rules::Point::ALL;
        let one = |_| {
            rng.shuffle(&mut points);
            position(
                points[..3].iter().copied().collect(),
                points[3..6].iter().copied().collect(),
                18,
            )
            .unwrap()
        };
        (0..count).map(one).collect()
    }

    fn small_tables() -> (tempfile::TempDir, Tablebase) {
        let folder = tempfile::tempdir().unwrap();
        Solver::new(folder.path()).men(3).run(|_| {}).unwrap();
        let tables = Tablebase::open(folder.path()).unwrap();
        (folder, tables)
    }

    #[test]
    fn a_tiny_run_learns_what_the_engine_then_knows() {
        let (_folder, tables) = small_tables();
        let rng = &mut Rng::with_seed(1);
        let mut weights = Weights::random(rng);
        let (samples, _) = label(
            three_against_three(50_000, rng),
            &tables,
            &weights.network(),
            rng,
        )
        .unwrap();
        fit(&mut weights, &samples, 100, rng);
        let (_, errors) = label(
            three_against_three(10_000, rng),
            &tables,
            &weights.network(),
            rng,
        )
        .unwrap();
        // Always to guess a win would be wrong in 17% of these positions.
        assert!(errors.share() < 0.09, "{errors}");
    }

    #[test]
    fn no_image_of_a_test_position_becomes_a_sample() {
        let (_folder, tables) = small_tables();
        let rng = &mut Rng::with_seed(1);
        let tested: Position = ".../.W./..B/.....B/.B./WW./... w 0 0 0".parse().unwrap();
        let other: Position = "W../.../..B/.....B/.B./WW./... w 0 0 0".parse().unwrap();
        let network = Weights::random(rng).network();
        let mut samples_of = |position: Position| {
            let images = Symmetry::ALL.map(|symmetry| position.transformed(symmetry));
            label(images.to_vec(), &tables, &network, rng)
                .unwrap()
                .0
                .len()
        };
        assert_eq!([samples_of(tested), samples_of(other)], [0, 16]);
    }
}
