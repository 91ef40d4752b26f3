//! Glicko-2, as Mark Glickman describes it in "Example of the Glicko-2 system".

use std::f64::consts::PI;

use crate::{DAY, Millis};

const SCALE: f64 = 173.7178;
/// How fast volatility may change.
const TAU: f64 = 0.5;
const CONVERGENCE: f64 = 1e-6;
const PROVISIONAL_DEVIATION: f64 = 110.0;
/// Each game is a rating period of its own, and so is each such stretch without one.
const IDLE_PERIOD: Millis = 5 * DAY;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Rating {
    pub const NEW: Self = Self {
        value: 1500.0,
        deviation: 350.0,
        volatility: 0.06,
    };

    pub fn rounded(self) -> i64 {
        self.value.round() as i64
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_DEVIATION
    }

    /// Less certain after a time without games.
    pub fn after_idle(self, time: Millis) -> Self {
        let periods = time.max(0) as f64 / IDLE_PERIOD as f64;
        let grown = self
            .deviation
            .hypot(SCALE * self.volatility * periods.sqrt());
        Self {
            deviation: grown.min(Self::NEW.deviation),
            ..self
        }
    }

    /// After one period with at least one game: each an opponent and the score against them.
    pub fn after(self, games: &[(Self, f64)]) -> Self {
        let (mut information, mut surprise) = (0.0, 0.0);
        for &(opponent, score) in games {
            let weight = (1.0 + 3.0 * (opponent.deviation / SCALE / PI).powi(2)).powf(-0.5);
            let expected = 1.0 / (1.0 + (-weight * (self.value - opponent.value) / SCALE).exp());
            information += weight * weight * expected * (1.0 - expected);
            surprise += weight * (score - expected);
        }
        let volatility = self.next_volatility(surprise / information, 1.0 / information);
        let prior = (self.deviation / SCALE).hypot(volatility);
        let variance = 1.0 / (prior.powi(-2) + information);
        Self {
            value: self.value + SCALE * variance * surprise,
            deviation: (SCALE * variance.sqrt()).min(Self::NEW.deviation),
            volatility,
        }
    }

    /// The paper's step 5: the Illinois method, on the logarithm of the squared volatility.
    fn next_volatility(self, improvement: f64, variance: f64) -> f64 {
        let spread = (self.deviation / SCALE).powi(2) + variance;
        let excess = improvement.powi(2) - spread;
        let start = 2.0 * self.volatility.ln();
        let f = |x: f64| {
            x.exp() * (excess - x.exp()) / (2.0 * (spread + x.exp()).powi(2))
                - (x - start) / (TAU * TAU)
        };
        let mut b = if excess > 0.0 {
            excess.ln()
        } else {
            start - TAU
        };
        while excess <= 0.0 && f(b) < 0.0 {
            b -= TAU;
        }
        let (mut a, mut f_a, mut f_b) = (start, f(start), f(b));
        while (b - a).abs() > CONVERGENCE {
            let c = a + (a - b) * f_a / (f_b - f_a);
            let f_c = f(c);
            (a, f_a) = if f_c * f_b <= 0.0 {
                (b, f_b)
            } else {
                (a, f_a / 2.0)
            };
            (b, f_b) = (c, f_c);
        }
        (a / 2.0).exp()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(value: f64, deviation: f64) -> Rating {
        Rating {
            value,
            deviation,
            ..Rating::NEW
        }
    }

    /// The paper rounds at every step, which moves its last digit by one.
    #[test]
    fn glickmans_worked_example() {
        let after = rating(1500.0, 200.0).after(&[
            (rating(1400.0, 30.0), 1.0),
            (rating(1550.0, 100.0), 0.0),
            (rating(1700.0, 300.0), 0.0),
        ]);
        assert!((after.value - 1464.06).abs() < 0.01, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }

    #[test]
    fn a_great_upset_raises_volatility() {
        let after = rating(1000.0, 50.0).after(&[(rating(2600.0, 50.0), 1.0)]);
        assert!(after.volatility > 0.06 && after.value > 1010.0, "{after:?}");
    }

    #[test]
    fn games_settle_a_rating_and_years_away_unsettle_it() {
        let draw = |own: &Rating| Some(own.after(&[(rating(1500.0, 60.0), 0.5)]));
        let mut ratings = std::iter::successors(Some(Rating::NEW), draw);
        assert_eq!(ratings.position(|own| !own.is_provisional()), Some(10));
        let settled = rating(1500.0, 60.0);
        assert!(!settled.after_idle(100 * DAY).is_provisional());
        assert!(settled.after_idle(730 * DAY).is_provisional());
        assert_eq!(settled.after_idle(100_000 * DAY).deviation, 350.0);
    }
}
