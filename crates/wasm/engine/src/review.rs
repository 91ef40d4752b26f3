//! Verdicts on moves and outlooks for them. They take their time, so the app asks in a worker.

use std::time::Duration;

use merels_engine::Limits;
use merels_engine::review;
use merels_rules::VariantMove;
use merels_wasm::{Name, read_text};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::clock::BrowserClock;
use crate::data::with_installed_data;

#[derive(Serialize, Tsify)]
pub struct Judgement {
    #[tsify(type = r#""forced" | "best" | "good" | "mistake" | "blunder""#)]
    verdict: Name,
    /// Whether it is certain that the move is a blunder, or certain that it is none.
    proven: bool,
    played: Variation,
    best: Variation,
}

/// Why a move is poor.
#[derive(Serialize, Tsify)]
pub struct Explanation {
    #[tsify(type = "Cause")]
    cause: Name,
    /// The line that shows it. It begins with the better move if the cause is something missed.
    moves: Vec<String>,
    /// Where to look at its end.
    points: Vec<String>,
}

/// A move, the play expected after it, and its worth to the side that makes it.
#[derive(Serialize, Tsify)]
pub struct Variation {
    #[tsify(type = "[string, ...string[]]")]
    moves: Vec<String>,
    outlook: Outlook,
}

#[derive(Serialize, Tsify)]
pub struct Outlook {
    /// The proven result, or else the likeliest one.
    #[tsify(type = "Value")]
    result: Name,
    proven: bool,
    /// From 0 for a loss over ½ for a draw to 1 for a win.
    expectation: f64,
    /// The game ends within so many moves of both sides, where the search has seen that.
    within: Option<u32>,
}

/// What tables say of a move, for the side that makes it.
#[derive(Deserialize, Tsify)]
pub struct ProvenMove {
    #[serde(rename = "move")]
    text: String,
    value: Value,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    Win,
    Draw,
    Loss,
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Damage = "defeat" | "double-mill" | "lost-man" | "hemmed-in";
export type Cause =
    | `${"allows" | "misses"}-${Damage}`
    | "out-of-moves"
    | `deep-${"room" | "opponents-room" | "threats" | "chances"}`;
"#;

#[wasm_bindgen]
pub struct Reviewer(review::Reviewer);

#[wasm_bindgen]
impl Reviewer {
    #[wasm_bindgen(constructor)]
    pub fn new(hash_megabytes: usize) -> Result<Reviewer, JsError> {
        let master = with_installed_data(hash_megabytes)?;
        Ok(Reviewer(review::Reviewer::new(master)))
    }

    /// Searches about `nodes` positions, and more if in doubt. Throws if the move is illegal.
    pub fn judge(
        &mut self,
        position: &str,
        played: &str,
        proven: Vec<Ts<ProvenMove>>,
        nodes: u32,
    ) -> Result<Ts<Judgement>, JsError> {
        let (game, proven) = (read_text(position)?, read_proven(proven)?);
        let judged = self
            .0
            .judge_in(&game, played.parse()?, &proven, nodes.into())?;
        let judgement = Judgement {
            verdict: judged.verdict.name(),
            proven: judged.proven,
            played: Variation::from(&judged.played),
            best: Variation::from(&judged.best),
        };
        Ok(judgement.into_ts()?)
    }

    /// Throws if a move is illegal.
    pub fn explain(
        &mut self,
        position: &str,
        played: &str,
        better: &str,
        nodes: u32,
    ) -> Result<Ts<Explanation>, JsError> {
        let why = (self.0).explain(
            &read_text(position)?,
            played.parse()?,
            better.parse()?,
            nodes.into(),
        )?;
        let explanation = Explanation {
            cause: why.cause.name(),
            moves: why.moves.iter().map(VariantMove::to_string).collect(),
            points: why
                .points
                .into_iter()
                .map(|point| point.to_string())
                .collect(),
        };
        Ok(explanation.into_ts()?)
    }

    /// Every legal move, the best first. Asked again, it builds on what it has found.
    pub fn survey(
        &mut self,
        position: &str,
        proven: Vec<Ts<ProvenMove>>,
        milliseconds: u32,
    ) -> Result<Vec<Ts<Variation>>, JsError> {
        let (game, proven) = (read_text(position)?, read_proven(proven)?);
        let limits = Limits::time(Duration::from_millis(milliseconds.into()));
        let found = self
            .0
            .survey_in(&game, &proven, limits, &mut BrowserClock::start());
        let variations = found.iter().map(|line| Variation::from(line).into_ts());
        Ok(variations.collect::<Result<_, _>>()?)
    }
}

fn read_proven(moves: Vec<Ts<ProvenMove>>) -> Result<Vec<(VariantMove, review::Outlook)>, JsError> {
    let read = |entry: Ts<ProvenMove>| {
        let ProvenMove { text, value } = entry.to_rust()?;
        let outlook = match value {
            Value::Win => review::Outlook::Win(None),
            Value::Draw => review::Outlook::Draw,
            Value::Loss => review::Outlook::Loss(None),
        };
        Ok((text.parse()?, outlook))
    };
    moves.into_iter().map(read).collect()
}

impl From<&review::Variation<VariantMove>> for Variation {
    fn from(variation: &review::Variation<VariantMove>) -> Variation {
        let outlook = variation.outlook();
        Variation {
            moves: variation
                .moves()
                .iter()
                .map(VariantMove::to_string)
                .collect(),
            outlook: Outlook {
                result: outlook.result(),
                proven: outlook.is_proven(),
                expectation: outlook.expectation(),
                within: match outlook {
                    review::Outlook::Win(moves) | review::Outlook::Loss(moves) => moves,
                    _ => None,
                },
            },
        }
    }
}
