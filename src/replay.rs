//! `merels replay`

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use merels_rules::record::{GameResult, VariantRecord};
use merels_rules::{Morris, VariantMove};

use crate::common::records::for_each_record;
use crate::common::terminal::{self, printable};

const EXAMPLES: &str = "\
Examples:
  merels replay games.pgn
  echo 'a7 b6 d7 d6 g7xd6' | merels replay - --json
  merels replay from-playok.txt --pgn > clean.pgn";

/// Check and show each game in a file
///
/// Reads PGN, the records of Sanmill, PlayOK and GoldToken, typed lists of moves, and links. A bad
/// game is reported with its line and move, the others are still read, and the exit code is 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Replay {
    /// The file, or - for standard input
    file: PathBuf,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Print each game as PGN, without its variations
    #[arg(long, conflicts_with = "json")]
    pgn: bool,
}

impl Replay {
    pub fn run(self) -> anyhow::Result<()> {
        let colour = terminal::wants_colour();
        for_each_record(&self.file, |out, number, record| {
            let written = if self.json {
                write_json(out, number, record)
            } else if self.pgn {
                writeln!(out, "{record}")
            } else {
                write_text(out, number, record, colour)
            };
            Ok(written?)
        })
    }
}

/// The result that the file states, where the rules do not give the same.
fn recorded_result(record: &VariantRecord) -> Option<GameResult> {
    let by_rules = record.game().outcome().map(GameResult::from);
    record
        .stated_result()
        .filter(|&result| Some(result) != by_rules)
}

#[derive(serde::Serialize)]
struct Summary<'a> {
    moves: Vec<String>,
    position: String,
    result: &'static str,
    reason: Option<&'static str>,
    recorded_result: Option<String>,
    game: u64,
    start: String,
    tags: BTreeMap<&'a str, &'a str>,
    rules: String,
}

fn write_json(out: &mut impl Write, number: u64, record: &VariantRecord) -> io::Result<()> {
    let game = record.game();
    let summary = Summary {
        moves: game.moves().iter().map(VariantMove::to_string).collect(),
        position: game.position().to_string(),
        result: game.outcome().map_or("*", |outcome| outcome.result()),
        reason: game.outcome().map(|outcome| outcome.reason().name()),
        recorded_result: recorded_result(record).map(|result| result.to_string()),
        game: number,
        start: game.start().to_string(),
        tags: record.tags().collect(),
        rules: game.rules().to_string(),
    };
    serde_json::to_writer(&mut *out, &summary)?;
    writeln!(out)
}

fn write_text(
    out: &mut impl Write,
    number: u64,
    record: &VariantRecord,
    colour: bool,
) -> io::Result<()> {
    let game = record.game();
    writeln!(out, "Game {number}")?;
    let is_known = |value: &str| value.contains(|c| !"?.-".contains(c));
    for (name, value) in record.tags().filter(|(_, value)| is_known(value)) {
        writeln!(out, "  {name}: {}", printable(value))?;
    }
    terminal::write_setting(out, game)?;
    if record.omitted_variations() > 0 {
        writeln!(
            out,
            "  Variations not shown: {}",
            record.omitted_variations()
        )?;
    }
    writeln!(out, "\n{}\n", terminal::move_text(record))?;
    writeln!(out, "{}\n", terminal::board(game, colour))?;
    writeln!(out, "Position: {}", game.position())?;
    match game.outcome() {
        Some(outcome) => writeln!(out, "{outcome}.")?,
        None => writeln!(out, "{} is to move.", game.position().turn())?,
    }
    if let Some(result) = recorded_result(record) {
        writeln!(out, "The record gives the result as {result}.")?;
    }
    writeln!(out)
}
