//! Running the network on a position.

use merels_rules::{Morris, Symmetry};

use super::encoding::{Encoding, SLOTS};
use super::layer::{Kernel, Layer, Scalar};
use super::{CEILING, NARROW, Network, ONE, ROW_STEP, Row, WIDE, inputs, upright};

/// So many sums stay in registers while rows are added to them.
const TILE: usize = 64;

/// The log-odds of a win and of a loss, each against a draw, with [`ONE`] for 1.0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// For a win by the side to move.
    pub win: i32,
    /// For its loss.
    pub loss: i32,
}

impl Odds {
    /// 100 times the log-odds of the expected result, with a draw as half a win.
    #[inline]
    pub fn score(self) -> i32 {
        const LN_2: i32 = 89;
        (softplus(self.win + LN_2) - softplus(self.loss + LN_2)) * 100 / ONE
    }

    /// Twice the log-odds of a draw against the likelier other result, if they favour it.
    #[inline]
    pub fn calm(self) -> i32 {
        (-2 * self.win.max(self.loss) / ONE).max(0)
    }
}

/// ln(1 + eˣ), with [`ONE`] for 1.0.
#[inline]
fn softplus(x: i32) -> i32 {
    /// The excess over max(x, 0) at each half of a unit from 0.
    const EXCESS: [i32; 14] = [89, 61, 40, 26, 16, 10, 6, 4, 2, 1, 1, 1, 0, 0];
    const STEP: i32 = ONE / 2;
    let distance = x.abs().min(12 * STEP);
    let (index, rest) = ((distance / STEP) as usize, distance % STEP);
    x.max(0) + (EXCESS[index] * (STEP - rest) + EXCESS[index + 1] * rest) / STEP
}

impl Network {
    /// The odds for the side to move. The rules must be the network's, and the game not over.
    pub fn odds(&self, position: &impl Morris) -> Odds {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.run(
                #[inline(always)]
                || self.odds_with(avx2, position),
            );
        }
        #[cfg(target_arch = "wasm32")]
        if let Some(simd128) = super::simd128::Simd128::IF_ENABLED {
            return simd128.run(
                #[inline(always)]
                || self.odds_with(simd128, position),
            );
        }
        self.odds_with(Scalar, position)
    }

    #[inline(always)]
    fn odds_with(&self, kernel: impl Kernel, position: &impl Morris) -> Odds {
        let encoding = Encoding::of(position.rules().variant);
        debug_assert_eq!(encoding.variant, self.encoding.variant);
        let symmetry = match self.upright {
            true => upright(position),
            false => Symmetry::IDENTITY,
        };
        let first = first_layer(&self.rows, &inputs(position, symmetry), encoding.slots);
        let head = &self.heads[encoding.head(position)];
        let third = activate(kernel, &head.third, &activate(kernel, &head.second, &first));
        let mut outputs = [0_i32; 2];
        for (output, weights) in outputs.iter_mut().zip(&head.outputs) {
            for unit in 0..NARROW {
                *output = output.wrapping_add(i32::from(third[unit]) * i32::from(weights[unit]));
            }
        }
        Odds {
            win: outputs[0] / ONE,
            loss: outputs[1] / ONE,
        }
    }
}

#[inline(always)]
fn first_layer(rows: &[Row], inputs: &[u16; SLOTS], slots: usize) -> [i16; WIDE] {
    let mut chosen = [&rows[0]; SLOTS];
    for (row, &input) in chosen.iter_mut().zip(inputs) {
        *row = &rows[usize::from(input)];
    }
    let mut activations = [0; WIDE];
    for (tile, activations) in activations.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
        let mut sums = [0_i16; TILE];
        for four in &chosen.as_chunks::<4>().0[..slots.div_ceil(4)] {
            let part = |row: usize| &four[row].0.as_chunks::<TILE>().0[tile];
            let (a, b, c, d) = (part(0), part(1), part(2), part(3));
            for unit in 0..TILE {
                // Four weights fit a byte; wrapping only keeps checks out of test builds.
                let sum =
                    (a[unit].wrapping_add(b[unit])).wrapping_add(c[unit].wrapping_add(d[unit]));
                sums[unit] = sums[unit].wrapping_add(sum.into());
            }
        }
        for unit in 0..TILE {
            activations[unit] = sums[unit].wrapping_mul(ROW_STEP.into()).clamp(0, CEILING);
        }
    }
    activations
}

#[inline(always)]
fn activate<const N: usize>(
    kernel: impl Kernel,
    layer: &Layer<N>,
    inputs: &[i16; N],
) -> [i16; NARROW] {
    let sums = kernel.multiply(inputs, &layer.pairs[..N / 2]);
    let mut activations = [0; NARROW];
    for unit in 0..NARROW {
        let sum = (sums[unit] >> ONE.ilog2()) + i32::from(layer.biases[unit]);
        activations[unit] = sum.clamp(0, CEILING.into()) as i16;
    }
    activations
}

#[cfg(test)]
mod tests {
    use merels_rules::{Rules, Variant, VariantPosition};

    use super::*;
    use crate::data::Reader;
    use crate::random::Random;

    #[test]
    fn vectors_and_sums_in_bytes_give_the_integers_of_a_plain_run() {
        for variant in [Variant::Standard, Variant::Lasker, Variant::Twelve] {
            let start = VariantPosition::start(Rules::of(variant));
            let mut random = Random::for_position(crate::Seed::new(1), &start);
            // Any weights will do, and these leave about half of the units at zero.
            let weight = |_| (random.below(41) as u8).wrapping_sub(20);
            let bytes: Vec<u8> = (0..2_000_000).map(weight).collect();
            let network = Network::read(Encoding::of(variant), true, &mut Reader(&bytes)).unwrap();
            let mut scores = std::collections::HashSet::new();
            for _ in 0..40 {
                let mut position = start;
                while position.outcome().is_none() {
                    let odds = network.odds(&position);
                    assert_eq!(odds, network.odds_with(Scalar, &position), "{position:?}");
                    let (on, slots) = (
                        inputs(&position, Symmetry::IDENTITY),
                        network.encoding.slots,
                    );
                    let plain = |unit: usize| {
                        let weight = |&input: &u16| {
                            bytes[WIDE * usize::from(input) + unit] as i8 / ROW_STEP * ROW_STEP
                        };
                        let sum: i16 = on[..slots].iter().map(weight).map(i16::from).sum();
                        sum.clamp(0, CEILING)
                    };
                    assert_eq!(
                        first_layer(&network.rows, &on, slots),
                        std::array::from_fn(plain)
                    );
                    scores.insert((odds.win, odds.loss));
                    let moves = position.legal_moves();
                    position =
                        position.play_unchecked(moves[random.below(moves.len() as u32) as usize]);
                }
            }
            assert!(scores.len() > 100, "{variant:?}");
        }
    }

    #[test]
    fn the_score_is_the_log_odds_of_the_expected_result() {
        for (win, loss) in [
            (0, 0),
            (-900, -900),
            (0, -2000),
            (300, -100),
            (-50, 700),
            (-200, -600),
        ] {
            let [w, l] = [win, loss].map(|odds| (f64::from(odds) / f64::from(ONE)).exp());
            let exact = 100.0 * ((w + 0.5) / (l + 0.5)).ln();
            assert!(
                (f64::from(Odds { win, loss }.score()) - exact).abs() < 2.5,
                "{win} {loss}"
            );
        }
    }
}
