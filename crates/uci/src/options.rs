//! The options of our engine, as the protocol and the match commands set them.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use merels_engine::{Level, RankedLevel, RankedPlayer, Seed};

use crate::lines::quoted;

pub const DEFAULT_HASH_MEGABYTES: usize = 16;
const HASH_MEGABYTES: RangeInclusive<usize> = 1..=4096;
const THREADS: RangeInclusive<usize> = 1..=256;
const LINES: RangeInclusive<usize> = 1..=256;
/// The option that names the rules. They belong to the game, and so are no [`Setting`].
pub const RULES_OPTION: &str = "UCI_Variant";
/// The protocol's spelling of an empty string.
const NO_TABLES: &str = "<empty>";

/// An option with a value that is within its bounds.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each variant is the option of its name")]
pub enum Setting {
    Level(Level),
    LevelVersion(u32),
    Seed(Seed),
    Hash(usize),
    Threads(usize),
    MultiPv(usize),
    Tables(Option<PathBuf>),
}

impl Setting {
    /// Reads an option by its name, in any letter case.
    pub fn parse(name: &str, value: &str) -> Result<Setting> {
        let refused = || format!("{name} cannot be {}", quoted(value));
        Ok(match name.to_ascii_lowercase().as_str() {
            "level" => Setting::Level(value.parse().with_context(refused)?),
            "levelversion" => {
                Setting::LevelVersion(parse_number(name, value, 1..=newest_version())?)
            }
            "seed" => Setting::Seed(value.parse().with_context(refused)?),
            "hash" => Setting::Hash(parse_number(name, value, HASH_MEGABYTES)?),
            "threads" => Setting::Threads(parse_number(name, value, THREADS)?),
            "multipv" => Setting::MultiPv(parse_number(name, value, LINES)?),
            "tables" if ["", NO_TABLES].contains(&value) => Setting::Tables(None),
            "tables" => Setting::Tables(Some(value.into())),
            _ => bail!("there is no option {}", quoted(name)),
        })
    }
}

/// The `option` lines of the answer to `uci`.
pub fn declarations() -> Vec<String> {
    let spin = |name: &str, default: usize, range: RangeInclusive<usize>| {
        let (min, max) = range.into_inner();
        format!("option name {name} type spin default {default} min {min} max {max}")
    };
    let levels: Vec<_> = Level::ALL.iter().map(|level| level.name()).collect();
    let newest = newest_version() as usize;
    vec![
        format!(
            "option name Level type combo default master var {}",
            levels.join(" var ")
        ),
        spin("LevelVersion", newest, 1..=newest),
        format!("option name Seed type string default {}", Seed::default()),
        spin("Hash", DEFAULT_HASH_MEGABYTES, HASH_MEGABYTES),
        spin("Threads", 1, THREADS),
        spin("MultiPV", 1, LINES),
        format!("option name Tables type string default {NO_TABLES}"),
        format!("option name {RULES_OPTION} type string default standard"),
    ]
}

fn newest_version() -> u32 {
    let versions = RankedLevel::ALL.map(|level| RankedPlayer::newest(level).version());
    versions.into_iter().fold(1, u32::max)
}

/// The whole number that `text` gives for the setting `name`.
pub fn parse_number<T>(name: &str, text: &str, range: RangeInclusive<T>) -> Result<T>
where
    T: FromStr + PartialOrd + Display,
{
    let within = text.parse().ok().filter(|value| range.contains(value));
    within.with_context(|| {
        let (min, max) = (range.start(), range.end());
        format!(
            "{name} must be a whole number from {min} to {max}, not {}",
            quoted(text)
        )
    })
}
