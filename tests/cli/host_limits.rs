//! A server that is short of memory, files or disk.

use crate::host_process::Server;
use crate::support::databases::TestDatabase;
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
