//! Samples forward and backward through the network.
//!
//! Written out by hand because nearly all inputs and activations are zero, and skipping them is
//! most of the speed; a tensor library would multiply them all.

use bytemuck::{cast, cast_ref};
use merels_engine::training::{CEILING, MOST_INPUTS, NARROW, ONE, SLOTS, WIDE};
use wide::f32x16;

use crate::weights::{Head, Narrow, Weights, Wide};

const TOP: f32 = CEILING as f32 / ONE as f32;
/// The price of each unit of activation in the first layer. The engine skips the zeros.
const SPARSITY: f32 = 1.5e-4;

/// So many samples are added to the first layer's rows at once.
const CHUNK: usize = 2048;
/// So many vectors of each of those samples' errors fit in the cache together.
const TILE: usize = 4;

/// The first layer's errors for each sample of a chunk, a tile at a time.
type Errors = [[[f32x16; TILE]; CHUNK]; WIDE / 16 / TILE];

/// What the network sees of a position, its value as a class, and how much it counts.
pub struct Example {
    pub inputs: [u16; SLOTS],
    pub head: usize,
    pub class: usize,
    pub weight: f32,
}

/// The chances of a loss, a draw and a win, from the log-odds of a win and of a loss.
pub fn probabilities(win: f32, loss: f32) -> [f32; 3] {
    let odds = [loss.min(40.0).exp(), 1.0, win.min(40.0).exp()];
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

/// Adds the gradient of the examples' weighted cross-entropy, and returns that entropy.
///
/// The first layer runs on `rows`, its weights as they will be shipped, so that training allows
/// for their rounding. The game uses so many `slots`.
pub fn accumulate(
    weights: &Weights,
    rows: &[[i8; WIDE]],
    gradients: &mut Weights,
    examples: &[Example],
    slots: usize,
) -> f32 {
    let mut entropy = 0.0;
    let mut errors: Box<Errors> = bytemuck::zeroed_box();
    let turned: Vec<_> = weights.heads.iter().map(by_second_unit).collect();
    for chunk in examples.chunks(CHUNK) {
        for (number, example) in chunk.iter().enumerate() {
            let (inputs, head) = (&example.inputs[..slots], example.head);
            let mut values = first_layer(rows, inputs);
            entropy += through_head(
                (&weights.heads[head], &turned[head]),
                &mut gradients.heads[head],
                &mut values,
                example,
            );
            for (errors, tile) in errors.iter_mut().zip(values.as_chunks().0) {
                errors[number] = *tile;
            }
        }
        add_to_rows(&mut gradients.rows, chunk, slots, &errors);
    }
    entropy
}

/// Adds each example's `errors` to the rows of its inputs, reading and writing each row once.
fn add_to_rows(
    rows: &mut [Wide; MOST_INPUTS],
    examples: &[Example],
    slots: usize,
    errors: &Errors,
) {
    // A counting sort of the examples by input. Each end moves up from its row's start.
    let mut ends = [0_u32; MOST_INPUTS + 1];
    for example in examples {
        for &input in &example.inputs[..slots] {
            ends[usize::from(input) + 1] += 1;
        }
    }
    for input in 0..MOST_INPUTS {
        ends[input + 1] += ends[input];
    }
    let mut users = vec![0_u16; examples.len() * slots];
    for (number, example) in (0..).zip(examples) {
        for &input in &example.inputs[..slots] {
            let end = &mut ends[usize::from(input)];
            users[*end as usize] = number;
            *end += 1;
        }
    }
    for (tile, errors) in errors.iter().enumerate() {
        let mut start = 0;
        for (row, &end) in rows.iter_mut().zip(&ends) {
            let mut sums = [f32x16::ZERO; TILE];
            for &user in &users[std::mem::replace(&mut start, end as usize)..end as usize] {
                add_scaled(&mut sums, 1.0, &errors[usize::from(user) % CHUNK]);
            }
            add_scaled(&mut row.as_chunks_mut().0[tile], 1.0, &sums);
        }
    }
}

fn first_layer(rows: &[[i8; WIDE]], inputs: &[u16]) -> Wide {
    let mut sums = [0_i16; WIDE];
    for &input in inputs {
        for (sum, &weight) in sums.iter_mut().zip(&rows[usize::from(input)]) {
            *sum = sum.wrapping_add(weight.into());
        }
    }
    let mut activations = [0.0; WIDE];
    for (activation, sum) in activations.iter_mut().zip(sums) {
        *activation = f32::from(sum.clamp(0, CEILING)) / ONE as f32;
    }
    cast(activations)
}

/// The second layer's weights with a row for each of its own units, for the way back.
fn by_second_unit(head: &Head) -> [Wide; NARROW] {
    std::array::from_fn(|unit| cast(head.second.each_ref().map(|weights| units(weights)[unit])))
}

/// Runs `head` forward and backward, and replaces the first layer's `values` by their errors.
fn through_head(
    (head, turned): (&Head, &[Wide; NARROW]),
    gradients: &mut Head,
    values: &mut Wide,
    example: &Example,
) -> f32 {
    let first: &[f32; WIDE] = cast_ref(values);
    let (mut busy, mut count) = ([0; WIDE], 0);
    for (unit, &activation) in first.iter().enumerate() {
        busy[count % WIDE] = unit as u16;
        count += usize::from(activation > 0.0);
    }
    let busy = || busy[..count].iter().map(|&unit| usize::from(unit) % WIDE);
    let second = activate(
        head.second_biases,
        busy().map(|unit| (first[unit], &head.second[unit])),
    );
    let third = activate(
        head.third_biases,
        units(&second).iter().copied().zip(&head.third),
    );
    let probabilities = probabilities(dot(&third, &head.outputs[0]), dot(&third, &head.outputs[1]));

    let mut third_errors = Narrow::default();
    for (output, class) in [2, 0].into_iter().enumerate() {
        let error = example.weight * (probabilities[class] - f32::from(example.class == class));
        add_scaled(&mut gradients.outputs[output], error, &third);
        add_scaled(&mut third_errors, error, &head.outputs[output]);
    }
    let third_errors = passed(third_errors, &third);
    add_scaled(&mut gradients.third_biases, 1.0, &third_errors);
    let mut second_errors = [0.0; NARROW];
    for (unit, error) in second_errors.iter_mut().enumerate() {
        add_scaled(
            &mut gradients.third[unit],
            units(&second)[unit],
            &third_errors,
        );
        *error = dot(&head.third[unit], &third_errors);
    }
    let second_errors = passed(cast(second_errors), &second);
    add_scaled(&mut gradients.second_biases, 1.0, &second_errors);
    for unit in busy() {
        add_scaled(&mut gradients.second[unit], first[unit], &second_errors);
    }
    let mut errors = [f32x16::splat(example.weight * SPARSITY); _];
    let mut live = (0..NARROW).fold(0_u32, |live, unit| {
        live | u32::from(units(&second_errors)[unit] != 0.0) << unit
    });
    while live != 0 {
        let unit = live.trailing_zeros() as usize;
        add_scaled(&mut errors, units(&second_errors)[unit], &turned[unit]);
        live &= live - 1;
    }
    *values = passed(errors, values);
    -example.weight * probabilities[example.class].max(1e-9).ln()
}

#[inline(always)]
fn activate<'a>(mut sums: Narrow, inputs: impl Iterator<Item = (f32, &'a Narrow)>) -> Narrow {
    for (activation, weights) in inputs {
        add_scaled(&mut sums, activation, weights);
    }
    sums.map(|sums| sums.fast_max(f32x16::ZERO).fast_min(TOP.into()))
}

/// An error passes back only through a unit that is not cut off.
#[inline(always)]
fn passed<const N: usize>(mut errors: [f32x16; N], activations: &[f32x16; N]) -> [f32x16; N] {
    for (errors, activations) in errors.iter_mut().zip(activations) {
        *errors &= activations.simd_gt(f32x16::ZERO) & activations.simd_lt(f32x16::splat(TOP));
    }
    errors
}

#[inline(always)]
fn units(values: &Narrow) -> &[f32; NARROW] {
    cast_ref(values)
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32x16; N], scale: f32, values: &[f32x16; N]) {
    for (sums, values) in sums.iter_mut().zip(values) {
        *sums = values.mul_add(scale.into(), *sums);
    }
}

#[inline(always)]
fn dot(a: &Narrow, b: &Narrow) -> f32 {
    a.iter()
        .zip(b)
        .fold(f32x16::ZERO, |sum, (a, b)| a.mul_add(*b, sum))
        .reduce_add()
}
