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
mod orientation;
#[cfg(target_arch = "wasm32")]
mod simd128;

pub use self::encoding::{Encoding, placed};
#[cfg(feature = "training")]
pub use self::encoding::{MOST_HEADS, MOST_INPUTS, SLOTS};
pub use self::evaluator::Odds;
pub use self::inputs::inputs;
use self::layer::Layer;
pub use self::orientation::upright;
use crate::data::Reader;

/// The width of the first layer.
pub const WIDE: usize = 256;
/// The width of the second and third.
pub const NARROW: usize = 32;
/// The integer that stands for 1.0 in weights, biases and activations.
pub const ONE: i32 = 128;
/// Activations are cut off at 0 and here.
pub const CEILING: i16 = 511;

/// The first layer's weights are multiples of this. That makes the file a quarter smaller, and lets
/// four of them be added in a byte.
pub const ROW_STEP: i8 = 4;

/// An input's weights, in steps.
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
    /// Whether it was trained on [`upright`] positions alone.
    upright: bool,
    /// One for each input, and one of zeros for the slots that are not used.
    rows: Vec<Row>,
    heads: Vec<Head>,
    #[cfg(target_arch = "x86_64")]
    avx2: Option<avx2::Avx2>,
}

impl Network {
    /// Reads one signed byte a weight: each input's row, then for each head its two narrow layers
    /// (a row for each input, then the biases) and a row for each output.
    pub fn read(
        encoding: &'static Encoding,
        upright: bool,
        reader: &mut Reader,
    ) -> Option<Network> {
        let row = |_| Some(Row(reader.signed()?.map(|weight| weight / ROW_STEP)));
        let rows = (0..encoding.inputs())
            .map(row)
            .chain([Some(Row([0; WIDE]))]);
        let rows = rows.collect::<Option<_>>()?;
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
            upright,
            rows,
            heads: (0..encoding.heads()).map(head).collect::<Option<_>>()?,
            #[cfg(target_arch = "x86_64")]
            avx2: avx2::Avx2::detect(),
        })
    }
}
