//! Asking the tables, and keeping above all what the network gets wrong.

use std::fmt;

use anyhow::Result;
use fastrand::Rng;
use merels_engine::training::{Network, ONE, book};
use merels_rules::{Bitboard, Morris, Position, Symmetry, VariantPosition};
use merels_tablebase::Tablebase;
use rustc_hash::FxHashSet;

use crate::gradient::probabilities;
use crate::sample::{Sample, class};

/// Of the positions that the network is surest and right about, one in so many is kept.
const MOST_THINNING: f32 = 12.0;

/// How often the network's guess was wrong, for each head.
pub struct ErrorRates {
    wrong: Vec<u32>,
    seen: Vec<u32>,
}

impl ErrorRates {
    pub fn share(&self) -> f64 {
        f64::from(self.wrong.iter().sum::<u32>()) / f64::from(self.seen.iter().sum::<u32>())
    }
}

impl fmt::Display for ErrorRates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2}% wrong; by head", 100.0 * self.share())?;
        let mut heads = self.wrong.iter().zip(&self.seen);
        heads.try_for_each(|(&wrong, &seen)| {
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
    mut positions: Vec<VariantPosition>,
    tables: &Tablebase,
    network: &Network,
    rng: &mut Rng,
) -> Result<(Vec<Sample>, ErrorRates)> {
    let held_out = held_out();
    positions.retain(|position| !held_out.contains(&(position.ours(), position.theirs())));
    let mut samples = Vec::new();
    let mut errors = ErrorRates {
        wrong: vec![0; network.encoding.heads()],
        seen: vec![0; network.encoding.heads()],
    };
    for (position, value) in positions.iter().zip(tables.values_of(&positions)?) {
        let Some(value) = value else { continue };
        let (odds, head) = (network.odds(position), network.encoding.head(position));
        errors.seen[head] += 1;
        errors.wrong[head] += u32::from(book::guess(odds) != class(value));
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
    use merels_engine::training::Encoding;
    use merels_rules::Rules;
    use merels_tablebase::Solver;

    use super::*;
    use crate::descent::fit;
    use crate::sample::position;
    use crate::weights::Weights;

    fn three_against_three(rules: Rules, count: usize, rng: &mut Rng) -> Vec<VariantPosition> {
        let mut points = merels_rules::Point::ALL;
        let one = |_| {
            rng.shuffle(&mut points);
            let men = [&points[..3], &points[3..6]].map(|men| men.iter().copied().collect());
            position(rules, men, [0; 2], 0).unwrap()
        };
        (0..count).map(one).collect()
    }

    fn small_tables(rules: Rules) -> (tempfile::TempDir, Tablebase) {
        let folder = tempfile::tempdir().unwrap();
        Solver::new(folder.path())
            .rules(rules)
            .men(3)
            .run(|_| {})
            .unwrap();
        let tables = Tablebase::open_any(folder.path(), Tablebase::DEFAULT_CACHE).unwrap();
        (folder, tables)
    }

    #[test]
    fn a_tiny_run_learns_what_the_engine_then_knows() {
        // This game has every kind of input that the standard one has, and diagonals.
        let rules: Rules = "twelve".parse().unwrap();
        let (encoding, (_folder, tables)) = (Encoding::of(rules.variant), small_tables(rules));
        let rng = &mut Rng::with_seed(1);
        let mut weights = Weights::random(rng);
        let try_on = |count, weights: &Weights, rng: &mut Rng| {
            let positions = three_against_three(rules, count, rng);
            label(positions, &tables, &weights.network(encoding), rng).unwrap()
        };
        let (samples, _) = try_on(50_000, &weights, rng);
        let of_class = |class| {
            samples
                .iter()
                .filter(|sample| sample.class() == class)
                .count()
        };
        let commonest = (0..3).map(of_class).max().unwrap();
        let by_guessing = 1.0 - commonest as f64 / samples.len() as f64;
        fit(&mut weights, encoding, &samples, 100, rng);
        let (_, errors) = try_on(10_000, &weights, rng);
        assert!(
            errors.share() < 0.6 * by_guessing,
            "{errors} and {by_guessing}"
        );
    }

    #[test]
    fn no_image_of_a_test_position_becomes_a_sample() {
        let (_folder, tables) = small_tables(Rules::STANDARD);
        let rng = &mut Rng::with_seed(1);
        let tested: Position = ".../.W./..B/.....B/.B./WW./... w 0 0 0".parse().unwrap();
        let other: Position = "W../.../..B/.....B/.B./WW./... w 0 0 0".parse().unwrap();
        let network = Weights::random(rng).network(Encoding::of(tables.rules().variant));
        let mut samples_of = |position: Position| {
            let images = Symmetry::ALL.map(|symmetry| position.transformed(symmetry).into());
            label(images.to_vec(), &tables, &network, rng)
                .unwrap()
                .0
                .len()
        };
        assert_eq!([samples_of(tested), samples_of(other)], [0, 16]);
    }
}
