//! Samples forward and backward through the network.
//!
//! Written out by hand because nearly all inputs and activations are zero, and skipping them is
//! most of the speed; a tensor library would multiply them all.

use bytemuck::{cast, cast_mut, cast_ref};
use merels_engine::training::{CEILING, MOST_INPUTS, NARROW, ONE, SLOTS, WIDE};
use wide::f32x16;

use crate::weights::{Head, Narrow, Weights, Wide};

const TOP: f32 = CEILING as f32 / ONE as f32;
/// The price of each unit of activation in the first layer. The engine skips the zeros.
const SPARSITY: f32 = 1.5e-4;

/// So many samples' errors fit in the cache beside the rows that they are added to.
const CHUNK: usize = 256;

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
    let mut errors: Vec<Wide> = vec![bytemuck::Zeroable::zeroed(); CHUNK];
    for chunk in examples.chunks(CHUNK) {
        let inputs: Vec<_> = chunk
            .iter()
            .map(|example| &example.inputs[..slots])
            .collect();
        for (inputs, activations) in inputs.iter().zip(&mut errors) {
            first_layer(rows, inputs, cast_mut(activations));
        }
        for (example, values) in chunk.iter().zip(&mut errors) {
            entropy += through_head(
                &weights.heads[example.head],
                &mut gradients.heads[example.head],
                cast_mut(values),
                example,
            );
        }
        add_to_rows(&mut gradients.rows, &inputs, &errors);
    }
    entropy
}

/// Adds each example's `errors` to the rows of its `inputs`, reading and writing each row once.
fn add_to_rows(rows: &mut [Wide; MOST_INPUTS], inputs: &[&[u16]], errors: &[Wide]) {
    let mut users = vec![[0_u64; CHUNK / 64]; MOST_INPUTS];
    for (example, inputs) in inputs.iter().enumerate() {
        for &input in *inputs {
            users[usize::from(input)][example / 64] |= 1 << (example % 64);
        }
    }
    for (row, users) in rows
        .iter_mut()
        .zip(users)
        .filter(|(_, users)| *users != [0; CHUNK / 64])
    {
        let mut sums = *row;
        for (mut users, errors) in users.into_iter().zip(errors.chunks(64)) {
            while users != 0 {
                add_scaled(&mut sums, 1.0, &errors[users.trailing_zeros() as usize]);
                users &= users - 1;
            }
        }
        *row = sums;
    }
}

fn first_layer(rows: &[[i8; WIDE]], inputs: &[u16], activations: &mut [f32; WIDE]) {
    let mut sums = [0_i16; WIDE];
    for &input in inputs {
        for (sum, &weight) in sums.iter_mut().zip(&rows[usize::from(input)]) {
            *sum = sum.wrapping_add(weight.into());
        }
    }
    for (activation, sum) in activations.iter_mut().zip(sums) {
        *activation = f32::from(sum.clamp(0, CEILING)) / ONE as f32;
    }
}

/// Runs `head` forward and backward, and replaces the `first` layer's activations by their errors.
fn through_head(
    head: &Head,
    gradients: &mut Head,
    first: &mut [f32; WIDE],
    example: &Example,
) -> f32 {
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
    let third_errors = passed(units(&third_errors), &third);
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
    let second_errors = passed(&second_errors, &second);
    add_scaled(&mut gradients.second_biases, 1.0, &second_errors);
    for unit in busy() {
        add_scaled(&mut gradients.second[unit], first[unit], &second_errors);
        let error = dot(&head.second[unit], &second_errors) + example.weight * SPARSITY;
        first[unit] = if first[unit] < TOP { error } else { 0.0 };
    }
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
fn passed(errors: &[f32; NARROW], activations: &Narrow) -> Narrow {
    let mut errors = *errors;
    for (error, &activation) in errors.iter_mut().zip(units(activations)) {
        *error *= f32::from((activation > 0.0) & (activation < TOP));
    }
    cast(errors)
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
