//! The ranked levels. Expert takes its time, so the app asks for moves in a worker.

use merels_engine::{RankedLevel, RankedPlayer};
use merels_wasm::replay;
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
    Ok(player.choose(seed.parse()?, &game).map(|mv| mv.to_string()))
}
