//! Running the network on one position after another, redoing only what the moves changed.

use merels_rules::{BySide, Morris};

use super::encoding::{Encoding, SLOTS};
use super::inputs::Inputs;
use super::layer::{Kernel, Layer, Scalar};
use super::{CEILING, NARROW, Network, ONE, Row, WIDE};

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

/// The first layer's sums for the position that was judged last.
#[derive(Clone)]
struct Accumulator {
    inputs: Inputs,
    sums: [i16; WIDE],
}

impl Accumulator {
    fn new(network: &Network) -> Accumulator {
        let inputs = Inputs::blank(network.encoding);
        let sum = |unit| {
            (inputs.active[..network.encoding.slots].iter())
                .map(move |&input| i16::from(network.rows[usize::from(input)].0[unit]))
                .sum()
        };
        Accumulator {
            inputs,
            sums: std::array::from_fn(sum),
        }
    }

    #[inline(always)]
    fn change_to(&mut self, rows: &[Row], encoding: &Encoding, position: &impl Morris) {
        let inputs = self.inputs.changed_to(position);
        let mut swaps = [(&rows[0], &rows[0]); SLOTS];
        let mut count = 0;
        for slot in inputs.slots_that_differ(&self.inputs, encoding) {
            let row = |inputs: &Inputs| &rows[usize::from(inputs.active[slot])];
            swaps[count] = (row(&self.inputs), row(&inputs));
            count += 1;
        }
        for (tile, sums) in self.sums.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let mut held = *sums;
            for (off, on) in &swaps[..count] {
                let (off, on) = (
                    &off.0.as_chunks::<TILE>().0[tile],
                    &on.0.as_chunks::<TILE>().0[tile],
                );
                for unit in 0..TILE {
                    // So few bytes cannot overflow; wrapping only keeps checks out of test builds.
                    held[unit] = held[unit]
                        .wrapping_add(on[unit].into())
                        .wrapping_sub(off[unit].into());
                }
            }
            *sums = held;
        }
        self.inputs = inputs;
    }
}

/// Judges positions. It is quickest when each is a move or two from the last with that side to move.
pub struct Evaluator<'a> {
    network: &'a Network,
    accumulators: BySide<Accumulator>,
    #[cfg(target_arch = "x86_64")]
    avx2: Option<super::avx2::Avx2>,
}

impl<'a> Evaluator<'a> {
    /// Uses the best vector instructions that this processor has.
    pub fn new(network: &'a Network) -> Evaluator<'a> {
        let start = Accumulator::new(network);
        Evaluator {
            network,
            accumulators: BySide {
                white: start.clone(),
                black: start,
            },
            #[cfg(target_arch = "x86_64")]
            avx2: super::avx2::Avx2::detect(),
        }
    }

    /// The odds for the side to move. The rules must be the network's, and the game not over.
    pub fn odds(&mut self, position: &impl Morris) -> Odds {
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
    fn odds_with(&mut self, kernel: impl Kernel, position: &impl Morris) -> Odds {
        // Taken from the position, it is a constant in the standard game's type.
        let encoding = Encoding::of(position.rules().variant);
        debug_assert_eq!(encoding.variant, self.network.encoding.variant);
        let accumulator = &mut self.accumulators[position.turn()];
        accumulator.change_to(&self.network.rows, encoding, position);
        let head = &self.network.heads[encoding.head(position)];
        let mut first = accumulator.sums;
        for sum in &mut first {
            *sum = (*sum).clamp(0, CEILING);
        }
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
    fn updating_with_vectors_gives_the_integers_of_a_fresh_scalar_run() {
        for variant in [Variant::Standard, Variant::Lasker, Variant::Twelve] {
            let start = VariantPosition::start(Rules::of(variant));
            let mut random = Random::for_position(crate::Seed::new(1), &start);
            // Any weights will do, and these leave about half of the units at zero.
            let weight = |_| (random.below(41) as u8).wrapping_sub(20);
            let bytes: Vec<u8> = (0..2_000_000).map(weight).collect();
            let network = Network::read(Encoding::of(variant), &mut Reader(&bytes)).unwrap();
            let mut running = Evaluator::new(&network);
            let mut scores = std::collections::HashSet::new();
            for _ in 0..40 {
                let mut position = start;
                while position.outcome().is_none() {
                    let odds = running.odds(&position);
                    let fresh = Evaluator::new(&network).odds_with(Scalar, &position);
                    assert_eq!(odds, fresh, "{position:?}");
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
