//! Finding puzzles in games between the ranked levels.

mod candidates;
mod quotas;

use std::collections::HashSet;

use anyhow::Result;
use merels_engine::{RankedLevel, RankedPlayer, Seed};
use merels_rules::{BySide, Game, Position, Setup};
use merels_tablebase::Tablebase;

use self::quotas::Quotas;
use crate::puzzle::fingerprint;
use crate::{Answer, Collection, Puzzle, Theme};

/// Positions that are closer than this in one game look too much alike.
const MOVES_BETWEEN_PUZZLES: usize = 12;

/// Adds puzzles from up to `games` games until each theme has `per_theme`, and keeps those that
/// `collection` has. The same input gives the same puzzles. `progress` hears the games played and
/// the puzzles in all.
///
/// # Errors
///
/// If a table is missing or damaged.
pub fn mine(
    collection: &mut Collection,
    tables: &Tablebase,
    per_theme: usize,
    games: u64,
    mut progress: impl FnMut(u64, usize),
) -> Result<()> {
    let mut mine = Miner {
        quotas: Quotas::new(per_theme),
        ids: HashSet::new(),
        seen: HashSet::new(),
    };
    for puzzle in &collection.0 {
        mine.register(puzzle)?;
    }
    let mut found = Vec::new();
    for round in 0..games {
        if mine.quotas.are_met() {
            break;
        }
        found.extend(mine.find_puzzles(&casual_game(round)?, tables)?);
        progress(round + 1, collection.0.len() + found.len());
    }
    collection.0.extend(interleave(found));
    Ok(())
}

struct Miner {
    quotas: Quotas,
    ids: HashSet<String>,
    /// The positions tried, and those inside puzzles, so that none is the tail of another.
    seen: HashSet<u64>,
}

impl Miner {
    fn find_puzzles(&mut self, game: &Game, tables: &Tablebase) -> Result<Vec<Puzzle>> {
        let mut found = Vec::new();
        let mut positions = game.positions().iter();
        while let Some(position) = positions.next() {
            // A count that is running out would be a second, hidden goal.
            let position = Position::try_from(Setup {
                quiet: 0,
                ..position.setup()
            })?;
            if !self.seen.insert(fingerprint(&position)) {
                continue;
            }
            let puzzle = candidates::puzzle_in(&position, &self.quotas, tables)?;
            if let Some(puzzle) = puzzle.filter(|puzzle| !self.ids.contains(&puzzle.id)) {
                self.register(&puzzle)?;
                found.push(puzzle);
                positions.nth(MOVES_BETWEEN_PUZZLES);
            }
        }
        Ok(found)
    }

    fn register(&mut self, puzzle: &Puzzle) -> Result<()> {
        self.quotas.count(puzzle);
        self.ids.insert(puzzle.id.clone());
        for line in Answer::lines(&puzzle.answers, &puzzle.position)? {
            self.seen.extend(line.positions().iter().map(fingerprint));
        }
        Ok(())
    }
}

/// Easy and Normal overlook things as people do, and so leave tactics on the board.
fn casual_game(round: u64) -> Result<Game> {
    use RankedLevel::{Easy, Normal};
    let (white, black) = match round % 10 {
        0 => (Normal, Normal),
        1 => (Easy, Easy),
        2..6 => (Easy, Normal),
        _ => (Normal, Easy),
    };
    let players = BySide { white, black }.map(RankedPlayer::newest);
    let mut game = Game::new();
    while let Some(mv) = players[game.position().turn()].choose(Seed::new(round), &game) {
        game.play(mv)?;
    }
    Ok(game)
}

/// The themes in turn, and within each in the order of their ids, which is as good as shuffled.
fn interleave(mut puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    puzzles.sort_by(|a, b| a.id.cmp(&b.id));
    let mut counts = [0; Theme::ALL.len()];
    let mut numbered = Vec::new();
    for puzzle in puzzles {
        counts[puzzle.theme as usize] += 1;
        numbered.push((counts[puzzle.theme as usize], puzzle));
    }
    numbered.sort_by_key(|(number, puzzle)| (*number, puzzle.theme));
    numbered.into_iter().map(|(_, puzzle)| puzzle).collect()
}
