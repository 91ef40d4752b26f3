//! Why a click does nothing, as a name that the app puts into the player's language.

use merels_rules::{IllegalMove, Point, Position};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    GameOver,
    MustPlace,
    HandEmpty,
    NotYourMan,
    Blocked,
    Occupied,
    NotNeighbour,
    NotEnemy,
    Protected,
    /// A rule that clicks cannot break, such as taking a man without a mill.
    Illegal,
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Refusal {
        match illegal {
            IllegalMove::GameOver => Refusal::GameOver,
            IllegalMove::MustPlace => Refusal::MustPlace,
            IllegalMove::HandEmpty => Refusal::HandEmpty,
            IllegalMove::NotYourMan(_) => Refusal::NotYourMan,
            IllegalMove::Occupied(_) => Refusal::Occupied,
            IllegalMove::NotNeighbour(..) => Refusal::NotNeighbour,
            IllegalMove::NotEnemy(_) => Refusal::NotEnemy,
            IllegalMove::Protected(_) => Refusal::Protected,
            _ => Refusal::Illegal,
        }
    }
}

/// Why the move is illegal, if it is.
#[wasm_bindgen(js_name = whyNotMove)]
pub fn why_not_move(position: &str, text: &str) -> Result<Option<Ts<Refusal>>, JsError> {
    let illegal = position.parse::<Position>()?.check(text.parse()?).err();
    let refusal = illegal.map(|illegal| Refusal::from(illegal).into_ts());
    Ok(refusal.transpose()?)
}

/// Why no move can begin on this point, if none can: neither a placement nor lifting a man.
#[wasm_bindgen(js_name = whyNotBegin)]
pub fn why_not_begin(
    position: &str,
    #[wasm_bindgen(unchecked_param_type = "Point")] point: &str,
) -> Result<Option<Ts<Refusal>>, JsError> {
    let refusal = refuse_beginning(&position.parse()?, point.parse()?);
    Ok(refusal.map(|refusal| refusal.into_ts()).transpose()?)
}

fn refuse_beginning(position: &Position, point: Point) -> Option<Refusal> {
    if position.destinations(None).contains(point) || !position.destinations(Some(point)).is_empty()
    {
        return None;
    }
    let placing = position.hand(position.turn()) > 0;
    Some(match position.man_at(point) {
        _ if position.outcome().is_some() => Refusal::GameOver,
        None => Refusal::HandEmpty,
        Some(side) if side == position.turn() && placing => Refusal::MustPlace,
        Some(side) if side == position.turn() => Refusal::Blocked,
        Some(_) if placing => Refusal::Occupied,
        Some(_) => Refusal::NotYourMan,
    })
}
