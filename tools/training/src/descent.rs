//! Fitting the weights to samples with AdamW.

use fastrand::Rng;
use merels_engine::training::{Encoding, ROW_STEP, WIDE, inputs, upright};
use merels_rules::{Rules, Symmetry};

use crate::gradient::{Example, accumulate};
use crate::sample::Sample;
use crate::weights::{LIMIT, Weights, quantise};

/// A batch is always cut in so many parts, a thread each, so that any machine adds up alike.
const PARTS: usize = 2;
const PART_SIZE: usize = 8192;
pub const BATCH_SIZE: usize = PARTS * PART_SIZE;

const PEAK_RATE: f32 = 2.5e-3;
const WARM_UP_STEPS: f32 = 100.0;
const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.99;
const DECAY: f32 = 0.15;

/// Takes `steps` steps on batches drawn from `samples`, each turned upright, at a
/// rate that falls to zero. Returns the mean cross-entropy of the last tenth.
pub fn fit(
    weights: &mut Weights,
    encoding: &Encoding,
    samples: &[Sample],
    steps: usize,
    rng: &mut Rng,
) -> f32 {
    let (mut means, mut squares) = (Weights::zero(), Weights::zero());
    let mut gradients: [_; PARTS] = std::array::from_fn(|_| Weights::zero());
    let mut rows = vec![[0; WIDE]; weights.rows.len()];
    round_rows(rows.as_flattened_mut(), weights.flat());

    let mut entropies = Vec::with_capacity(steps);
    for step in 0..steps {
        let network = (&*weights, &rows[..]);
        entropies.push(std::thread::scope(|scope| {
            let parts = gradients.each_mut().map(|gradients| {
                let rng = rng.fork();
                scope.spawn(move || run_part(network, encoding, gradients, samples, rng))
            });
            parts
                .map(|part| part.join().expect("no part panics"))
                .iter()
                .sum::<f32>()
                / PARTS as f32
        }));
        let rate =
            PEAK_RATE * ((step + 1) as f32 / WARM_UP_STEPS).min(1.0 - step as f32 / steps as f32);
        let [a, b] = &mut gradients;
        update_in_parts(
            [weights, a, b, &mut means, &mut squares],
            rows.as_flattened_mut(),
            rate,
        );
    }
    let last = &entropies[steps * 9 / 10..];
    last.iter().sum::<f32>() / last.len() as f32
}

/// The first layer as it will be shipped.
fn round_rows(rows: &mut [i8], weights: &[f32]) {
    for (byte, &weight) in rows.iter_mut().zip(weights) {
        *byte = quantise(weight, ROW_STEP);
    }
}

fn run_part(
    (weights, rows): (&Weights, &[[i8; WIDE]]),
    encoding: &Encoding,
    gradients: &mut Weights,
    samples: &[Sample],
    mut rng: Rng,
) -> f32 {
    // Drawn in a loop of their own, the reads from memory overlap.
    let part: Vec<Sample> = (0..PART_SIZE)
        .map(|_| samples[rng.usize(..samples.len())])
        .collect();
    let example = |sample: Sample| {
        // Where several images are upright, the engine may meet any.
        let symmetry = Symmetry::ALL[rng.usize(..16)];
        let position = sample.position(Rules::of(encoding.variant), symmetry);
        Example {
            inputs: inputs(&position, upright(&position)),
            head: encoding.head(&position),
            class: sample.class(),
            weight: sample.weight(),
        }
    };
    let mut examples: Vec<Example> = part.into_iter().map(example).collect();
    // One head at a time stays in the cache.
    examples.sort_by_cached_key(|example| example.head);
    let total_weight: f32 = examples.iter().map(|example| example.weight).sum();
    accumulate(weights, rows, gradients, &examples, encoding.slots) / total_weight
}

/// Runs [`update`] on the weights, their two gradients and their two averages, and rounds the `rows`.
fn update_in_parts(all: [&mut Weights; 5], mut rows: &mut [i8], rate: f32) {
    let length = all[0].flat().len().div_ceil(PARTS);
    let mut parts = all.map(|numbers| numbers.flat_mut().chunks_mut(length));
    std::thread::scope(|scope| {
        while let [Some(weights), Some(a), Some(b), Some(means), Some(squares)] =
            parts.each_mut().map(Iterator::next)
        {
            let rows = rows.split_off_mut(..length.min(rows.len()));
            scope.spawn(move || {
                update(weights, [a, b], [means, squares], rate);
                round_rows(rows.unwrap_or_default(), weights);
            });
        }
    });
}

/// Moves the weights against the gradients, and clears those.
fn update(
    weights: &mut [f32],
    [a, b]: [&mut [f32]; PARTS],
    [means, squares]: [&mut [f32]; 2],
    rate: f32,
) {
    let (gradients, averages) = (a.iter_mut().zip(b), means.iter_mut().zip(squares));
    for ((weight, (a, b)), (mean, square)) in weights.iter_mut().zip(gradients).zip(averages) {
        // The small addend keeps the averages of unused weights clear of slow subnormal numbers.
        let gradient = std::mem::take(a) + std::mem::take(b) + 1e-12;
        *mean += (1.0 - MOMENTUM) * (gradient - *mean);
        *square += (1.0 - SQUARE_MOMENTUM) * (gradient * gradient - *square);
        let step = *mean / (square.sqrt() + 1e-4) + DECAY * *weight;
        *weight = (*weight - rate * step).clamp(-LIMIT, LIMIT);
    }
}
