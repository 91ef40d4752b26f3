//! The names of the computer's strengths.

use std::fmt;
use std::str::FromStr;

/// A strength at which the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// See [`RankedLevel::Easy`].
    Easy,
    /// See [`RankedLevel::Normal`].
    Normal,
    /// See [`RankedLevel::Expert`].
    Expert,
    /// Full strength, played by [`Master`](crate::Master).
    Master,
}

/// A level that earns points when it is beaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum RankedLevel {
    /// Overlooks things, as a beginner does.
    Easy,
    /// Never misses a threat in one.
    Normal,
    /// Looks far ahead, and finishes the games that it is winning.
    Expert,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Level] = &[Level::Easy, Level::Normal, Level::Expert, Level::Master];

    /// The name in lower case, as [`FromStr`] reads it.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Expert => "expert",
            Level::Master => "master",
        }
    }

    /// The same level, if it is ranked.
    pub fn ranked(self) -> Option<RankedLevel> {
        RankedLevel::ALL
            .into_iter()
            .find(|&level| self == level.into())
    }
}

impl RankedLevel {
    /// Every ranked level, the weakest first.
    pub const ALL: [RankedLevel; 3] = [RankedLevel::Easy, RankedLevel::Normal, RankedLevel::Expert];

    /// The name in lower case, as [`FromStr`] reads it.
    pub fn name(self) -> &'static str {
        Level::from(self).name()
    }

    /// What a win against this level earns.
    pub const fn points(self) -> u32 {
        match self {
            RankedLevel::Easy => 10,
            RankedLevel::Normal => 30,
            RankedLevel::Expert => 100,
        }
    }
}

impl From<RankedLevel> for Level {
    fn from(level: RankedLevel) -> Level {
        match level {
            RankedLevel::Easy => Level::Easy,
            RankedLevel::Normal => Level::Normal,
            RankedLevel::Expert => Level::Expert,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for RankedLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no level of the kind that was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level must be {choices}")]
pub struct ParseLevelError {
    choices: &'static str,
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        let named = Level::ALL
            .iter()
            .find(|level| level.name().eq_ignore_ascii_case(text));
        named.copied().ok_or(ParseLevelError {
            choices: "easy, normal, expert or master",
        })
    }
}

impl FromStr for RankedLevel {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<RankedLevel, ParseLevelError> {
        let named = text.parse().ok().and_then(Level::ranked);
        named.ok_or(ParseLevelError {
            choices: "easy, normal or expert",
        })
    }
}

#[cfg(all(test, feature = "serde"))]
mod tests {
    use super::*;

    #[test]
    fn json_holds_the_name_in_lower_case() {
        let json = r#"["easy","normal","expert"]"#;
        assert_eq!(serde_json::to_string(&RankedLevel::ALL).unwrap(), json);
        assert_eq!(serde_json::from_str(json).ok(), Some(RankedLevel::ALL));
        assert!(serde_json::from_str::<RankedLevel>(r#""master""#).is_err());
    }
}
