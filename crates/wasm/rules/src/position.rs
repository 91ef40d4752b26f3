//! What there is to show of a position.

use merels_rules::{self as rules, Phase, QUIET_LIMIT, Side};
use merels_wasm::{Name, point_names};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Position {
    /// The position as every other function here takes it.
    text: String,
    #[tsify(type = "Side")]
    turn: Name,
    white: SideState,
    black: SideState,
    /// The quiet moves left until the draw, once the count is running.
    moves_to_draw: Option<u8>,
    outcome: Option<Outcome>,
}

/// One side's men.
#[derive(Serialize, Tsify)]
pub struct SideState {
    #[tsify(type = "Point[]")]
    men: Vec<Name>,
    hand: u8,
    #[tsify(type = "Phase")]
    phase: Name,
}

#[derive(Serialize, Tsify)]
pub struct Outcome {
    #[tsify(type = "Side | undefined")]
    winner: Option<Name>,
    #[tsify(type = "Reason")]
    reason: Name,
}

impl From<&rules::Position> for Position {
    fn from(position: &rules::Position) -> Position {
        let placing = position.phase(position.turn()) == Phase::Placing;
        Position {
            text: position.to_string(),
            turn: position.turn().name(),
            white: SideState::of(position, Side::White),
            black: SideState::of(position, Side::Black),
            moves_to_draw: (!placing).then(|| QUIET_LIMIT - position.quiet()),
            outcome: position.outcome().map(|outcome| Outcome {
                winner: outcome.winner().map(Side::name),
                reason: outcome.reason().name(),
            }),
        }
    }
}

impl SideState {
    fn of(position: &rules::Position, side: Side) -> SideState {
        SideState {
            men: point_names(position.men(side)),
            hand: position.hand(side),
            phase: match position.phase(side) {
                Phase::Placing => "placing",
                Phase::Moving => "moving",
                Phase::Flying => "flying",
            },
        }
    }
}

/// The empty board.
#[wasm_bindgen(js_name = startPosition)]
pub fn start_position() -> Result<Ts<Position>, JsError> {
    Ok(Position::from(&rules::Position::START).into_ts()?)
}

/// Throws if the text is malformed or the position impossible.
#[wasm_bindgen(js_name = readPosition)]
pub fn read_position(text: &str) -> Result<Ts<Position>, JsError> {
    Ok(Position::from(&text.parse()?).into_ts()?)
}

/// So many moves in a row with no placement and no removal draw the game.
#[wasm_bindgen(js_name = quietLimit)]
pub fn quiet_limit() -> u8 {
    QUIET_LIMIT
}
