//! The options and the progress bar of the commands that make and read the solved tables.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use merels_rules::Rules;
use merels_tablebase::DrawRule;

#[derive(clap::Args)]
pub struct Folder {
    /// The folder of the tables
    #[arg(long = "tables", value_name = "DIR", env = "MERELS_TABLES")]
    pub path: PathBuf,
    /// The rules that the tables are for: standard or standard,draw=none
    #[arg(long)]
    rules: Option<Rules>,
}

impl Folder {
    /// The draw rule that `--rules` or `--draw-after` asks for, if either is given.
    pub fn draw_rule(&self, draw_after: Option<DrawAfter>) -> Result<Option<DrawRule>> {
        let stated = draw_after.map(DrawRule::from);
        let Some(rules) = self.rules else {
            return Ok(stated);
        };
        let rule = match rules {
            Rules::STANDARD => DrawRule::Forty,
            _ if rules == Rules::STANDARD.without_draw() => DrawRule::None,
            _ => bail!("tables hold only standard or standard,draw=none, and not {rules}"),
        };
        ensure!(
            stated.is_none_or(|stated| stated == rule),
            "--draw-after contradicts --rules {rules}, which has {rule}"
        );
        Ok(Some(rule))
    }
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
