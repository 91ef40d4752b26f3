//! A review for programs: one line a game.

use std::io::{self, Write};

use merels_engine::review::{Judgement, Oversight, Variation};
use merels_rules::{Morris, VariantGame, VariantMove, VariantPosition};
use serde::Serialize;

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
    judgements: &[Judgement<VariantMove>],
) -> io::Result<()> {
    let turns = game.positions().iter().zip(judgements);
    let reviewed = ReviewedGame {
        moves: turns.map(reviewed_move).collect(),
        game: number,
        start: game.start().to_string(),
        rules: game.rules().to_string(),
    };
    serde_json::to_writer(&mut *out, &reviewed)?;
    writeln!(out)
}

fn reviewed_move(
    (position, judgement): (&VariantPosition, &Judgement<VariantMove>),
) -> ReviewedMove {
    ReviewedMove {
        played: judgement.played.first().to_string(),
        verdict: judgement.verdict.name(),
        best: judgement.best.first().to_string(),
        side: position.turn().name(),
        proven: judgement.proven,
        oversight: judgement.oversight.map(Oversight::name),
        after_move: evaluation(&judgement.played),
        after_best: evaluation(&judgement.best),
    }
}

fn evaluation(variation: &Variation<VariantMove>) -> Evaluation {
    let outlook = variation.outlook();
    Evaluation {
        result: outlook.result(),
        proven: outlook.is_proven(),
        expectation: (outlook.expectation() * 1000.0).round() / 1000.0,
        line: variation
            .moves()
            .iter()
            .map(VariantMove::to_string)
            .collect(),
    }
}
