//! The file of puzzles.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use merels_tablebase::Tablebase;
use serde::Deserialize;

use crate::{Puzzle, content_file, prove, text};

/// All the puzzles. The daily puzzle goes by place in the list, so new ones join at the end.
#[derive(Debug, Default, Deserialize)]
pub struct Collection(pub Vec<Puzzle>);

impl Collection {
    fn path() -> PathBuf {
        content_file("puzzles.json")
    }

    /// Reads `content/puzzles.json`.
    pub fn load() -> Result<Collection> {
        text::read(&Collection::path())
    }

    /// Replaces that file.
    pub fn save(&self) -> Result<()> {
        text::write(&Collection::path(), &text::rows(&self.0)?)
    }

    /// Checks every puzzle by the rules, and by the tables if there are any.
    ///
    /// # Errors
    ///
    /// Names the first puzzle at fault.
    pub fn verify(&self, tables: Option<&Tablebase>) -> Result<()> {
        let mut ids = HashSet::new();
        for puzzle in &self.0 {
            let mut verify = || {
                puzzle.check()?;
                ensure!(ids.insert(&puzzle.id), "an earlier puzzle has its id");
                if let Some(tables) = tables {
                    ensure!(prove(puzzle, tables)?, "the tables contradict it");
                }
                Ok(())
            };
            verify().with_context(|| format!("puzzle {}", puzzle.id))?;
        }
        Ok(())
    }
}
