//! What the solution says of a position.

use axum::Json;
use axum::extract::State;
use merels_rules::Position;
use merels_tablebase::{Tablebase, Value, Verdict};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::app::Shared;
use crate::http::extract::Query;
use crate::http::problem::{Code, Problem};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Question {
    /// Board, side to move, both hands and the quiet count.
    #[param(example = "WW./.../.../.W.B../.../.B./..B w 0 0 0")]
    position: String,
}

/// The result of perfect play for the side to move; `unknown` where a table is missing.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum GameValue {
    Win,
    Draw,
    Loss,
    Unknown,
}

#[derive(Serialize, ToSchema)]
struct Judgement {
    value: GameValue,
    /// Moves up to and including the next removal or the blockade. It is 0 for a draw, for a
    /// finished game, while men are in hand, and where the server has no distances.
    plies: u8,
}

/// A move, judged for the side that makes it. The plies include the move itself.
#[derive(Serialize, ToSchema)]
struct JudgedMove {
    r#move: String,
    #[serde(flatten)]
    judgement: Judgement,
}

#[derive(Serialize, ToSchema)]
pub struct JudgedPosition {
    position: String,
    #[serde(flatten)]
    judgement: Judgement,
    /// Every legal move, best first and unknown last.
    moves: Vec<JudgedMove>,
}

/// Look up a position and each of its moves
#[utoipa::path(get, path = "/api/v1/tablebase", params(Question), responses(
    (status = 200, description = "The values, exact at the position's quiet count", body = JudgedPosition),
    (status = 404, description = "`no-tables`"),
    (status = 422, description = "`invalid-position`"),
))]
pub async fn look_up(
    State(app): Shared,
    Query(question): Query<Question>,
) -> Result<Json<JudgedPosition>, Problem> {
    let tables = app.config.tables.clone();
    let tables =
        tables.ok_or_else(|| Problem::new(Code::NoTables, "This server has no tables."))?;
    let position = question.position.parse().map_err(|reason| {
        Problem::new(
            Code::InvalidPosition,
            format!("The position is not valid: {reason}."),
        )
    })?;
    let judged = app.probes.run(move || judge(&tables, &position)).await?;
    judged.map(Json).map_err(Problem::internal)
}

fn judge(
    tables: &Tablebase,
    position: &Position,
) -> Result<JudgedPosition, merels_tablebase::Error> {
    let moves = tables.probe_moves(position)?.into_iter();
    let moves = moves.map(|(mv, verdict)| JudgedMove {
        r#move: mv.to_string(),
        judgement: verdict.into(),
    });
    Ok(JudgedPosition {
        position: position.to_string(),
        judgement: tables.probe(position)?.into(),
        moves: moves.collect(),
    })
}

impl From<Option<Verdict>> for Judgement {
    fn from(verdict: Option<Verdict>) -> Self {
        let value = match verdict.map(Verdict::value) {
            Some(Value::Win) => GameValue::Win,
            Some(Value::Draw) => GameValue::Draw,
            Some(Value::Loss) => GameValue::Loss,
            None => GameValue::Unknown,
        };
        Self {
            value,
            plies: verdict.map_or(0, Verdict::plies),
        }
    }
}
