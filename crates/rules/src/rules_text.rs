//! The spelling of [`Rules`].

use std::fmt;
use std::str::FromStr;

use crate::excerpt::excerpt;
use crate::{Rules, Take, Variant};

const TOURNAMENT: &str = "tournament";

/// Each house rule's name, and its values in words, in the order in which they are written.
const HOUSE_RULES: [(&str, &str); 6] = [
    ("flying", "yes or no"),
    ("draw", "a number from 10 to 200, or none"),
    ("repetition", "3 or none"),
    ("take", "last, any or free"),
    ("double", "1 or 2"),
    ("return", "yes or no"),
];

/// Text that names no [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum ParseRulesError {
    /// The text begins with this, and not with the name of a game.
    #[error(
        "`{0}` is not a game: the rules begin with standard, tournament, lasker, twelve, morabaraba or six"
    )]
    Game(String),
    /// This follows the game, and is not a house rule.
    #[error(
        "`{0}` is not a house rule: there are flying, draw, repetition, take, double and return, as in flying=no"
    )]
    Rule(String),
    /// `rule` is given as `text`, which is none of its `values`.
    #[error("the rule {rule} is {values}, not `{text}`")]
    Value {
        rule: &'static str,
        values: &'static str,
        text: String,
    },
    /// The rule is given twice, with different values.
    #[error("the rule {0} is given twice, with different values")]
    Contradiction(&'static str),
}

impl Rules {
    /// The values of the [`HOUSE_RULES`].
    fn values(self) -> [String; 6] {
        let either = |chosen: bool, yes: &str, no: &str| if chosen { yes } else { no }.to_owned();
        [
            either(self.flying, "yes", "no"),
            (self.draw).map_or("none".to_owned(), |moves| moves.to_string()),
            either(self.repetition, "3", "none"),
            self.take.name().to_owned(),
            either(self.double, "2", "1"),
            either(self.may_return, "yes", "no"),
        ]
    }

    fn with(mut self, rule: &str, value: &str) -> Option<Rules> {
        let either = |yes: &str, no: &str| (value == yes || value == no).then_some(value == yes);
        match rule {
            "flying" => self.flying = either("yes", "no")?,
            "draw" if value == "none" => self.draw = None,
            "draw" => self = self.with_draw(Some(value.parse().ok()?))?,
            "repetition" => self.repetition = either("3", "none")?,
            "take" => self.take = Take::ALL.into_iter().find(|take| take.name() == value)?,
            "double" => self.double = either("2", "1")?,
            _ => self.may_return = either("yes", "no")?,
        }
        Some(self)
    }
}

impl Take {
    const ALL: [Take; 3] = [Take::Last, Take::Any, Take::Free];

    /// `last`, `any` or `free`.
    pub const fn name(self) -> &'static str {
        match self {
            Take::Last => "last",
            Take::Any => "any",
            Take::Free => "free",
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Rules::TOURNAMENT {
            return f.write_str(TOURNAMENT);
        }
        f.write_str(self.variant.name())?;
        let values = self
            .values()
            .into_iter()
            .zip(Rules::of(self.variant).values());
        for ((rule, _), (value, usual)) in HOUSE_RULES.into_iter().zip(values) {
            if value != usual {
                write!(f, ",{rule}={value}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

impl FromStr for Rules {
    type Err = ParseRulesError;

    /// Also reads capitals, spaces around the parts, and the house rules in any order.
    fn from_str(text: &str) -> Result<Rules, ParseRulesError> {
        let text = text.to_ascii_lowercase();
        let mut parts = text.split(',').map(str::trim);
        let mut rules = match parts.next().unwrap_or_default() {
            TOURNAMENT => Rules::TOURNAMENT,
            game => (Variant::ALL.iter().find(|variant| variant.name() == game))
                .map(|&variant| Rules::of(variant))
                .ok_or_else(|| ParseRulesError::Game(excerpt(game)))?,
        };
        // That name says nothing else.
        let mut given =
            HOUSE_RULES.map(|(rule, _)| rule == "repetition" && rules == Rules::TOURNAMENT);
        for part in parts {
            let (name, value) = part.split_once('=').unwrap_or((part, ""));
            let index = (HOUSE_RULES.iter().position(|rule| rule.0 == name.trim()))
                .ok_or_else(|| ParseRulesError::Rule(excerpt(part)))?;
            let (rule, values) = HOUSE_RULES[index];
            let changed = rules.with(rule, value.trim()).ok_or_else(|| {
                let text = excerpt(value);
                ParseRulesError::Value { rule, values, text }
            })?;
            if std::mem::replace(&mut given[index], true) && changed != rules {
                return Err(ParseRulesError::Contradiction(rule));
            }
            rules = changed;
        }
        Ok(rules)
    }
}

#[cfg(feature = "serde")]
crate::serde_as_text!(Rules);
