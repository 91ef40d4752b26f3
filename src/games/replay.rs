//! `merels replay`

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;
use std::process;

use anyhow::{Context, ensure};
use merels_rules::record::{GameResult, Reader, Record};
use merels_rules::{Move, Position};

use super::terminal::{self, printable};

const EXAMPLES: &str = "\
Examples:
  merels replay games.pgn
  echo 'a7 b6 d7 d6 g7xd6' | merels replay - --json
  merels replay from-playok.txt --pgn > clean.pgn";

/// Check and show each game in a file
///
/// Reads PGN, the records of Sanmill, PlayOK and GoldToken, and typed lists of moves. A bad game
/// is reported with its line and move, the others are still read, and the exit code is 1.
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
        let (name, source) = self.open()?;
        let mut out = BufWriter::new(io::stdout().lock());
        let colour = terminal::wants_colour();
        let mut any_bad = false;
        let written = (1..)
            .zip(Reader::new(source))
            .try_for_each(|game| match game {
                (number, Ok(record)) if self.json => write_json(&mut out, number, &record),
                (_, Ok(record)) if self.pgn => writeln!(out, "{record}"),
                (number, Ok(record)) => write_text(&mut out, number, &record, colour),
                (_, Err(error)) => {
                    any_bad = true;
                    out.flush()?;
                    let message = printable(&format!("error: {name}: {error}\n"));
                    io::stderr().write_all(message.as_bytes())
                }
            });
        let written = written.and_then(|()| out.flush());
        let reader_left = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
        if any_bad && written.as_ref().err().is_none_or(reader_left) {
            // Each fault has had its message, and a returned error would get another.
            process::exit(1);
        }
        Ok(written?)
    }

    fn open(&self) -> anyhow::Result<(String, Box<dyn Read>)> {
        if self.file.as_os_str() == "-" {
            return Ok(("standard input".to_owned(), Box::new(io::stdin().lock())));
        }
        let name = printable(&self.file.to_string_lossy()).replace('\n', " ");
        ensure!(
            !self.file.is_dir(),
            "{name} is a folder, not a file of games"
        );
        let file = File::open(&self.file).with_context(|| format!("cannot open {name}"))?;
        Ok((name, Box::new(file)))
    }
}

/// The result that the file states, where the rules do not give the same.
fn recorded_result(record: &Record) -> Option<GameResult> {
    let by_rules = record.game().outcome().map(GameResult::from);
    record.result().filter(|&result| Some(result) != by_rules)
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
}

fn write_json(out: &mut impl Write, number: u64, record: &Record) -> io::Result<()> {
    let game = record.game();
    let summary = Summary {
        moves: game.moves().iter().map(Move::to_string).collect(),
        position: game.position().to_string(),
        result: game.outcome().map_or("*", |outcome| outcome.result()),
        reason: game.outcome().map(|outcome| outcome.reason().name()),
        recorded_result: recorded_result(record).map(|result| result.to_string()),
        game: number,
        start: game.start().to_string(),
        tags: record.tags().collect(),
    };
    serde_json::to_writer(&mut *out, &summary)?;
    writeln!(out)
}

fn write_text(out: &mut impl Write, number: u64, record: &Record, colour: bool) -> io::Result<()> {
    let game = record.game();
    writeln!(out, "Game {number}")?;
    let is_known = |value: &str| value.contains(|c| !"?.-".contains(c));
    for (name, value) in record.tags().filter(|(_, value)| is_known(value)) {
        writeln!(out, "  {name}: {}", printable(value))?;
    }
    if *game.start() != Position::START {
        writeln!(out, "  From: {}", game.start())?;
    }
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
