//! Answer trees: all the right moves, each with the opponent's reply and what follows it.

use merels_goals::Goal;
use merels_rules::{Game, IllegalMove, Move, Position};
use serde::{Deserialize, Serialize};

use crate::text;

/// A right move. In JSON it is `"g4-g7xb6"`, or `["d2-d3", "a1-a4", [...]]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Answer {
    /// A move that completes the goal.
    Last(#[serde(with = "text")] Move),
    /// A move, the reply, and the answers after both. There are none if the reply ends the game.
    Then(
        #[serde(with = "text")] Move,
        #[serde(with = "text")] Move,
        Vec<Answer>,
    ),
}

impl Answer {
    /// Every answer to `goal`, against the best resistance.
    pub fn all(goal: Goal, position: &Position) -> Vec<Answer> {
        let grow = |mv| {
            let resistance = goal.best_resistance(position, mv);
            let Some((rest, reply)) = goal.after(position, mv).zip(resistance) else {
                return Answer::Last(mv);
            };
            let then = position.play_unchecked(mv).play_unchecked(reply);
            Answer::Then(mv, reply, Answer::all(rest, &then))
        };
        goal.answers(position).into_iter().map(grow).collect()
    }

    /// The player's move.
    pub fn mv(&self) -> Move {
        match *self {
            Answer::Last(mv) | Answer::Then(mv, ..) => mv,
        }
    }

    /// Each way through `answers`, as a game from `position`.
    ///
    /// # Errors
    ///
    /// If a move in them is illegal.
    pub fn lines(answers: &[Answer], position: &Position) -> Result<Vec<Game>, IllegalMove> {
        let mut lines = Vec::new();
        collect_lines(answers, Game::from_position(*position), &mut lines)?;
        Ok(lines)
    }
}

fn collect_lines(answers: &[Answer], game: Game, lines: &mut Vec<Game>) -> Result<(), IllegalMove> {
    for answer in answers {
        let mut line = game.clone();
        line.play(answer.mv())?;
        match answer {
            Answer::Last(_) => lines.push(line),
            Answer::Then(_, reply, then) => {
                line.play(*reply)?;
                collect_lines(then, line, lines)?;
            }
        }
    }
    if answers.is_empty() {
        lines.push(game);
    }
    Ok(())
}

/// The player's moves in a line, each with the position that it is made in.
pub(crate) fn own_moves(line: &Game) -> impl Iterator<Item = (&Position, Move)> {
    let moves = line.moves().iter().copied();
    line.positions().iter().zip(moves).step_by(2)
}

/// How many different ways there are among `moves`, removals apart.
pub(crate) fn count_paths(moves: impl IntoIterator<Item = Move>) -> usize {
    let mut paths: Vec<_> = moves.into_iter().map(|mv| (mv.from, mv.to)).collect();
    paths.dedup();
    paths.len()
}
