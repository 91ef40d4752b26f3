//! The trained evaluation: a small network in integers, the same on every processor.
//!
//! The inputs that are on each add a row of weights to a wide first layer. Two narrow layers and
//! two outputs follow: the log-odds of a win and of a loss, each against a draw.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod encoding;
mod evaluator;
mod inputs;
mod layer;
#[cfg(target_arch = "wasm32")]
mod simd128;

pub use self::encoding::{Encoding, placed};
#[cfg(feature = "training")]
pub use self::encoding::{MOST_HEADS, MOST_INPUTS, SLOTS};
pub use self::evaluator::{Evaluator, Odds};
#[cfg(feature = "training")]
pub use self::inputs::Inputs;
use self::layer::Layer;
use crate::data::Reader;

/// The width of the first layer.
pub const WIDE: usize = 256;
/// The width of the second and third.
pub const NARROW: usize = 32;
/// The integer that stands for 1.0 in weights, biases and activations.
pub const ONE: i32 = 128;
/// Activations are cut off at 0 and here.
pub const CEILING: i16 = 511;

#[repr(align(64))]
struct Row([i8; WIDE]);

struct Head {
    second: Layer<WIDE>,
    third: Layer<NARROW>,
    outputs: [[i8; NARROW]; 2],
}

/// The weights.
pub struct Network {
    /// Of the game that it judges.
    pub encoding: &'static Encoding,
    rows: Vec<Row>,
    heads: Vec<Head>,
}

impl Network {
    /// Reads one signed byte a weight: each input's row, then for each head its two narrow layers
    /// (a row for each input, then the biases) and a row for each output.
    pub fn read(encoding: &'static Encoding, reader: &mut Reader) -> Option<Network> {
        let rows = (0..encoding.inputs())
            .map(|_| reader.signed().map(Row))
            .collect::<Option<_>>()?;
        let head = |_| {
            let (second, third) = (Layer::read(reader)?, Layer::read(reader)?);
            Some(Head {
                second,
                third,
                outputs: [reader.signed()?, reader.signed()?],
            })
        };
        Some(Network {
            encoding,
            rows,
            heads: (0..encoding.heads()).map(head).collect::<Option<_>>()?,
        })
    }
}
