//! The computer players. They take their time, so the app calls them in a worker.

use std::time::Duration;

use merels_engine::{self as engine, Limits, Observer, RankedLevel, RankedPlayer, Report};
use merels_rules::{Game, Position};
use serde::Serialize;
use tsify::{Ts, Tsify};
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
    let game = replay(start.parse()?, moves)?;
    Ok(player.choose(seed.parse()?, &game).map(|mv| mv.to_string()))
}

pub fn replay(start: Position, moves: Vec<String>) -> Result<Game, JsError> {
    let mut game = Game::from_position(start);
    for text in moves {
        game.play(text.parse()?)?;
    }
    Ok(game)
}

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
        crate::master::with_installed_data(hash_megabytes).map(Master)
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
        let position: Position = position.parse()?;
        let mut moves = position.legal_moves();
        if let Some(candidates) = candidates {
            moves.retain(|mv| candidates.contains(&mv.to_string()));
        }
        let best = self.0.search_among(&position, &moves, limits, &mut clock);
        let result = SearchResult {
            best: best.map(|mv| mv.to_string()),
            nodes: clock.nodes as f64,
            milliseconds: now() - clock.started,
        };
        Ok(result.into_ts()?)
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Tells the search the time, and notes how far it has come.
pub struct BrowserClock {
    started: f64,
    nodes: u64,
}

impl BrowserClock {
    pub fn start() -> BrowserClock {
        BrowserClock {
            started: now(),
            nodes: 0,
        }
    }
}

impl Observer for BrowserClock {
    fn elapsed(&self) -> Duration {
        Duration::from_micros(((now() - self.started) * 1000.0) as u64)
    }

    fn report(&mut self, report: &Report) {
        self.nodes = report.nodes;
    }
}
