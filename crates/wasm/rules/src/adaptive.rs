//! The Adaptive level. All that it knows of a player crosses the border as one text, its profile.

use merels_engine::{Adaptive, Level, ParseAdaptiveError, Plan};
use merels_rules::Game;
use merels_wasm::replay;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The profile of a player that it has not met.
#[wasm_bindgen(js_name = newProfile)]
pub fn new_profile() -> String {
    Adaptive::new().to_string()
}

/// Why a profile cannot be used, if it cannot.
#[wasm_bindgen(js_name = profileFault, unchecked_return_type = "'later-release' | 'damaged' | undefined")]
pub fn profile_fault(profile: &str) -> Option<String> {
    Some(match profile.parse::<Adaptive>().err()? {
        ParseAdaptiveError::LaterVersion(_) => "later-release".to_owned(),
        _ => "damaged".to_owned(),
    })
}

/// How strongly it plays, from 0 to Master's step.
#[wasm_bindgen(js_name = adaptiveStep)]
pub fn adaptive_step(profile: &str) -> Result<u8, JsError> {
    Ok(profile.parse::<Adaptive>()?.step())
}

/// The step at which it plays as this level does.
#[wasm_bindgen(js_name = stepOfLevel)]
pub fn step_of_level(
    #[wasm_bindgen(unchecked_param_type = "RankedLevel | 'master'")] level: &str,
) -> Result<u8, JsError> {
    Ok(Adaptive::step_of(level.parse::<Level>()?))
}

/// The profile after a standard game from the usual start, in which Adaptive played `side`.
#[wasm_bindgen(js_name = profileAfter)]
pub fn profile_after(
    profile: &str,
    moves: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "Side")] side: &str,
    winner: Option<String>,
) -> Result<String, JsError> {
    let mut adaptive: Adaptive = profile.parse()?;
    let winner = winner.map(|side| side.parse()).transpose()?;
    let mut game = Game::new();
    for mv in moves {
        game.play(mv.parse()?)?;
    }
    adaptive.learn(&game, side.parse()?, winner);
    Ok(adaptive.to_string())
}

#[derive(Serialize, Tsify)]
pub struct AdaptivePlan {
    /// Its move, unless it leaves the choice to Master.
    play: Option<String>,
    /// The moves that Master is then to choose among.
    candidates: Vec<String>,
}

/// Its answer to `moves`, played from `start`.
#[wasm_bindgen(js_name = adaptivePlan)]
pub fn adaptive_plan(
    profile: &str,
    seed: &str,
    start: &str,
    moves: Vec<String>,
) -> Result<Ts<AdaptivePlan>, JsError> {
    let game = replay(start, &moves)?;
    let (play, candidates) = match profile.parse::<Adaptive>()?.plan_in(seed.parse()?, &game) {
        Plan::Play(mv) => (Some(mv.to_string()), Vec::new()),
        Plan::AskMaster(moves) => (None, moves.iter().map(ToString::to_string).collect()),
    };
    Ok(AdaptivePlan { play, candidates }.into_ts()?)
}
