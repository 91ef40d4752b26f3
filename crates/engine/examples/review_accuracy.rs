//! Counts the reviewer's right and wrong blunders, on rows of `merels bench critical`.
//!
//! `cargo run --release -p merels-engine --example review_accuracy -- NODES < critical.tsv`

use std::error::Error;
use std::{env, io};

use merels_engine::Master;
use merels_engine::review::{Reviewer, Verdict};
use merels_rules::{Move, Position};

/// What `merels review` searches with.
const HASH_MEGABYTES: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    let nodes = env::args().nth(1).ok_or("give the nodes a move")?.parse()?;
    let mut reviewer = Reviewer::new(Master::new(HASH_MEGABYTES));
    let (mut rows, mut blunders) = (0, [0; 2]);
    for line in io::stdin().lines().skip(1) {
        let (position, groups) = read_row(&line?)?;
        for (moves, count) in groups.iter().zip(&mut blunders) {
            let judgement = reviewer.judge(&position, moves[rows % moves.len()], &[], nodes)?;
            *count += u32::from(judgement.verdict == Verdict::Blunder);
        }
        rows += 1;
    }
    println!(
        "Called blunders: {} of {rows} moves that lose value",
        blunders[0]
    );
    println!(
        "Called blunders: {} of {rows} moves that keep it",
        blunders[1]
    );
    Ok(())
}

/// The moves that lose a position's value and those that keep it, in alphabetical order.
type Groups = [Vec<Move>; 2];

fn read_row(line: &str) -> Result<(Position, Groups), Box<dyn Error>> {
    let [position, _, keeping] = line.split('\t').collect::<Vec<_>>()[..] else {
        return Err(format!("not a position, its value and its keeping moves: {line}").into());
    };
    let position: Position = position.parse()?;
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_key(Move::to_string);
    let keeps = |mv: &Move| keeping.split(' ').any(|text| text == mv.to_string());
    let (keeping, losing): (Vec<_>, Vec<_>) = moves.into_iter().partition(keeps);
    if keeping.is_empty() || losing.is_empty() {
        return Err(format!("not a critical position: {line}").into());
    }
    Ok((position, [losing, keeping]))
}
