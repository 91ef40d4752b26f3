//! A server that is short of memory, files or disk.

use std::process::Command;

use crate::host_process::{Server, run_by};
use crate::support::client::Connection;
use crate::support::databases::TestDatabase;
use crate::support::games::easy_claims;
use crate::support::memory::{megabytes, sign_up_at_once};

#[tokio::test]
async fn a_burst_of_sign_ups_leaves_only_the_memory_of_four_hashes() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database.url);
    let allocated = || megabytes(&server.child.id().to_string(), "RssAnon");
    let before = allocated();
    sign_up_at_once(&server.guest(), (0..30).map(|n| format!("pupil{n}"))).await;
    let growth = allocated() - before;
    assert!(growth < 100.0, "{growth} MB");
}

/// A server under the limits that a line of shell sets.
fn limited(shell_line: &str, database: &TestDatabase) -> Command {
    let script = format!(r#"{shell_line} && exec "$0" "$@""#);
    run_by(&["sh", "-c", &script], &Server::command(&database.url))
}

/// Has a win credited while that many connections say nothing, and gives the server's warnings.
async fn win_beside_idle_connections(ulimit: &str, count: u64) -> String {
    rlimit::increase_nofile_limit(4096).unwrap();
    let (database, claim) = (TestDatabase::sqlite().await, easy_claims(1).remove(0));
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut command = limited(ulimit, &database);
    let server = Server::spawn(command.arg("--log=warn").stderr(log.reopen().unwrap()));
    let mut ann = server.guest().signed_up("ann").await;
    let mut idle = Vec::new();
    for _ in 0..count {
        idle.push(Connection::open(server.address).await);
    }
    ann.post("wins", &claim).await.json(201);
    std::fs::read_to_string(log).unwrap()
}

#[tokio::test]
async fn a_soft_limit_on_open_files_is_raised() {
    assert_eq!(
        win_beside_idle_connections("ulimit -Sn 1024", 1100).await,
        ""
    );
}

#[tokio::test]
async fn under_a_hard_limit_idle_connections_are_shed_before_files_run_out() {
    let log = win_beside_idle_connections("ulimit -n 256", 400).await;
    assert!(
        log.lines()
            .all(|line| line.contains("closing idle connections")),
        "{log}"
    );
}
