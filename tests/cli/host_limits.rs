//! A server that is short of memory, files or disk.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::host_process::{Server, run_by};
use crate::support::client::Connection;
use crate::support::databases::TestDatabase;
use crate::support::games::easy_claims;
use crate::support::memory::{megabytes, sign_up_at_once};
use crate::{Finished, merels};

#[tokio::test]
async fn a_burst_of_sign_ups_leaves_only_the_memory_of_four_hashes() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database.url);
    let allocated = || megabytes(&server.child.id().to_string(), "RssAnon");
    let before = allocated();
    sign_up_at_once(&server.guest(), (0..15).map(|n| format!("pupil{n}"))).await;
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
    fs::read_to_string(log).unwrap()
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

/// A limit on the size of files stands in for the end of the disk.
#[tokio::test]
async fn the_health_check_tells_of_a_full_disk() {
    let database = TestDatabase::sqlite().await;
    // The tables are made first, since they may not fit.
    let url = database.url.parse().unwrap();
    let made = merels_server::Database::open_or_create(&url).await;
    made.unwrap().close().await;
    let mut command = limited("trap '' XFSZ && ulimit -f 500", &database);
    let server = Server::spawn(command.stderr(Stdio::null()));
    let mut ann = server.guest().signed_up("ann").await;
    for claim in easy_claims(30) {
        let answer = ann.post("wins", &claim).await;
        if answer.status != 201 {
            answer.problem(503, "unavailable");
            break;
        }
    }
    let health = ann.get("/healthz").await.problem(503, "unavailable");
    assert!(
        health["detail"].as_str().unwrap().contains("disk"),
        "{health}"
    );
    ann.get("leaderboard").await.json(200);
}

/// Runs `merels database` with no right to write in the database's folder.
fn from_read_only_folder(database: &TestDatabase, task: &[&str]) -> Finished {
    let file = Path::new(database.url.strip_prefix("sqlite:").unwrap());
    let folder = file.parent().unwrap();
    let mut command = merels(&[&["database", "--database", &database.url], task].concat());
    if folder.metadata().unwrap().uid() == 0 {
        let powerless = [
            "setpriv",
            "--bounding-set=-dac_override",
            "--inh-caps=-dac_override",
        ];
        command = run_by(&powerless, &command);
    }
    fs::set_permissions(folder, Permissions::from_mode(0o500)).unwrap();
    let output = command.output().unwrap();
    fs::set_permissions(folder, Permissions::from_mode(0o700)).unwrap();
    output.into()
}

#[tokio::test]
async fn a_read_only_disk_is_backed_up_or_named_as_the_cause() {
    let (source, target) = (TestDatabase::sqlite().await, TestDatabase::sqlite().await);
    let [source_file, target_file] =
        [&source, &target].map(|database| database.url.strip_prefix("sqlite:").unwrap());
    Server::start(&source.url).guest().signed_up("ann").await;

    // The server was killed, so the account is in the -wal file alone and must not be left out.
    fs::remove_file(format!("{source_file}-shm")).unwrap();
    let message = from_read_only_folder(&source, &["backup", target_file]).failure();
    assert!(message.contains("folder cannot be written to"), "{message}");

    // Whoever closes it last moves the -wal file's changes into the database.
    assert_eq!(source.count("accounts").await, 1);
    let message = from_read_only_folder(&source, &["copy", "--to", &target.url]).failure();
    assert!(message.contains("folder cannot be written to"), "{message}");
    from_read_only_folder(&source, &["backup", target_file]).success();
    assert_eq!(target.count("accounts").await, 1);
}
