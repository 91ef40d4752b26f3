//! The options and the progress bar of the commands that make and read the solved tables.

use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};
use merels_tablebase::DrawRule;

#[derive(clap::Args)]
pub struct Folder {
    /// The folder of the tables
    #[arg(long = "tables", value_name = "DIR", env = "MERELS_TABLES")]
    pub path: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum DrawAfter {
    /// The rules of Merels: 40 moves without a man placed or taken are a draw
    #[value(name = "40")]
    Forty,
    /// The classical game, without that rule
    None,
}

impl From<DrawAfter> for DrawRule {
    fn from(rule: DrawAfter) -> DrawRule {
        match rule {
            DrawAfter::Forty => DrawRule::Forty,
            DrawAfter::None => DrawRule::None,
        }
    }
}

/// A bar on standard error, which shows only on a terminal and goes when dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {msg}");
    ProgressBar::new(length).with_style(style.expect("the template is well formed"))
}
