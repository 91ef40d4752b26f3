//! Master. It takes its time, so the app asks in a worker.

use std::time::Duration;

use merels_engine::{self as engine, Limits};
use merels_rules::Morris;
use merels_wasm::read_text;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::clock::BrowserClock;
use crate::data::with_installed_data;

/// The engine at full strength. It remembers what it has searched.
#[wasm_bindgen]
pub struct Master(engine::Master);

#[derive(Serialize, Tsify)]
pub struct SearchResult {
    /// None in a finished game.
    best: Option<String>,
    nodes: f64,
    milliseconds: f64,
}

#[wasm_bindgen]
impl Master {
    #[wasm_bindgen(constructor)]
    pub fn new(hash_megabytes: usize) -> Result<Master, JsError> {
        with_installed_data(hash_megabytes).map(Master)
    }

    /// Searches for so long, or until `nodes` positions have been visited.
    /// The seed decides among equally good moves. It chooses among `candidates`, or among all.
    pub fn search(
        &mut self,
        position: &str,
        seed: &str,
        milliseconds: u32,
        nodes: Option<u32>,
        candidates: Option<Vec<String>>,
    ) -> Result<Ts<SearchResult>, JsError> {
        let mut limits = Limits::time(Duration::from_millis(milliseconds.into()));
        limits.nodes = nodes.map(u64::from);
        let mut clock = BrowserClock::start();
        self.0.set_seed(seed.parse()?);
        let game = read_text(position)?;
        let mut moves = game.position().legal_moves();
        if let Some(candidates) = candidates {
            moves.retain(|mv| candidates.contains(&mv.to_string()));
        }
        let best = self.0.search_among_in(&game, &moves, limits, &mut clock);
        let result = SearchResult {
            best: best.map(|mv| mv.to_string()),
            nodes: clock.nodes as f64,
            milliseconds: clock.milliseconds(),
        };
        Ok(result.into_ts()?)
    }

    /// What it says to an offer of a draw, playing `side`.
    #[wasm_bindgen(js_name = drawAnswer, unchecked_return_type = "DrawAnswer")]
    pub fn draw_answer(
        &mut self,
        position: &str,
        #[wasm_bindgen(unchecked_param_type = "Side")] side: &str,
    ) -> Result<String, JsError> {
        Ok(self
            .0
            .answer_draw(&read_text(position)?, side.parse()?)
            .name()
            .to_owned())
    }
}
