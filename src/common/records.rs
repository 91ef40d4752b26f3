//! Going through a file of games.

use std::fs::File;
use std::io::{self, BufWriter, Read, StdoutLock, Write};
use std::path::Path;
use std::process;

use anyhow::{Context, Result, ensure};
use merels_rules::record::{Reader, Record};

use super::terminal::printable;

/// Hands each good game of `file`, or of standard input for `-`, to `visit` with the output and
/// the game's number. Each bad game gets a message, and then the program exits with code 1 once
/// the file is done.
pub fn for_each_record(
    file: &Path,
    mut visit: impl FnMut(&mut BufWriter<StdoutLock>, u64, &Record) -> Result<()>,
) -> Result<()> {
    let (name, source) = open(file)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let mut any_bad = false;
    let mut games = (1..).zip(Reader::new(source));
    let visited = games.try_for_each(|(number, game)| match game {
        Ok(record) => visit(&mut out, number, &record),
        Err(error) => {
            any_bad = true;
            out.flush()?;
            let message = printable(&format!("error: {name}: {error}\n"));
            Ok(io::stderr().write_all(message.as_bytes())?)
        }
    });
    let outcome = visited.and_then(|()| Ok(out.flush()?));
    if any_bad && outcome.as_ref().err().is_none_or(crate::reader_left) {
        // Each fault has had its message, and a returned error would get another.
        process::exit(1);
    }
    outcome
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
