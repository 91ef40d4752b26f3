//! Counts the reviewer's right and wrong blunders in games, which the tables judge. The reviewer
//! does not see the tables. A game is a line of moves.
//!
//! `cargo run --release -p merels-engine --features tables --example review_games -- TABLES NODES < games.txt`

use std::error::Error;
use std::time::Instant;
use std::{env, io};

use merels_engine::Master;
use merels_engine::review::{Reviewer, Verdict};
use merels_rules::{Game, Move, Position};
use merels_tablebase::Tablebase;

/// What `merels review` searches with.
const HASH_MEGABYTES: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, tables, nodes] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("give the folder of the tables, and the nodes a move".into());
    };
    let (tables, nodes) = (Tablebase::open(tables)?, nodes.parse()?);
    let mut moves: Vec<(Position, Move, bool)> = Vec::new();
    for line in io::stdin().lines() {
        let mut game = Game::new();
        for text in line?.split_whitespace() {
            // Elsewhere people play on where our rules call a draw.
            if game.outcome().is_some() {
                break;
            }
            let (before, mv) = (*game.position(), text.parse()?);
            game.play(mv)?;
            let (ours, theirs) = (tables.value(&before)?, tables.value(game.position())?);
            let (ours, theirs) = ours.zip(theirs).ok_or("the tables are not whole")?;
            moves.push((before, mv, ours == -theirs));
        }
    }
    let mut reviewer = Reviewer::new(Master::new(HASH_MEGABYTES));
    let (clock, mut counts) = (Instant::now(), [[0_u32; 2]; 2]);
    for &(position, mv, keeps) in &moves {
        let verdict = reviewer.judge(&position, mv, &[], nodes)?.verdict;
        counts[usize::from(keeps)][usize::from(verdict == Verdict::Blunder)] += 1;
    }
    for ([passed, called], kind) in counts.into_iter().zip(["lose value", "keep it"]) {
        let (all, share) = (
            passed + called,
            f64::from(called) / f64::from(passed + called),
        );
        println!(
            "Called blunders: {called} of {all} moves that {kind} ({:.1}%)",
            100.0 * share
        );
    }
    println!("{:.2?} a move", clock.elapsed() / moves.len().max(1) as u32);
    Ok(())
}
