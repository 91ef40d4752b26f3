//! `merels review`

mod json;
mod text;

use std::io::Write;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};
use merels_engine::Master;
use merels_engine::review::{Explanation, Judgement, Outlook, Reviewer};
use merels_rules::{VariantGame, VariantMove};
use merels_tablebase::{Tablebase, Value};

use crate::common::records::{for_each_record, tell};

const HASH_MEGABYTES: usize = 8;

const EXAMPLES: &str = "\
Examples:
  merels review game.pgn
  echo 'a7 b6 d7 d6 g7xd6' | merels review - --json
  merels review game.pgn --tables tables";

/// Judge every move of each game in a file
///
/// A blunder is a move that gave away a win or a draw. With solved tables that is proven. Without
/// them it is the engine's estimate, unless it can see the end of the game, and is marked so.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Review {
    /// The file, in any form that `merels replay` reads, or - for standard input
    file: PathBuf,
    /// A folder of tables from `merels solve`
    #[arg(long, value_name = "DIR", env = "MERELS_TABLES")]
    tables: Option<PathBuf>,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    /// How many positions to search for a move; a doubtful one gets five times as many
    #[arg(long, value_name = "N", default_value_t = 120_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
}

impl Review {
    pub fn run(self) -> anyhow::Result<()> {
        let open = |folder| Tablebase::open_any(folder, Tablebase::DEFAULT_CACHE);
        let mut reviewer = GameReviewer {
            tables: self.tables.as_ref().map(open).transpose()?,
            reviewer: Reviewer::new(Master::new(HASH_MEGABYTES)),
            nodes: self.nodes,
        };
        for_each_record(&self.file, |out, number, record| {
            let rules = record.game().rules();
            if (reviewer.tables.as_ref()).is_some_and(|tables| !tables.holds(rules)) {
                tell(
                    out,
                    &format!(
                        "note: game {number} is of {rules}, so it is reviewed without the tables"
                    ),
                )?;
            }
            let turns = reviewer.game(number, record.game())?;
            if self.json {
                json::write(out, number, record.game(), &turns)?;
            } else {
                text::write(out, number, record, &turns)?;
            }
            // A game takes seconds, so nobody should wait for the next one to see it.
            Ok(out.flush()?)
        })
    }
}

/// A verdict on a move, and its cause if the move is a mistake or a blunder.
struct Turn {
    judgement: Judgement<VariantMove>,
    why: Option<Explanation>,
}

struct GameReviewer {
    tables: Option<Tablebase>,
    reviewer: Reviewer,
    nodes: u64,
}

impl GameReviewer {
    fn game(&mut self, number: u64, game: &VariantGame) -> anyhow::Result<Vec<Turn>> {
        let style = ProgressStyle::with_template("Game {prefix}: move {pos} of {len} {wide_bar}")?;
        let progress = ProgressBar::new(game.moves().len() as u64)
            .with_style(style)
            .with_prefix(number.to_string());
        let mut so_far = VariantGame::from_position(*game.start());
        let turns = progress.wrap_iter(game.moves().iter()).map(|&mv| {
            let turn = self.turn(&so_far, mv)?;
            so_far.play(mv)?;
            Ok(turn)
        });
        let turns = turns.collect();
        progress.finish_and_clear();
        turns
    }

    fn turn(&mut self, game: &VariantGame, played: VariantMove) -> anyhow::Result<Turn> {
        let probed = match &self.tables {
            Some(tables) if tables.holds(game.rules()) => tables.moves_in(game)?,
            _ => Vec::new(),
        };
        let proven: Vec<_> = probed
            .into_iter()
            .filter_map(|(mv, verdict)| Some((mv, outlook(verdict?.value()))))
            .collect();
        let judgement = self.reviewer.judge_in(game, played, &proven, self.nodes)?;
        let why = (judgement.verdict.is_poor())
            .then(|| (self.reviewer).explain(game, played, judgement.best.first(), self.nodes))
            .transpose()?;
        Ok(Turn { judgement, why })
    }
}

fn outlook(value: Value) -> Outlook {
    match value {
        Value::Win => Outlook::Win(None),
        Value::Draw => Outlook::Draw,
        Value::Loss => Outlook::Loss(None),
    }
}
