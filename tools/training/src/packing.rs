//! Writing Master's data: the network, three against three, the book and the exceptions.

use anyhow::{Context, Result, ensure};
use merels_engine::MasterData;
use merels_engine::training::book::{Chapter, LONGEST_GAP, SKIP, guess};
use merels_engine::training::{
    Encoding, Exceptions, GAMES, Index, MAGIC, Network, VERSION, book_value, exceptions,
};
use merels_rules::{Morris, QUIET_LIMIT, VariantPosition};
use merels_tablebase::{Tablebase, Value};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;

use crate::sample::{class, position};
use crate::weights::Weights;

/// The file with no exceptions, and a book of so many `placements`. It is read back and checked.
pub fn pack(
    weights: &Weights,
    endgame: Vec<u8>,
    tables: &Tablebase,
    placements: u8,
) -> Result<Vec<u8>> {
    let encoding = Encoding::of(tables.rules().variant);
    let network = weights.network(encoding);
    let mut book = vec![placements];
    let mut spot_checks = Vec::new();
    for chapter in Chapter::all(placements) {
        let corrections = corrections(chapter, tables, &network, &mut spot_checks)?;
        write_gaps(&corrections, &mut book);
    }
    let parts = [weights.bytes(encoding), endgame, book];
    for (name, part) in ["network", "three against three", "book"]
        .into_iter()
        .zip(&parts)
    {
        eprintln!("{name}: {} bytes", compress_to_vec_zlib(part, 6).len());
    }
    let game = GAMES.iter().position(|&game| game == encoding.variant);
    let content = [
        vec![game.context("the format has no such game")? as u8, 1],
        parts.concat(),
    ]
    .concat();
    let file = file_of(&content);
    let data = MasterData::from_bytes(&file)?;
    for (position, value) in spot_checks {
        ensure!(
            book_value(&data, &position) == value,
            "the book misreads {position}"
        );
    }
    Ok(file)
}

/// `file` with the exceptions of `entries` in place of its own.
pub fn with_exceptions(file: &[u8], entries: Vec<u64>) -> Result<Vec<u8>> {
    let old = exceptions(&MasterData::from_bytes(file)?).bytes();
    ensure!(
        file[MAGIC.len()] == VERSION,
        "the data is of an older format"
    );
    let mut content =
        decompress_to_vec_zlib(&file[MAGIC.len() + 1..]).expect("it has just been read");
    content.truncate(content.len() - old);
    content.extend(Exceptions::write(entries));
    Ok(file_of(&content))
}

fn file_of(content: &[u8]) -> Vec<u8> {
    [MAGIC, &[VERSION], &compress_to_vec_zlib(content, 9)].concat()
}

/// The moves to the end of each position, as the engine reads them.
pub fn three_against_three(tables: &Tablebase) -> Result<Vec<u8>> {
    let plies = |(ours, theirs)| {
        let position = position(tables.rules(), [ours, theirs], [0; 2], 0);
        let verdict = tables.verdict_of(&position.context("three men a side make a position")?)?;
        let verdict = verdict.context("the tables lack three against three")?;
        let plies = verdict.plies();
        ensure!(
            (plies == 0) == (verdict.value() == Value::Draw),
            "the tables lack their distances"
        );
        // The engine trusts these under any draw rule, so this one must not have cut any short.
        ensure!(
            plies < QUIET_LIMIT - 1,
            "three against three takes too long"
        );
        Ok(plies)
    };
    Index::new(3, 3).boards().map(plies).collect()
}

/// One correction for each number of the chapter's index: 0 where none is ever read.
fn corrections(
    chapter: Chapter,
    tables: &Tablebase,
    network: &Network,
    spot_checks: &mut Vec<(VariantPosition, Option<Value>)>,
) -> Result<Vec<u8>> {
    let index = Index::new(chapter.ours, chapter.theirs);
    let rules = tables.rules();
    let hands =
        [chapter.placed / 2, chapter.placed.div_ceil(2)].map(|men| rules.variant.men() - men);
    let positions: Vec<VariantPosition> = (index.boards())
        .filter_map(|(ours, theirs)| position(rules, [ours, theirs], hands, 0))
        .filter(|position| chapter.holds(position) && position.canonical().0 == *position)
        .collect();
    let values = tables.values_of(&positions)?;
    let mut corrections = vec![0; index.size()];
    for (position, value) in positions.iter().zip(&values) {
        let value = class(value.context("the tables lack the placing phase")?);
        corrections[index.number(position)] = (3 + value - guess(network.odds(position))) % 3;
    }
    spot_checks.extend(positions.into_iter().zip(values).step_by(97));
    Ok(corrections)
}

fn write_gaps(corrections: &[u8], out: &mut Vec<u8>) {
    let mut gap = 0;
    for &correction in corrections {
        if correction > 0 {
            out.push(2 * std::mem::take(&mut gap) + correction - 1);
        } else if usize::from(gap) + 1 == LONGEST_GAP {
            out.push(SKIP);
            gap = 0;
        } else {
            gap += 1;
        }
    }
    out.extend((gap > 0).then_some(SKIP));
}

#[cfg(test)]
mod tests {
    use merels_tablebase::Solver;

    use super::*;

    #[test]
    fn tables_without_distances_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        Solver::new(folder.path()).men(3).run(|_| {}).unwrap();
        std::fs::remove_file(folder.path().join("3v3-wins.distances")).unwrap();
        let error = three_against_three(&Tablebase::open(folder.path()).unwrap()).unwrap_err();
        assert_eq!(error.to_string(), "the tables lack their distances");
    }
}
