//! Making Master's data from the solved tables.

use anyhow::Result;

use crate::paths;
use crate::process::{Run, cargo};

/// Runs the trainer with `options`, built for this very processor: it is never shipped.
pub fn run(options: &[&str]) -> Result<()> {
    cargo("run --release --package merels-training --")
        .args(options)
        .env("CARGO_TARGET_DIR", paths::target().join("native"))
        .env("RUSTFLAGS", "-C target-cpu=native")
        .run()
}
