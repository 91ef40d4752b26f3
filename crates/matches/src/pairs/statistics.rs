//! What a number of paired games says about two players.

use std::str::FromStr;

/// The scores of a pair: 0, ½, 1, 1½ or 2 points, as a share of the two games.
const SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
/// Standard deviations that cover 95%.
const Z: f64 = 1.959_964;

/// How many pairs of games ended with each score. The two games of a pair share an opening, so
/// it is the pairs that are independent.
#[derive(Clone, Copy, Default)]
pub struct PairCounts(pub [u32; 5]);

impl PairCounts {
    fn count(self) -> f64 {
        self.0.into_iter().map(f64::from).sum()
    }

    fn mean_of(self, figure: impl Fn(f64) -> f64) -> f64 {
        let terms = self
            .0
            .into_iter()
            .zip(SHARES)
            .map(|(pairs, share)| f64::from(pairs) * figure(share));
        terms.sum::<f64>() / self.count()
    }

    pub fn score(self) -> f64 {
        self.mean_of(|share| share)
    }

    /// The 95% interval of the score: Wilson's, for as many coin tosses as would have the
    /// variance that was seen. Unlike the plain one it stays within 0 and 1, and is never empty.
    pub fn interval(self) -> [f64; 2] {
        let score = self.score();
        let (variance, coin) = (
            self.mean_of(|share| (share - score).powi(2)),
            score * (1.0 - score),
        );
        let sample_size = self.count() * if variance > 0.0 { coin / variance } else { 1.0 };
        let pull = Z * Z / sample_size;
        let reach = (pull * (coin + pull / 4.0)).sqrt();
        [-reach, reach].map(|reach| ((score + pull / 2.0 + reach) / (1.0 + pull)).clamp(0.0, 1.0))
    }

    /// The log-likelihood of these pairs under the likeliest distribution that has the mean `score`,
    /// up to a constant.
    fn log_likelihood(self, score: f64) -> f64 {
        // A trace of each result keeps the equation solvable when one has not been seen.
        let weights = self.0.map(|pairs| f64::from(pairs).max(1e-3));
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            weights
                .into_iter()
                .zip(SHARES)
                .map(|(weight, share)| weight * term(share - score))
                .sum()
        };
        // That distribution is the seen one divided by 1 + tilt * (share - score).
        let (mut low, mut high) = (-1.0 / (1.0 - score), 1.0 / score);
        for _ in 0..50 {
            let tilt = f64::midpoint(low, high);
            if sum(&|gap| gap / (1.0 + tilt * gap)) > 0.0 {
                low = tilt;
            } else {
                high = tilt;
            }
        }
        -sum(&|gap| (f64::midpoint(low, high) * gap).ln_1p())
    }
}

/// The difference in rating at which `score` is expected.
pub fn elo(score: f64) -> f64 {
    // Rounding can leave the end of an interval a hair short of 0 or 1, where there is no bound.
    let score = (score * 1e9).round() / 1e9;
    400.0 * (score / (1.0 - score)).log10()
}

/// A sequential test of whether a player is ahead by `high` Elo points, or by only `low`.
#[derive(Clone, Copy)]
pub struct Sprt {
    pub low: f64,
    pub high: f64,
}

impl Sprt {
    /// ln(0.95 / 0.05): each wrong decision has a chance of 5%.
    pub const BOUND: f64 = 2.944_439;

    pub fn log_likelihood_ratio(self, pairs: PairCounts) -> f64 {
        let at = |elo: f64| pairs.log_likelihood(1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        at(self.high) - at(self.low)
    }

    /// Whether the test has passed, once it is decided.
    pub fn decision(self, pairs: PairCounts) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(pairs);
        (ratio.abs() >= Sprt::BOUND).then_some(ratio > 0.0)
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Sprt, &'static str> {
        let elo = |part: &str| {
            part.trim()
                .parse()
                .ok()
                .filter(|elo: &f64| elo.abs() <= 1000.0)
        };
        match text
            .split_once(',')
            .and_then(|(low, high)| elo(low).zip(elo(high)))
        {
            Some((low, high)) if low < high => Ok(Sprt { low, high }),
            _ => Err("give two Elo differences from -1000 to 1000, the lower first, as in 0,5"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_near(found: f64, expected: f64, within: f64) {
        assert!((found - expected).abs() < within, "{found}, not {expected}");
    }

    #[test]
    fn pairs_that_are_all_or_nothing_have_the_textbook_interval() {
        let [low, high] = PairCounts([2, 0, 0, 0, 8]).interval();
        assert_near(low, 0.4902, 1e-4);
        assert_near(high, 0.9433, 1e-4);
        assert_near(PairCounts([0, 0, 0, 0, 10]).interval()[0], 0.7225, 1e-4);
        assert_eq!(
            elo(PairCounts([0, 0, 0, 0, 50]).interval()[1]),
            f64::INFINITY
        );
        assert_near(elo(0.75), 190.85, 0.01);
    }

    #[test]
    fn they_also_have_the_ratio_of_a_coin() {
        let test = Sprt {
            low: 0.0,
            high: elo(0.6),
        };
        let expected = 700.0 * (0.6_f64 / 0.5).ln() + 300.0 * (0.4_f64 / 0.5).ln();
        assert_near(
            test.log_likelihood_ratio(PairCounts([300, 0, 0, 0, 700])),
            expected,
            0.01,
        );
    }

    #[test]
    fn the_test_is_wrong_about_as_often_as_it_claims() {
        let (test, mut rng) = (
            Sprt {
                low: 0.0,
                high: 40.0,
            },
            fastrand::Rng::with_seed(1),
        );
        let mut passes_between_equals = || {
            let mut pairs = PairCounts::default();
            loop {
                pairs.0[rng.usize(0..3) + rng.usize(0..3)] += 1;
                if let Some(passed) = test.decision(pairs) {
                    return passed;
                }
            }
        };
        let passed = (0..300).filter(|_| passes_between_equals()).count();
        assert!((4..=24).contains(&passed), "{passed} of 300");
    }
}
