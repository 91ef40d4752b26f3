//! A review for programs: one line a game.

use std::io::{self, Write};

use merels_engine::review::{Explanation, Oversight, Variation};
use merels_rules::{Morris, Point, VariantGame, VariantMove, VariantPosition};
use serde::Serialize;

use super::Turn;

#[derive(Serialize)]
struct ReviewedGame {
    moves: Vec<ReviewedMove>,
    game: u64,
    start: String,
    rules: String,
}

#[derive(Serialize)]
struct ReviewedMove {
    #[serde(rename = "move")]
    played: String,
    verdict: &'static str,
    best: String,
    side: &'static str,
    proven: bool,
    oversight: Option<&'static str>,
    after_move: Evaluation,
    after_best: Evaluation,
    why: Option<Why>,
}

#[derive(Serialize)]
struct Why {
    cause: &'static str,
    line: Vec<String>,
    points: Vec<&'static str>,
}

#[derive(Serialize)]
struct Evaluation {
    result: &'static str,
    proven: bool,
    expectation: f64,
    line: Vec<String>,
}

pub fn write(
    out: &mut impl Write,
    number: u64,
    game: &VariantGame,
    turns: &[Turn],
) -> io::Result<()> {
    let turns = game.positions().iter().zip(turns);
    let reviewed = ReviewedGame {
        moves: turns.map(reviewed_move).collect(),
        game: number,
        start: game.start().to_string(),
        rules: game.rules().to_string(),
    };
    serde_json::to_writer(&mut *out, &reviewed)?;
    writeln!(out)
}

fn reviewed_move((position, Turn { judgement, why }): (&VariantPosition, &Turn)) -> ReviewedMove {
    ReviewedMove {
        played: judgement.played.first().to_string(),
        verdict: judgement.verdict.name(),
        best: judgement.best.first().to_string(),
        side: position.turn().name(),
        proven: judgement.proven,
        oversight: judgement.oversight.map(Oversight::name),
        after_move: evaluation(&judgement.played),
        after_best: evaluation(&judgement.best),
        why: why.as_ref().map(cause),
    }
}

fn cause(why: &Explanation) -> Why {
    Why {
        cause: why.cause.name(),
        line: line(&why.moves),
        points: why.points.into_iter().map(Point::name).collect(),
    }
}

fn line(moves: &[VariantMove]) -> Vec<String> {
    moves.iter().map(VariantMove::to_string).collect()
}

fn evaluation(variation: &Variation<VariantMove>) -> Evaluation {
    let outlook = variation.outlook();
    Evaluation {
        result: outlook.result(),
        proven: outlook.is_proven(),
        expectation: (outlook.expectation() * 1000.0).round() / 1000.0,
        line: line(variation.moves()),
    }
}
