//! What hints, lessons and puzzles say about a move.

use merels_goals::Goal;
use merels_rules::Position;
use merels_wasm::{Name, point_names, read_text};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type IdeaKind =
    | "winning-mill" | "blockade" | "draw" | "swing" | "defending-mill" | "mill" | "only-move"
    | "double-threat" | "prepare-swing" | "block" | "prevent-double-threat" | "open-mill"
    | "threat" | "cross-point" | "prepare-double-threat" | "restrict" | "free" | "quiet"
    | "repetition" | "full-board";
"#;

/// What a move does, and the points to look at.
#[derive(Serialize, Tsify)]
pub struct Idea {
    #[tsify(type = "IdeaKind")]
    kind: Name,
    #[tsify(type = "Point[]")]
    points: Vec<Name>,
}

/// Throws if the move is malformed or illegal.
#[wasm_bindgen(js_name = ideaBehind)]
pub fn idea_behind(position: &str, text: &str) -> Result<Ts<Idea>, JsError> {
    let idea = merels_engine::Idea::behind_in(&read_text(position)?, text.parse()?)?;
    let idea = Idea {
        kind: idea.kind().name(),
        points: point_names(idea.points()),
    };
    Ok(idea.into_ts()?)
}

/// The reply that spoils `goal` after the move `wrong`, if it takes one.
/// `moves` are those of both sides since `start`, where the goal was set.
#[wasm_bindgen]
pub fn refutation(
    goal: &str,
    start: &str,
    moves: Vec<String>,
    wrong: &str,
) -> Result<Option<String>, JsError> {
    let (mut goal, mut position): (Goal, Position) = (goal.parse()?, start.parse()?);
    for (index, text) in moves.iter().enumerate() {
        let mv = text.parse()?;
        let next = position.play(mv)?;
        if index % 2 == 0 {
            let rest = goal.after(&position, mv);
            goal = rest.ok_or_else(|| JsError::new("an earlier move has settled the goal"))?;
        }
        position = next;
    }
    let wrong = wrong.parse()?;
    position.check(wrong)?;
    Ok(goal.refutation(&position, wrong).map(|mv| mv.to_string()))
}
