//! Why a click does nothing, as a name that the app puts into the player's language.

use merels_rules::{IllegalMove, Morris, Point, VariantPosition};
use merels_wasm::read_text;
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
    NoFlying,
    Returns,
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
            IllegalMove::NoFlying(..) => Refusal::NoFlying,
            IllegalMove::Returns(_) => Refusal::Returns,
            _ => Refusal::Illegal,
        }
    }
}

/// Why the move is illegal, if it is. One that only lacks its second removal is not.
#[wasm_bindgen(js_name = whyNotMove)]
pub fn why_not_move(position: &str, text: &str) -> Result<Option<Ts<Refusal>>, JsError> {
    let illegal = read_text(position)?.position().check(text.parse()?).err();
    let illegal = illegal.filter(|&rule| rule != IllegalMove::SecondRemovalMissing);
    let refusal = illegal.map(|illegal| Refusal::from(illegal).into_ts());
    Ok(refusal.transpose()?)
}

/// Why no move can begin on this point, if none can: neither a placement nor lifting a man.
#[wasm_bindgen(js_name = whyNotBegin)]
pub fn why_not_begin(
    position: &str,
    #[wasm_bindgen(unchecked_param_type = "Point")] point: &str,
) -> Result<Option<Ts<Refusal>>, JsError> {
    let refusal = refuse_beginning(read_text(position)?.position(), point.parse()?);
    Ok(refusal.map(|refusal| refusal.into_ts()).transpose()?)
}

fn refuse_beginning(position: &VariantPosition, point: Point) -> Option<Refusal> {
    if position.destinations(None).contains(point) || !position.destinations(Some(point)).is_empty()
    {
        return None;
    }
    let view = position.view(position.turn());
    let placing = position.hand(position.turn()) > 0;
    Some(match position.man_at(point) {
        _ if position.outcome().is_some() => Refusal::GameOver,
        None => Refusal::HandEmpty,
        Some(side) if side == position.turn() && !view.may_move() => Refusal::MustPlace,
        Some(_) if view.barred().is_some_and(|bar| bar.from == Some(point)) => Refusal::Returns,
        Some(side) if side == position.turn() => Refusal::Blocked,
        Some(_) if placing => Refusal::Occupied,
        Some(_) => Refusal::NotYourMan,
    })
}
