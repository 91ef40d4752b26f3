//! The games and their house rules, as text and as fields to choose.

use merels_rules as rules;
use merels_wasm::Name;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Variant = "standard" | "lasker" | "twelve" | "morabaraba" | "six";
export type Board = "nine" | "twelve" | "six";
export type Take = "last" | "any" | "free";
export type HouseRules = Pick<
    Rules,
    "variant" | "flying" | "draw" | "repetition" | "take" | "double" | "mayReturn"
>;
"#;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// The one spelling of these rules.
    text: String,
    #[tsify(type = "Variant")]
    variant: Name,
    #[tsify(type = "Board")]
    board: Name,
    /// The men that each side starts with.
    men: u8,
    flying: bool,
    /// The quiet moves that draw, if any do.
    draw: Option<u8>,
    /// The same while a side has three men.
    endgame_draw: Option<u8>,
    repetition: bool,
    #[tsify(type = "Take")]
    take: Name,
    double: bool,
    may_return: bool,
    /// Whether a game might never end. No new one may be played by such rules.
    endless: bool,
}

/// Throws an error that names the cause if the text is not that of any rules.
#[wasm_bindgen(js_name = readRules)]
pub fn read_rules(text: &str) -> Result<Ts<Rules>, JsError> {
    let rules: rules::Rules = text.parse()?;
    let fields = Rules {
        text: rules.to_string(),
        variant: rules.variant.name(),
        board: rules.board().name(),
        men: rules.variant.men(),
        flying: rules.flying,
        draw: rules.draw(),
        endgame_draw: rules.endgame_draw(),
        repetition: rules.repetition,
        take: rules.take.name(),
        double: rules.double,
        may_return: rules.may_return,
        endless: rules.for_new_game().is_err(),
    };
    Ok(fields.into_ts()?)
}

// Read through getters: a deserializer would add kilobytes to the first visit.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "HouseRules")]
    pub type HouseRules;

    #[wasm_bindgen(method, getter)]
    fn variant(this: &HouseRules) -> String;
    #[wasm_bindgen(method, getter)]
    fn flying(this: &HouseRules) -> bool;
    #[wasm_bindgen(method, getter)]
    fn draw(this: &HouseRules) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    fn repetition(this: &HouseRules) -> bool;
    #[wasm_bindgen(method, getter)]
    fn take(this: &HouseRules) -> String;
    #[wasm_bindgen(method, getter)]
    fn double(this: &HouseRules) -> bool;
    #[wasm_bindgen(method, getter, js_name = mayReturn)]
    fn may_return(this: &HouseRules) -> bool;
}

/// The text of these rules. Throws if `draw` is out of range.
#[wasm_bindgen(js_name = writeRules)]
pub fn write_rules(chosen: &HouseRules) -> Result<String, JsError> {
    let draw = chosen
        .draw()
        .map_or("none".to_owned(), |moves| moves.to_string());
    let mut rules: rules::Rules =
        format!("{},draw={draw},take={}", chosen.variant(), chosen.take()).parse()?;
    rules.flying = chosen.flying();
    rules.repetition = chosen.repetition();
    rules.double = chosen.double();
    rules.may_return = chosen.may_return();
    Ok(rules.to_string())
}
