//! What there is to show of a position.

use merels_rules::{Morris, Phase, Point, QUIET_LIMIT, Rules, Side, VariantGame, VariantPosition};
use merels_wasm::{Name, point_names, read_text, write_text};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Position {
    /// The position as every other function takes it, with its rules and what they remember.
    text: String,
    /// Its five fields alone, to show and to store.
    fen: String,
    rules: String,
    #[tsify(type = "Board")]
    board: Name,
    #[tsify(type = "Side")]
    turn: Name,
    white: SideState,
    black: SideState,
    /// The quiet moves left until the draw, once the count is running.
    moves_to_draw: Option<u8>,
    /// The quiet moves that draw with the men that are left, if any do.
    quiet_limit: Option<u8>,
    /// How often it has stood. It is counted only where the third time draws.
    times_stood: u8,
    /// The move that the side to move could make, but for the rule against going back.
    barred: Option<BarredMove>,
    outcome: Option<Outcome>,
}

#[derive(Serialize, Tsify)]
pub struct BarredMove {
    #[tsify(type = "Point")]
    from: Option<Name>,
    #[tsify(type = "Point")]
    to: Name,
}

/// One side's men.
#[derive(Serialize, Tsify)]
pub struct SideState {
    #[tsify(type = "Point[]")]
    men: Vec<Name>,
    hand: u8,
    #[tsify(type = "Phase")]
    phase: Name,
    /// Whether it may move a man to any empty point.
    flies: bool,
}

#[derive(Serialize, Tsify)]
pub struct Outcome {
    #[tsify(type = "Side | undefined")]
    winner: Option<Name>,
    #[tsify(type = "Reason")]
    reason: Name,
}

impl From<&VariantGame> for Position {
    fn from(game: &VariantGame) -> Position {
        let position = game.position();
        let counts = position.hand(position.turn()) == 0 || position.quiet() > 0;
        let limit = position.quiet_limit();
        Position {
            text: write_text(game),
            fen: position.to_string(),
            rules: game.rules().to_string(),
            board: position.board().name(),
            turn: position.turn().name(),
            white: SideState::of(position, Side::White),
            black: SideState::of(position, Side::Black),
            moves_to_draw: limit
                .filter(|_| counts)
                .map(|limit| limit - position.quiet() as u8),
            quiet_limit: limit,
            times_stood: position.times_stood(),
            barred: position
                .view(position.turn())
                .barred()
                .map(|bar| BarredMove {
                    from: bar.from.map(Point::name),
                    to: bar.to.name(),
                }),
            outcome: position.outcome().map(|outcome| Outcome {
                winner: outcome.winner().map(Side::name),
                reason: outcome.reason().name(),
            }),
        }
    }
}

impl SideState {
    fn of(position: &VariantPosition, side: Side) -> SideState {
        SideState {
            men: point_names(position.men(side)),
            hand: position.hand(side),
            phase: match position.phase(side) {
                Phase::Placing => "placing",
                Phase::Moving => "moving",
                Phase::Flying => "flying",
            },
            flies: position.view(side).flies(),
        }
    }
}

/// The empty board of `rules`, or of the standard game.
#[wasm_bindgen(js_name = startPosition)]
pub fn start_position(rules: Option<String>) -> Result<Ts<Position>, JsError> {
    let rules = rules.map_or(Ok(Rules::STANDARD), |rules| rules.parse())?;
    Ok(Position::from(&VariantGame::new(rules)).into_ts()?)
}

/// Reads a position's `text`, or with `rules` its `fen`. Throws if the text is malformed or the
/// position impossible.
#[wasm_bindgen(js_name = readPosition)]
pub fn read_position(text: &str, rules: Option<String>) -> Result<Ts<Position>, JsError> {
    let game = match rules {
        Some(rules) => VariantGame::from_position(VariantPosition::parse(rules.parse()?, text)?),
        None => read_text(text)?,
    };
    Ok(Position::from(&game).into_ts()?)
}

/// So many moves in a row with no placement and no removal draw the standard game.
#[wasm_bindgen(js_name = quietLimit)]
pub fn quiet_limit() -> u8 {
    QUIET_LIMIT
}
