//! Ctrl-C and `kill` end a run in order: its programs are ended, and its results printed.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, ensure};
use signal_hook::consts::{SIGINT, SIGTERM};

/// The signal that has come, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on these signals are only noted, until [`deliver`].
pub fn catch() -> Result<()> {
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(signal, SIGNAL.clone(), signal as usize)
            .context("cannot listen for signals")?;
    }
    Ok(())
}

pub fn is_pending() -> bool {
    SIGNAL.load(SeqCst) != 0
}

pub fn check() -> Result<()> {
    ensure!(!is_pending(), "interrupted");
    Ok(())
}

/// Ends the process by the signal that was noted, if any, which tells a calling script to stop too.
pub fn deliver() {
    if let signal @ 1.. = SIGNAL.load(SeqCst) {
        // If that fails, the run's own error still ends the process.
        let _ = signal_hook::low_level::emulate_default_handler(signal as _);
    }
}
