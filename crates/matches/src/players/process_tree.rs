//! A program together with all that it starts, as a shell script starts an engine.

use std::io;
use std::process::{Child, Command};

/// Starts `command` so that [`kill`] can find its descendants.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command.spawn()
}

/// Ends whatever is left of the tree. Each step fails only where nothing is.
pub fn kill(root: &mut Child) {
    kill_descendants(root);
    let _ = root.kill();
    let _ = root.wait();
}

#[cfg(unix)]
fn kill_descendants(root: &Child) {
    // SAFETY: the call takes only numbers. The group is the one that `spawn` made, and its number
    // is not given out again while it has a member.
    unsafe { libc::killpg(root.id() as libc::pid_t, libc::SIGKILL) };
}

#[cfg(not(unix))]
fn kill_descendants(root: &Child) {
    let id = root.id().to_string();
    let _ = Command::new("taskkill")
        .args(["/T", "/F", "/PID", &id])
        .output();
}
