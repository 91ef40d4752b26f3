//! The network in floating point, laid out as the engine reads it.

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use fastrand::Rng;
use merels_engine::training::{
    Encoding, MOST_HEADS, MOST_INPUTS, NARROW, Network, ONE, ROW_STEP, Reader, WIDE,
};
use wide::f32x16;

/// A number for each unit of a layer.
pub type Wide = [f32x16; WIDE / 16];
pub type Narrow = [f32x16; NARROW / 16];

/// The largest weight that a signed byte holds at every step.
pub const LIMIT: f32 = 124.0 / ONE as f32;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    pub second: [Narrow; WIDE],
    pub second_biases: Narrow,
    pub third: [Narrow; NARROW],
    pub third_biases: Narrow,
    pub outputs: [Narrow; 2],
}

/// One number for each weight: the weights themselves, their gradients, or averages of those.
/// There is room for the largest game, and the others use the first rows and heads.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    pub rows: [Wide; MOST_INPUTS],
    pub heads: [Head; MOST_HEADS],
}

impl Weights {
    pub fn zero() -> Box<Weights> {
        bytemuck::zeroed_box()
    }

    /// Small random weights. The heads start alike, so that they ask the same of the first layer.
    pub fn random(rng: &mut Rng) -> Box<Weights> {
        let mut weights = Weights::zero();
        let mut fill =
            |values: &mut [f32], spread: f32| values.fill_with(|| spread * (2.0 * rng.f32() - 1.0));
        fill(cast_slice_mut(&mut weights.rows), 0.05);
        let head = &mut weights.heads[0];
        fill(cast_slice_mut(&mut head.second), 0.15);
        fill(cast_slice_mut(&mut head.third), 0.4);
        fill(cast_slice_mut(&mut head.outputs), 0.4);
        head.second_biases.fill(0.1.into());
        head.third_biases.fill(0.1.into());
        let head = *head;
        weights.heads.fill(head);
        weights
    }

    pub fn flat(&self) -> &[f32] {
        cast_slice(std::slice::from_ref(self))
    }

    pub fn flat_mut(&mut self) -> &mut [f32] {
        cast_slice_mut(std::slice::from_mut(self))
    }

    /// The weights as they are shipped.
    pub fn bytes(&self, encoding: &Encoding) -> Vec<u8> {
        let rows = (cast_slice(&self.rows[..encoding.inputs()]), ROW_STEP);
        let heads = (cast_slice(&self.heads[..encoding.heads()]), 1);
        let bytes = |(weights, step): (&[f32], i8)| -> Vec<u8> {
            let byte = |&weight| quantise(weight, step).cast_unsigned();
            weights.iter().map(byte).collect()
        };
        [rows, heads].map(bytes).concat()
    }

    /// The network as the engine runs it.
    pub fn network(&self, encoding: &'static Encoding) -> Network {
        Network::read(encoding, true, &mut Reader(&self.bytes(encoding)))
            .expect("the trainer and the engine share one layout")
    }
}

/// The nearest multiple of `step` to a weight within [`LIMIT`].
#[inline]
pub fn quantise(weight: f32, step: i8) -> i8 {
    // Adding 1.5 × 2²³ leaves the rounded number in the low bits. Unlike `as`, it vectorises.
    ((weight * (ONE as f32 / f32::from(step)) + 12_582_912.0).to_bits() as i8).wrapping_mul(step)
}
