//! What the tables say of a position.

use std::cmp::Ordering;
use std::fmt;

use merels_rules::QUIET_LIMIT;
pub use merels_rules::Value;

/// A value with its distance, written as `win 3`.
///
/// Better verdicts are greater: a quick win beats a slow one, and a slow loss a quick one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    value: Value,
    plies: u8,
}

impl Verdict {
    pub(crate) const DRAW: Verdict = Verdict::new(Value::Draw, 0);

    pub(crate) const fn new(value: Value, plies: u8) -> Verdict {
        Verdict { value, plies }
    }

    /// The result of perfect play.
    pub const fn value(self) -> Value {
        self.value
    }

    /// The moves up to and including the next removal or the blockade, the winner hurrying and
    /// the loser stalling.
    ///
    /// It is 0 for a draw, for a finished game, while men are in hand, and where the folder holds
    /// a table's values without its distances.
    pub const fn plies(self) -> u8 {
        self.plies
    }
}

impl Ord for Verdict {
    fn cmp(&self, other: &Verdict) -> Ordering {
        self.value.cmp(&other.value).then(match self.value {
            Value::Win => other.plies.cmp(&self.plies),
            Value::Draw | Value::Loss => self.plies.cmp(&other.plies),
        })
    }
}

impl PartialOrd for Verdict {
    fn partial_cmp(&self, other: &Verdict) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.value, self.plies)
    }
}

/// The rule by which a game without progress is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DrawRule {
    /// The rule of Merels: a draw after 40 moves without a man placed or taken.
    #[default]
    Forty,
    /// No such rule, as in the classical solutions. The quiet count of a position is ignored.
    None,
}

impl DrawRule {
    /// The longest run to a removal or blockade that decides a game.
    pub(crate) const fn limit(self) -> Option<u8> {
        match self {
            DrawRule::Forty => Some(QUIET_LIMIT),
            DrawRule::None => None,
        }
    }
}

impl fmt::Display for DrawRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.limit() {
            Some(limit) => write!(f, "the {limit}-move draw rule"),
            None => f.write_str("no draw rule"),
        }
    }
}
