//! How fast a page of the leaderboard comes, with the reader's own rank.
//!
//! Takes the URLs of two scratch databases, and fills them if they are empty: the first with
//! 100,000 accounts and 1,000,000 wins, the second with ten times that.

mod load;
#[path = "../tests/support/mod.rs"]
mod support;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use sha2::{Digest, Sha256};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use load::{Latencies, start_server};
use support::client::Client;
use support::databases::{SCORE_COUNTS, SCORES, bytes};

const READERS: i64 = 4000;
const WEEK_MILLIS: u128 = 7 * 24 * 60 * 60 * 1000;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let urls: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    if urls.len() != 2 {
        return eprintln!("skipped: cargo bench --bench leaderboard -- SMALL_URL LARGE_URL");
    }
    let mut boards = Vec::new();
    for (url, accounts) in urls.iter().zip([100_000, 1_000_000]) {
        let server = start_server(url).await;
        let mut database = AnyConnection::connect(url).await.unwrap();
        fill_if_empty(&mut database, url, accounts).await;
        let requests = requests(&mut database, server, accounts).await;
        Latencies::default()
            .measure(server, &requests, Duration::from_secs(1))
            .await;
        boards.push((accounts, server, requests, Latencies::default()));
    }
    // In turns, so that a busy moment of the machine falls on both.
    for _ in 0..3 {
        for (_, server, requests, latencies) in &mut boards {
            latencies
                .measure(*server, requests, Duration::from_secs(2))
                .await;
        }
    }
    for (accounts, _, _, latencies) in &boards {
        println!("{accounts} accounts, {} wins: {latencies}", accounts * 10);
    }
    let ratio = boards[1].3.millis_at(99) / boards[0].3.millis_at(99);
    println!("ratio of the 99th percentiles: {ratio:.2}");
}

/// An SQL expression that scatters accounts' numbers, as real ids are scattered.
fn id(number: &str) -> String {
    format!("(({number}) * 2654435761 % 4294967311)")
}

/// Most players have a few wins and a few have thousands, over four weeks. The leaderboard reads
/// no moves, so the wins have none.
async fn fill_if_empty(database: &mut AnyConnection, url: &str, accounts: i64) {
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM accounts");
    match count.fetch_one(&mut *database).await.unwrap() {
        0_i64 => eprintln!("filling a database with {accounts} accounts"),
        found => return assert_eq!(found, accounts, "this is not the benchmark's database"),
    }
    let wins = accounts * 10;
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap()
        .as_millis();
    let numbers = |count| {
        format!(
            "WITH RECURSIVE numbers (n) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {count})"
        )
    };
    let (account, winner) = (id("n"), id(&format!("n * n / {wins} * n / {wins} / 10")));
    let (token, fingerprint) = (bytes(url, "name"), bytes(url, "CAST(n AS TEXT)"));
    let dice = format!("({account} / 7 % 10)");
    let unchecked = if url.starts_with("sqlite:") {
        "PRAGMA foreign_keys = OFF; PRAGMA cache_size = -500000"
    } else {
        "SET session_replication_role = replica; SET work_mem = '500MB'"
    };
    let (each_account, each_win) = (numbers(accounts), numbers(wins));
    let sql = format!(
        "{unchecked}; BEGIN;
         {each_account} INSERT INTO accounts
             SELECT {account}, 'Player' || n, 'player' || n, '', 0, 0 FROM numbers;
         INSERT INTO sessions SELECT {token}, id, 0, {now} * 2 FROM accounts;
         {each_win} INSERT INTO seeds SELECT n FROM numbers;
         INSERT INTO wins SELECT n, {winner}, {fingerprint},
             CASE WHEN {dice} < 6 THEN 'easy' WHEN {dice} < 9 THEN 'normal' ELSE 'expert' END,
             1, 'white', CASE WHEN {dice} < 6 THEN 10 WHEN {dice} < 9 THEN 30 ELSE 100 END,
             {now} - n % 4 * {WEEK_MILLIS}, 0, '' FROM (SELECT seed AS n FROM seeds) AS numbers;
         INSERT INTO scores {SCORES};
         INSERT INTO score_counts {SCORE_COUNTS};
         COMMIT"
    );
    sqlx::raw_sql(AssertSqlSafe(sql))
        .execute(&mut *database)
        .await
        .unwrap();
    if !url.starts_with("sqlite:") {
        // As autovacuum would have by now.
        sqlx::raw_sql("VACUUM ANALYZE")
            .execute(database)
            .await
            .unwrap();
    }
}

/// Readers of every rank, asking for the first page or the one after their own row, of all time
/// or of this week.
async fn requests(
    database: &mut AnyConnection,
    server: SocketAddr,
    accounts: i64,
) -> Arc<[String]> {
    let mut tx = database.begin().await.unwrap();
    // Writing first, SQLite waits for the server's own tidying and does not fail.
    let earlier = sqlx::query("DELETE FROM sessions WHERE expires_at = $1").bind(i64::MAX);
    earlier.execute(&mut *tx).await.unwrap();
    let mut requests = Vec::new();
    for reader in 0..READERS {
        let (id, points): (i64, i64) = sqlx::query_as(
            "SELECT id, points FROM accounts JOIN scores ON account_id = id
             WHERE name_key = $1 AND period = 0",
        )
        .bind(format!(
            "player{}",
            reader * 7919 % READERS * (accounts / READERS)
        ))
        .fetch_one(&mut *tx)
        .await
        .unwrap();
        sqlx::query("INSERT INTO sessions VALUES ($1, $2, 0, $3)")
            .bind(Sha256::digest(reader.to_string()).to_vec())
            .bind(id)
            .bind(i64::MAX)
            .execute(&mut *tx)
            .await
            .unwrap();
        let mut client = Client::new(server);
        client.cookie = Some(format!("merels_session={reader}"));
        let period = if reader % 2 == 0 { "all" } else { "week" };
        let after = if reader % 4 < 2 {
            String::new()
        } else {
            format!("{points:016x}{id:016x}")
        };
        requests.push(client.request(
            "GET",
            &format!("leaderboard?period={period}&after={after}"),
            "",
        ));
    }
    tx.commit().await.unwrap();
    requests.into()
}
