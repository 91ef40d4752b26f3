//! Games between people under load, against the built command over loopback.
//!
//! `cargo bench --bench games [-- moves|sockets|stored]`. PostgreSQL is measured too if
//! `MERELS_TEST_POSTGRES` holds a superuser's URL.

#[path = "../crates/server/tests/support/mod.rs"]
mod support;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;
use sqlx::{AnyConnection, Connection as _};
use support::client::{Client, Connection};
use support::databases::TestDatabase;
use support::memory::megabytes;
use support::online::{Table, random_game};
use tokio::sync::mpsc;
use tokio::task::JoinSet;

const GAMES: usize = 2000;
const PACE: Duration = Duration::from_secs(2);
const PACED_MOVES: usize = 15;
const SOCKETS: usize = 10_000;
const STORED_GAMES: usize = 10_000;

struct Server {
    process: Child,
    client: Client,
}

impl Server {
    fn start(database: &TestDatabase) -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_merels"))
            .args([
                "serve",
                "--listen=127.0.0.1:0",
                "--trust-proxy",
                "--log=warn",
            ])
            .args(["--database", &database.url])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .next();
        let line = line.unwrap().unwrap();
        let address = line
            .trim_start_matches("Merels is at http://")
            .trim_end_matches('/');
        let client = Client::new(address.parse().unwrap());
        Self { process, client }
    }

    /// Each from an address of its own, as players are.
    async fn tables(&self, count: usize) -> Vec<Table> {
        let mut tables = Vec::new();
        for number in 0..count {
            let address = format!("10.0.{}.{}", number / 256, number % 256);
            let client = self.client.with("X-Forwarded-For", &address);
            tables.push(Table::of_guests(&client, json!({ "clock": { "seconds": 1800 } })).await);
        }
        tables
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
    }
}

/// A game whose players both have their socket open.
struct Board {
    table: Table,
    /// When each player has heard of each move.
    heard: [mpsc::UnboundedReceiver<Instant>; 2],
    ply: usize,
}

impl Board {
    async fn many(server: &Server, count: usize) -> Vec<Self> {
        let mut boards = Vec::new();
        for table in server.tables(count).await {
            let listen = async |player: &Client| {
                let mut socket = player.socket(&table.path("events")).await;
                let (sender, heard) = mpsc::unbounded_channel();
                tokio::spawn(async move {
                    while let Ok(event) = socket.try_next().await {
                        if event["type"] == "move" {
                            let _ = sender.send(Instant::now());
                        }
                    }
                });
                heard
            };
            let heard = [
                listen(&table.players[0]).await,
                listen(&table.players[1]).await,
            ];
            boards.push(Self {
                table,
                heard,
                ply: 0,
            });
        }
        boards
    }

    /// From sending a move to the opponent's event.
    async fn play(&mut self, connection: &mut Connection, moves: &[String]) -> Duration {
        let (mover, body) = (
            self.ply % 2,
            json!({ "ply": self.ply, "move": moves[self.ply] }),
        );
        let path = self.table.path("moves");
        let request = self.table.players[mover].request("POST", &path, &body.to_string());
        let sent = Instant::now();
        let answer = connection.exchange(&request).await.unwrap();
        assert_eq!(answer.status, 200, "{answer:?}");
        self.ply += 1;
        self.heard[mover].recv().await.unwrap();
        self.heard[1 - mover].recv().await.unwrap() - sent
    }
}

/// Makes `count` moves in each game, at this pace. Gives the latencies in order, and moves a second.
async fn play_all(boards: &mut Vec<Board>, count: usize, pace: Duration) -> (Vec<Duration>, f64) {
    let (moves, games) = (Arc::new(random_game(1, 100)), boards.len() as u32);
    let mut connected = Vec::new();
    for board in boards.drain(..) {
        connected.push((
            Connection::open(board.table.players[0].address).await,
            board,
        ));
    }
    let (start, mut playing) = (Instant::now(), JoinSet::new());
    for (number, (mut connection, mut board)) in (0..).zip(connected) {
        let moves = moves.clone();
        playing.spawn(async move {
            let mut latencies = Vec::new();
            for turn in 0..count as u32 {
                tokio::time::sleep_until((start + pace * turn + pace * number / games).into())
                    .await;
                latencies.push(board.play(&mut connection, &moves).await);
            }
            (board, latencies)
        });
    }
    let (played, latencies): (_, Vec<_>) = playing.join_all().await.into_iter().unzip();
    let (mut latencies, elapsed) = (latencies.concat(), start.elapsed());
    *boards = played;
    latencies.sort();
    let rate = latencies.len() as f64 / elapsed.as_secs_f64();
    (latencies, rate)
}

/// One connection that inserts one row a transaction, as durably as the server does.
async fn bare_commits(database: &TestDatabase) -> f64 {
    database
        .execute("CREATE TABLE IF NOT EXISTS bare (n BIGINT)")
        .await;
    let mut connection = AnyConnection::connect(&database.url).await.unwrap();
    if database.url.starts_with("sqlite") {
        let durable = sqlx::raw_sql("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
        durable.execute(&mut connection).await.unwrap();
    }
    let (start, mut commits) = (Instant::now(), 0_i64);
    while start.elapsed() < Duration::from_secs(3) {
        let insert = sqlx::query("INSERT INTO bare (n) VALUES ($1)").bind(commits);
        insert.execute(&mut connection).await.unwrap();
        commits += 1;
    }
    commits as f64 / start.elapsed().as_secs_f64()
}

/// Starts and ends rated games as often as they would among so many, at 50 moves a game.
async fn churn(accounts: Vec<Client>) {
    let mut turns = tokio::time::interval(PACE * 50 / GAMES as u32);
    for pair in accounts.chunks(2).cycle() {
        turns.tick().await;
        let mut table =
            Table::start([pair[0].clone(), pair[1].clone()], json!({ "rated": true })).await;
        table.play("d2 d6").await;
        table.post(0, "resign", json!({})).await.json(200);
    }
}

async fn moves(database: &TestDatabase) {
    let server = Server::start(database);
    let mut boards = Board::many(&server, GAMES).await;
    let mut accounts = Vec::new();
    for number in 0..20 {
        accounts.push(
            server
                .client
                .clone()
                .signed_up(&format!("player{number}"))
                .await,
        );
    }
    let churning = tokio::spawn(churn(accounts));
    let (latencies, rate) = play_all(&mut boards, PACED_MOVES, PACE).await;
    assert!(!churning.is_finished());
    churning.abort();
    let at = |percentile: usize| latencies[(latencies.len() - 1) * percentile / 100];
    println!(
        "  {GAMES} games at {rate:.0} moves a second: median {:.1?}, 99th percentile {:.1?}, at most {:.1?}",
        at(50),
        at(99),
        at(100)
    );
    let (_, most) = play_all(&mut boards, 30, Duration::ZERO).await;
    drop(server);
    let bare = bare_commits(database).await;
    println!(
        "  with no pause: {most:.0} moves a second, beside {bare:.0} bare commits: {:.2} times",
        most / bare
    );
}

async fn sockets(database: &TestDatabase) {
    let server = Server::start(database);
    let mut tables = server.tables(SOCKETS / 2).await;
    let resident = || megabytes(&server.process.id().to_string(), "VmRSS");
    let before = resident();
    for table in &mut tables {
        for player in &table.players {
            let mut socket = player.socket(&table.path("events")).await;
            tokio::spawn(async move { while socket.try_next().await.is_ok() {} });
        }
        table.play("d2").await;
    }
    let metrics = server.client.clone().get("/metrics").await.body;
    assert!(metrics.contains(&format!("merels_sockets {SOCKETS}\n")));
    let each = (resident() - before) * 1000.0 / SOCKETS as f64;
    println!("  {SOCKETS} sockets, two to a game: {each:.1} KB each");
}

/// Copies of one finished game of 40 moves, with its events.
async fn store_games(database: &TestDatabase, server: &Server, count: usize) {
    let mut model = server.tables(1).await.remove(0);
    model.play(&random_game(2, 41)[..40].join(" ")).await;
    model.post(0, "resign", json!({})).await.json(200);
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..count / 1000 {
        let rows = (0..1000).map(|_| {
            let id: String = (0..16).map(|_| rng.digit(32)).collect();
            format!("('{id}', {}, {})", rng.i64(1..), rng.i64(1..))
        });
        let copies = format!(
            "WITH c (id, white, black) AS (VALUES {})",
            rows.collect::<Vec<_>>().join(",")
        );
        let model = &model.id;
        let fill = format!(
            "{copies} INSERT INTO games SELECT c.id, c.white, c.black, status, live, created_at,
                 ended_at, wake_at, format, ratings, state FROM c, games g WHERE g.id = '{model}';
             {copies} INSERT INTO game_events SELECT c.id, seq, body FROM c CROSS JOIN game_events
                 WHERE game_id = '{model}'"
        );
        database.execute(&fill).await;
    }
}

/// The two take turns, so that whatever else the machine does falls on both.
async fn stored(small: &TestDatabase, large: &TestDatabase) {
    let mut sides = Vec::new();
    for (database, count) in [(small, STORED_GAMES), (large, 10 * STORED_GAMES)] {
        let server = Server::start(database);
        store_games(database, &server, count).await;
        sides.push((Board::many(&server, 200).await, 0.0, server));
    }
    for _ in 0..10 {
        for (boards, micros, _) in &mut sides {
            *micros += 1e6 / play_all(boards, 9, Duration::ZERO).await.1 / 10.0;
        }
    }
    let (few, many) = (sides[0].1, sides[1].1);
    println!(
        "  a move takes {few:.0} µs with {STORED_GAMES} games stored, and {many:.0} µs with ten times as many: {:.2} times",
        many / few
    );
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(65_536).unwrap();
    let chosen: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for (name, cluster) in [
        ("SQLite", None),
        ("PostgreSQL", Some(std::env::var("MERELS_TEST_POSTGRES"))),
    ] {
        let Ok(cluster) = cluster.transpose() else {
            println!("{name}: skipped, as MERELS_TEST_POSTGRES is not set");
            continue;
        };
        println!("{name}");
        let fresh = async || match &cluster {
            Some(url) => TestDatabase::in_cluster(url.clone()).await,
            None => TestDatabase::sqlite().await,
        };
        for part in ["moves", "sockets", "stored"] {
            if chosen.is_empty() || chosen.iter().any(|word| word == part) {
                let (database, second) = (fresh().await, fresh().await);
                match part {
                    "moves" => moves(&database).await,
                    "sockets" => sockets(&database).await,
                    _ => stored(&database, &second).await,
                }
                database.discard().await;
                second.discard().await;
            }
        }
    }
}
