//! Ctrl-C, `kill` and a closed terminal end a run in order: its programs, which are out of the
//! terminal's reach, are ended, and its results are printed.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, ensure};
use signal_hook::consts::{SIGINT, SIGTERM};

/// The signal that has come, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on these signals are only noted, until [`deliver`].
pub fn catch() -> Result<()> {
    for signal in ending_signals() {
        signal_hook::flag::register_usize(signal, SIGNAL.clone(), signal as usize)
            .context("cannot listen for signals")?;
    }
    Ok(())
}

/// Without those that the caller chose to have ignored, as `nohup` does.
#[cfg(unix)]
fn ending_signals() -> impl Iterator<Item = c_int> {
    [SIGINT, SIGTERM, libc::SIGHUP]
        .into_iter()
        .filter(|&signal| {
            // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it.
            let handler = unsafe {
                let mut current: libc::sigaction = std::mem::zeroed();
                libc::sigaction(signal, std::ptr::null(), &mut current);
                current.sa_sigaction
            };
            handler != libc::SIG_IGN
        })
}

#[cfg(not(unix))]
fn ending_signals() -> impl Iterator<Item = c_int> {
    [SIGINT, SIGTERM].into_iter()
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
        let _ = signal_hook::low_level::emulate_default_handler(signal as c_int);
    }
}
