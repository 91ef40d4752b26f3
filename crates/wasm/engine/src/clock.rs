//! The time, which WebAssembly has to ask the browser for.

use std::time::Duration;

use merels_engine::{Observer, Report};
use merels_rules::VariantMove;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Tells the search the time, and notes how far it has come.
pub struct BrowserClock {
    started: f64,
    pub nodes: u64,
}

impl BrowserClock {
    pub fn start() -> BrowserClock {
        BrowserClock {
            started: now(),
            nodes: 0,
        }
    }

    pub fn milliseconds(&self) -> f64 {
        now() - self.started
    }
}

impl Observer for BrowserClock {
    fn elapsed(&self) -> Duration {
        Duration::from_micros((self.milliseconds() * 1000.0) as u64)
    }

    fn report_variant(&mut self, report: &Report<VariantMove>) {
        self.nodes = report.nodes;
    }
}
