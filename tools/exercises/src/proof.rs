//! Holding a puzzle against the tables of the solved game.

use anyhow::{Context, Result};
use merels_goals::Goal;
use merels_rules::{Move, Position};
use merels_tablebase::{Tablebase, Value};

use crate::answer::own_moves;
use crate::{Answer, Puzzle};

/// Whether the tables bear `puzzle` out.
///
/// In a defence, the one answer must draw and every other move lose. In any other puzzle, every
/// answer at every step must keep the game won.
///
/// # Errors
///
/// If a table is missing or damaged, or an answer is illegal.
pub fn prove(puzzle: &Puzzle, tables: &Tablebase) -> Result<bool> {
    let position = &puzzle.position;
    if let Goal::Safe(_) = puzzle.goal {
        let [Answer::Last(defence)] = puzzle.answers[..] else {
            return Ok(false);
        };
        let expected = |mv| {
            if mv == defence {
                Value::Draw
            } else {
                Value::Loss
            }
        };
        let moves = position.legal_moves();
        return all_are(moves.iter().map(|&mv| (position, mv, expected(mv))), tables);
    }
    let lines = Answer::lines(&puzzle.answers, position)?;
    let answers = lines.iter().flat_map(own_moves);
    all_are(
        answers.map(|(position, mv)| (position, mv, Value::Win)),
        tables,
    )
}

fn all_are<'a>(
    claims: impl Iterator<Item = (&'a Position, Move, Value)>,
    tables: &Tablebase,
) -> Result<bool> {
    for (position, mv, claimed) in claims {
        if value_of(position, mv, tables)? != claimed {
            return Ok(false);
        }
    }
    Ok(true)
}

/// What `mv` is worth to the side that makes it.
pub(crate) fn value_of(position: &Position, mv: Move, tables: &Tablebase) -> Result<Value> {
    Ok(-value(&position.play(mv)?, tables)?)
}

pub(crate) fn value(position: &Position, tables: &Tablebase) -> Result<Value> {
    (tables.value(position)?)
        .with_context(|| format!("the tables do not hold {position}: solve the whole game"))
}
