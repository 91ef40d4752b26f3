//! The links that the app shares, each of which carries a whole game.

use std::fmt::Write;

use super::splitter::GameSplitter;
use super::{Error, ErrorKind, VariantRecord};

/// The links in a text, each with its line.
#[derive(Debug, Default)]
pub(super) struct Links(Vec<(u64, String)>);

impl Links {
    pub(super) fn read_line(&mut self, line: u64, text: &str) {
        (self.0).extend(find(text).map(|link| (line, link.to_owned())));
    }

    pub(super) fn into_games(self, standard_only: bool) -> Vec<Result<VariantRecord, Error>> {
        let numbered = |(game, (line, link)): (u64, (u64, String))| {
            replay(&link, standard_only).map_err(|error| Error {
                line,
                game,
                ..error
            })
        };
        (1..).zip(self.0).map(numbered).collect()
    }
}

fn replay(link: &str, standard_only: bool) -> Result<VariantRecord, Error> {
    let damaged = || Error::new(1, ErrorKind::Link);
    let mut splitter = GameSplitter::new(standard_only);
    splitter.read_line(&to_pgn(link).ok_or_else(damaged)?);
    splitter.finish();
    let [game] = splitter.take_games().try_into().map_err(|_| damaged())?;
    game
}

/// What follows the screen's name in each link of `text`, on whatever host.
fn find(text: &str) -> impl Iterator<Item = &str> {
    text.split("#/").skip(1).filter_map(|address| {
        let fields = (address.strip_prefix("review/")).or(address.strip_prefix("analysis/"))?;
        let mut parts = fields.split(|c: char| !c.is_ascii_alphanumeric() && !"/-".contains(c));
        let fields = parts.next()?.trim_end_matches('/');
        Some(fields).filter(|fields| fields.starts_with(|c: char| c.is_ascii_digit()))
    })
}

/// The same game as one line of PGN. `None` if the link is damaged or of a later version.
fn to_pgn(link: &str) -> Option<String> {
    let (body, sum) = link.rsplit_once('/')?;
    let fields: Vec<_> = body.split('/').collect();
    let (rules, start, moves, result) = match fields[..] {
        _ if sum != format!("{:08x}", check(body)) => return None,
        ["1", start, moves, result] => ("standard", start, moves, result),
        ["2", rules, start, moves, result] => (rules, start, moves, result),
        _ => return None,
    };

    let mut pgn = "[Rules \"".to_owned();
    let mut signs = [',', '='].into_iter().cycle();
    for c in rules.chars() {
        pgn.push(if c == '-' { signs.next()? } else { c });
    }
    pgn += "\"] ";
    if start != "-" {
        let mut start = start.replace('o', ".").replace('-', " ");
        for rank_end in [21, 18, 15, 9, 6, 3] {
            start.get(..rank_end)?;
            start.insert(rank_end, '/');
        }
        write!(pgn, "[FEN \"{start}\"] ").ok()?;
    }
    for c in moves.trim_matches('-').chars() {
        if matches!(c, 'a'..='g') && pgn.ends_with(|c: char| c.is_ascii_digit()) {
            pgn.push(' ');
        }
        pgn.push(c);
    }
    let result = match result {
        "w" => " 1-0",
        "b" => " 0-1",
        "d" => " 1/2-1/2",
        "-" => " *",
        _ => return None,
    };
    Some(pgn + result)
}

/// As `digest.ts` in the app computes it.
fn check(body: &str) -> u32 {
    body.bytes().fold(0x811c_9dc5, |hash: u32, byte| {
        let hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        hash ^ hash >> 15
    })
}
