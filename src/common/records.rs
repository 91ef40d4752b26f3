//! Going through a file of games.

use std::fs::File;
use std::io::{self, BufWriter, Read, StdoutLock, Write};
use std::path::Path;
use std::process;

use anyhow::{Context, Result, ensure};
use merels_rules::record::{VariantReader, VariantRecord};

use super::terminal::printable;

/// Hands each good game of `file`, or of standard input for `-`, to `visit` with the output and
/// the game's number, after printing its notes. Each bad game gets a message, and then the program
/// exits with code 1 once the file is done.
pub fn for_each_record(
    file: &Path,
    mut visit: impl FnMut(&mut BufWriter<StdoutLock>, u64, &VariantRecord) -> Result<()>,
) -> Result<()> {
    let (name, source) = open(file)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let mut any_bad = false;
    let mut games = (1..).zip(VariantReader::new(source));
    let visited = games.try_for_each(|(number, game)| match game {
        Ok(record) => {
            for note in record.notes() {
                tell(&mut out, &format!("note: {name}: game {number}: {note}"))?;
            }
            visit(&mut out, number, &record)
        }
        Err(error) => {
            any_bad = true;
            Ok(tell(&mut out, &format!("error: {name}: {error}"))?)
        }
    });
    let outcome = visited.and_then(|()| Ok(out.flush()?));
    if any_bad && outcome.as_ref().err().is_none_or(crate::reader_left) {
        // Each fault has had its message, and a returned error would get another.
        process::exit(1);
    }
    outcome
}

/// Writes a line to standard error, in its place among the output.
pub fn tell(out: &mut impl Write, message: &str) -> io::Result<()> {
    out.flush()?;
    writeln!(io::stderr(), "{}", printable(message))
}

fn open(file: &Path) -> Result<(String, Box<dyn Read>)> {
    if file.as_os_str() == "-" {
        return Ok(("standard input".to_owned(), Box::new(io::stdin().lock())));
    }
    let name = printable(&file.to_string_lossy()).replace('\n', " ");
    ensure!(!file.is_dir(), "{name} is a folder, not a file of games");
    let file = File::open(file).with_context(|| format!("cannot open {name}"))?;
    Ok((name, Box::new(file)))
}
