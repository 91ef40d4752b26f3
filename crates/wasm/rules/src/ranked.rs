//! The ranked levels. Expert takes its time, so the app asks for moves in a worker.

use merels_engine::{DrawAnswer, RankedLevel, RankedPlayer};
use merels_wasm::{read_text, replay};
use wasm_bindgen::prelude::*;

/// What a win against this level earns.
#[wasm_bindgen(js_name = levelPoints)]
pub fn level_points(
    #[wasm_bindgen(unchecked_param_type = "RankedLevel")] level: &str,
) -> Result<u32, JsError> {
    Ok(level.parse::<RankedLevel>()?.points())
}

/// The version of this level that new games are played against. All earlier ones can be played too.
#[wasm_bindgen(js_name = newestVersion)]
pub fn newest_version(
    #[wasm_bindgen(unchecked_param_type = "RankedLevel")] level: &str,
) -> Result<u32, JsError> {
    Ok(RankedPlayer::newest(level.parse()?).version())
}

/// A ranked level's answer to `moves`, played from `start`. None in a finished game.
#[wasm_bindgen(js_name = rankedMove)]
pub fn ranked_move(
    #[wasm_bindgen(unchecked_param_type = "RankedLevel")] level: &str,
    version: u32,
    seed: &str,
    start: &str,
    moves: Vec<String>,
) -> Result<Option<String>, JsError> {
    let player = RankedPlayer::new(level.parse()?, version)?;
    let game = replay(start, &moves)?;
    Ok(player
        .choose_in(seed.parse()?, &game)
        .map(|mv| mv.to_string()))
}

/// What a level below Master, which plays `side`, says to an offer of a draw.
#[wasm_bindgen(js_name = drawAnswer, unchecked_return_type = "DrawAnswer")]
pub fn draw_answer(
    position: &str,
    #[wasm_bindgen(unchecked_param_type = "Side")] side: &str,
) -> Result<String, JsError> {
    Ok(DrawAnswer::of_level(&read_text(position)?, side.parse()?)
        .name()
        .to_owned())
}
