//! Keeping values in JSON as their usual text.

use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

pub fn deserialize<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: FromStr<Err: Display>,
    D: Deserializer<'de>,
{
    let text = String::deserialize(deserializer)?;
    text.parse().map_err(D::Error::custom)
}

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let context = || format!("cannot read {}", path.display());
    serde_json::from_slice(&std::fs::read(path).with_context(context)?).with_context(context)
}

pub fn write(path: &Path, json: &str) -> Result<()> {
    std::fs::write(path, format!("{json}\n"))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// A JSON array with an item a line, so that a change shows as one in a diff.
pub fn rows<T: Serialize>(items: &[T]) -> Result<String> {
    let rows: Result<Vec<_>, _> = items.iter().map(serde_json::to_string).collect();
    Ok(format!("[\n{}\n]", rows?.join(",\n")))
}
