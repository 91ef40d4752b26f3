//! Games that arrive as text.

use merels_rules::{VariantGame, VariantMove};
use wasm_bindgen::prelude::*;

use crate::read_text;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** What is thrown for the first move of a list that is malformed or illegal. */
export interface BadMove extends Error {
    /** Its place in the list, from 1. */
    number: number;
    text: string;
}
"#;

#[wasm_bindgen]
extern "C" {
    type BadMove;

    #[wasm_bindgen(method, setter)]
    fn set_number(this: &BadMove, number: usize);

    #[wasm_bindgen(method, setter)]
    fn set_text(this: &BadMove, text: &str);
}

/// The game of `moves`, played from `start`. Throws a `BadMove` for the first that cannot be.
pub fn replay(start: &str, moves: &[String]) -> Result<VariantGame, JsError> {
    replay_each(start, moves, |_| {})
}

/// Like [`replay`], and shows `visit` the game after each move.
pub fn replay_each(
    start: &str,
    moves: &[String],
    mut visit: impl FnMut(&VariantGame),
) -> Result<VariantGame, JsError> {
    let mut game = read_text(start)?;
    for (number, text) in (1..).zip(moves) {
        let bad = |cause: String| bad_move(number, text, &cause);
        let mv = text
            .parse::<VariantMove>()
            .map_err(|why| bad(why.to_string()))?;
        game.play(mv).map_err(|why| bad(why.to_string()))?;
        visit(&game);
    }
    Ok(game)
}

fn bad_move(number: usize, text: &str, cause: &str) -> JsError {
    let error = JsError::new(&format!("move {number}, {text}: {cause}"));
    // A clone is another handle on the same object.
    let fields: BadMove = JsValue::from(error.clone()).unchecked_into();
    fields.set_number(number);
    fields.set_text(text);
    error
}
