//! Writing Master's data: the network, three against three, and the book.

use anyhow::{Context, Result, ensure};
use merels_engine::MasterData;
use merels_engine::training::book::{Chapter, LONGEST_GAP, SKIP, guess};
use merels_engine::training::{Evaluator, Index, MAGIC, VERSION};
use merels_rules::{MEN, Position};
use merels_tablebase::{Tablebase, Value};
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::sample::{class, position};
use crate::weights::Weights;

/// The whole file, with a book of so many `placements`. It is read back and checked.
pub fn pack(weights: &Weights, tables: &Tablebase, placements: u8) -> Result<Vec<u8>> {
    let network = weights.network();
    let mut book = vec![placements];
    let mut spot_checks = Vec::new();
    for chapter in Chapter::all(placements) {
        let corrections = corrections(
            chapter,
            tables,
            &mut Evaluator::new(&network),
            &mut spot_checks,
        )?;
        write_gaps(&corrections, &mut book);
    }
    let parts = [weights.bytes(), three_against_three(tables)?, book];
    for (name, part) in ["network", "three against three", "book"]
        .into_iter()
        .zip(&parts)
    {
        eprintln!("{name}: {} bytes", compress_to_vec_zlib(part, 6).len());
    }
    let file = [MAGIC, &[VERSION], &compress_to_vec_zlib(&parts.concat(), 9)].concat();
    let data = MasterData::from_bytes(&file)?;
    for (position, value) in spot_checks {
        ensure!(
            data.value(&position) == value,
            "the book misreads {position}"
        );
    }
    Ok(file)
}

fn three_against_three(tables: &Tablebase) -> Result<Vec<u8>> {
    let plies = |(ours, theirs)| {
        let position =
            position(ours, theirs, 2 * MEN).context("three men a side make a position")?;
        Ok(tables
            .probe(&position)?
            .context("the tables lack three against three")?
            .plies())
    };
    Index::new(3, 3).boards().map(plies).collect()
}

/// One correction for each number of the chapter's index: 0 where none is ever read.
fn corrections(
    chapter: Chapter,
    tables: &Tablebase,
    evaluator: &mut Evaluator,
    spot_checks: &mut Vec<(Position, Option<Value>)>,
) -> Result<Vec<u8>> {
    let index = Index::new(chapter.ours, chapter.theirs);
    let positions: Vec<Position> = (index.boards())
        .filter(|&(ours, theirs)| chapter.holds(ours, theirs))
        .filter_map(|(ours, theirs)| position(ours, theirs, chapter.placed))
        .filter(|position| position.canonical().0 == *position)
        .collect();
    let values = tables.values(&positions)?;
    let mut corrections = vec![0; index.size()];
    for (position, value) in positions.iter().zip(&values) {
        let value = class(value.context("the tables lack the placing phase")?);
        corrections[index.number(position)] = (3 + value - guess(evaluator.odds(position))) % 3;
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
