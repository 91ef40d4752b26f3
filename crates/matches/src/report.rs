//! Showing progress and results.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use merels_rules::Phase;

use crate::referee::MatchGame;

pub const PHASES: [Phase; 3] = [Phase::Placing, Phase::Moving, Phase::Flying];
pub const PHASE_NAMES: [&str; 3] = ["Placing", "Moving", "Flying"];

/// A bar on standard error, if that is a terminal.
pub fn progress(total: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {msg}");
    ProgressBar::new(total.into())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(indicatif::ProgressFinish::AndClear)
}

/// Warns on standard error if `played` ended in a forfeit by the player called `name`.
pub fn warn_of_forfeit(bar: &ProgressBar, played: &MatchGame, name: &str) {
    if let Some(forfeit) = &played.forfeit {
        let position = played.game.position();
        // The count of forfeits is in the results too.
        let _ = bar.suspend(|| writeln!(io::stderr(), "{name} forfeits in {position}: {forfeit}"));
    }
}

/// Results with a row for each figure, and a column for each player.
pub struct ResultTable(Vec<Vec<String>>);

impl ResultTable {
    pub fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> ResultTable {
        let mut table = ResultTable(Vec::new());
        table.row("", names);
        table
    }

    pub fn row(&mut self, label: &str, cells: impl IntoIterator<Item = impl ToString>) {
        let cells = cells.into_iter().map(|cell| cell.to_string());
        self.0
            .push(std::iter::once(label.to_owned()).chain(cells).collect());
    }

    pub fn write(&self, output: &mut impl Write) -> io::Result<()> {
        let width = |column: usize| {
            self.0
                .iter()
                .map(|row| row[column].chars().count())
                .fold(0, usize::max)
        };
        for row in &self.0 {
            write!(output, "{:1$}", row[0], width(0))?;
            for (column, cell) in row.iter().enumerate().skip(1) {
                write!(output, "  {cell:>0$}", width(column))?;
            }
            writeln!(output)?;
        }
        Ok(())
    }
}
