//! Games go on while servers are killed, and their database restarts.

use std::net::SocketAddr;
use std::time::Duration;

use serde_json::json;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use crate::host_process::Server;
use crate::support::client::{Client, Connection};
use crate::support::databases::{TestDatabase, on_both_databases};
use crate::support::online::{Table, random_game};
use crate::{merels, run};

on_both_databases!(
    a_hundred_games_outlast_fifty_kills,
    an_outage_longer_than_the_clock_loses_nobody_the_game,
);

const ACCOUNTS: usize = 10;

/// Plays a rated game as the app does: a command is sent until it is acknowledged, and then no more.
struct Script {
    table: Table,
    /// White resigns after them.
    moves: Vec<String>,
    acknowledged: usize,
    failures: usize,
}

impl Script {
    async fn many(server: &Server, games: usize, plies: impl Fn(usize) -> usize) -> Vec<Self> {
        let mut accounts = Vec::new();
        for number in 0..ACCOUNTS {
            accounts.push(server.guest().signed_up(&format!("player{number}")).await);
        }
        let mut scripts = Vec::new();
        for game in 0..games {
            let seats = [game, game + 1 + game / ACCOUNTS % (ACCOUNTS - 1)];
            let players = seats.map(|seat| accounts[seat % ACCOUNTS].clone());
            let terms = json!({ "rated": true, "clock": { "seconds": 600 } });
            scripts.push(Self {
                table: Table::start(players, terms).await,
                moves: random_game(game as u64, plies(game) + 1)[..plies(game)].to_vec(),
                acknowledged: 0,
                failures: 0,
            });
        }
        scripts
    }

    fn is_done(&self) -> bool {
        self.acknowledged > self.moves.len()
    }

    /// Sends up to `most` commands, each side over its own connection, until one fails.
    async fn send(
        mut self,
        mut connections: [Connection; 2],
        most: usize,
        progress: mpsc::UnboundedSender<()>,
    ) -> Self {
        for ply in (self.acknowledged..=self.moves.len()).take(most) {
            let (seat, action, body) = match self.moves.get(ply) {
                Some(mv) => (ply % 2, "moves", json!({ "ply": ply, "move": mv })),
                None => (0, "resign", json!({})),
            };
            let path = self.table.path(action);
            let request = self.table.players[seat].request("POST", &path, &body.to_string());
            match connections[seat].exchange(&request).await {
                // Had an acknowledged move been lost, this one would be refused.
                Ok(answer) if answer.status != 503 => answer.json(200),
                _ => {
                    self.failures += 1;
                    break;
                }
            };
            self.acknowledged += 1;
            progress.send(()).unwrap();
        }
        self
    }

    async fn assert_played_once(&self, server: &Client) {
        let mut events = server.socket(&self.table.path("events")).await;
        let mut expected = vec![json!([1, "start", null])];
        expected.extend(
            (2..)
                .zip(&self.moves)
                .map(|(seq, mv)| json!([seq, "move", mv])),
        );
        expected.push(json!([self.moves.len() + 2, "end", null]));
        for expected in &expected {
            let event = events.next().await;
            assert_eq!(
                json!([event["seq"], event["type"], event["move"]]),
                *expected
            );
        }
        let game = server
            .clone()
            .get(&format!("games/{}", self.table.id))
            .await
            .json(200);
        assert_eq!(
            json!([game["moves"], game["seq"], game["result"], game["reason"]]),
            json!([self.moves, expected.len(), "0-1", "resignation"])
        );
    }
}

/// White asks the first server and Black the second. The `outage` starts after some answers.
async fn round(
    scripts: Vec<Script>,
    servers: [SocketAddr; 2],
    (most, answers): (usize, usize),
    outage: impl Future<Output = ()>,
) -> Vec<Script> {
    let (progress, mut acknowledgements) = mpsc::unbounded_channel();
    let mut ready = Vec::new();
    for script in scripts {
        let connections = [
            Connection::open(servers[0]).await,
            Connection::open(servers[1]).await,
        ];
        ready.push(script.send(connections, most, progress.clone()));
    }
    drop(progress);
    let sending = JoinSet::from_iter(ready);
    for _ in 0..answers {
        acknowledgements.recv().await;
    }
    outage.await;
    sending.join_all().await
}

async fn finish(mut scripts: Vec<Script>, servers: [&Server; 2], database: &TestDatabase) {
    assert!(scripts.iter().any(|script| script.failures > 0));
    for _ in 0..600 {
        if scripts.iter().all(Script::is_done) {
            break;
        }
        let pause = tokio::time::sleep(Duration::from_millis(100));
        scripts = round(
            scripts,
            servers.map(|server| server.address),
            (1000, 0),
            pause,
        )
        .await;
    }
    for (script, server) in scripts.iter().zip(servers.iter().cycle()) {
        script.assert_played_once(&server.guest()).await;
    }
    assert_eq!(
        database.count("rating_changes").await,
        2 * scripts.len() as i64
    );
    let agreeing = "ratings r WHERE games = (SELECT COUNT(*) FROM games
        WHERE r.account_id IN (white, black))";
    assert_eq!(database.count(agreeing).await, ACCOUNTS as i64);
}

async fn a_hundred_games_outlast_fifty_kills(database: &TestDatabase) {
    // Some game is ending at every kill.
    let mut scripts =
        Script::many(&Server::start(&database.url), 100, |game| 2 + game * 3 / 4).await;
    for kill in 0..50 {
        let server = Server::start(&database.url);
        let playing = scripts.iter().filter(|script| !script.is_done()).count();
        assert!(playing > 0, "the games have ended before kill {kill}");
        let answers = 1 + playing * (kill % 5) / 3;
        scripts = round(scripts, [server.address; 2], (3, answers), async {
            drop(server)
        })
        .await;
    }
    let server = Server::start(&database.url);
    finish(scripts, [&server, &server], database).await;
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs MERELS_TEST_POSTGRES_BIN, which `cargo xtask test` sets"]
async fn two_servers_on_postgres_outlast_a_kill_and_the_databases_crash() {
    let cluster = crate::host_cluster::Cluster::start();
    let database = TestDatabase::in_cluster(cluster.url()).await;
    let (first, second) = (Server::start(&database.url), Server::start(&database.url));
    let mut scripts = Script::many(&first, 100, |game| 2 + game / 3).await;
    let mut hurried = Table::of_guests(&first.guest(), json!({ "clock": { "seconds": 12 } })).await;
    let mut spectator = first.guest().socket(&hurried.path("events")).await;

    let both = [first.address, second.address];
    scripts = round(scripts, both, (10, 400), async { drop(second) }).await;
    let second = Server::start(&database.url);
    hurried.players[1] = hurried.players[1].at(second.address);
    hurried.play("d2 d6 f4").await;
    scripts = round(scripts, [first.address, second.address], (10, 200), async {
        cluster.stop("immediate");
        tokio::time::sleep(Duration::from_secs(13)).await;
        cluster.restart("fast");
    })
    .await;
    let (path, mv) = (hurried.path("moves"), json!({ "ply": 3, "move": "b4" }));
    let answer = loop {
        let answer = hurried.players[1].post(&path, &mv).await;
        if answer.status != 503 {
            break answer;
        }
    };
    assert_eq!(answer.json(200)["status"], "playing");
    for mv in ["d2", "d6", "f4", "b4"] {
        assert_eq!(spectator.next_of("move").await["move"], mv);
    }
    finish(scripts, [&first, &second], &database).await;
    assert_eq!(spectator.next_of("end").await["reason"], "time");
}

async fn an_outage_longer_than_the_clock_loses_nobody_the_game(database: &TestDatabase) {
    let server = Server::start(&database.url);
    let mut table = Table::of_guests(&server.guest(), json!({ "clock": { "seconds": 4 } })).await;
    table.play("d2 d6").await;
    drop(server);
    tokio::time::sleep(Duration::from_secs(6)).await;
    let server = Server::start(&database.url);
    table.players = table.players.map(|player| player.at(server.address));
    assert_eq!(table.play("f4").await["status"], "playing");
    let mut events = server.guest().socket(&table.path("events")).await;
    let end = events.next_of("end").await;
    assert_eq!(
        json!([end["result"], end["reason"]]),
        json!(["1-0", "time"])
    );
}

#[cfg(unix)]
#[tokio::test]
async fn a_server_that_is_slow_to_stop_runs_no_clock() {
    use tokio::io::AsyncWriteExt;
    let database = TestDatabase::sqlite().await;
    let mut server = Server::start(&database.url);
    let mut table = Table::of_guests(&server.guest(), json!({ "clock": { "seconds": 5 } })).await;
    let mut slow = tokio::net::TcpStream::connect(server.address)
        .await
        .unwrap();
    let request = server.guest().request("POST", "guests", "{}");
    slow.write_all(request.trim_end_matches('}').as_bytes())
        .await
        .unwrap();
    table.play("d2 d6").await;
    let stop = std::process::Command::new("kill")
        .arg(server.child.id().to_string())
        .status();
    assert!(stop.unwrap().success() && server.child.wait().unwrap().success());
    let server = Server::start(&database.url);
    table.players = table.players.map(|player| player.at(server.address));
    assert_eq!(table.play("f4").await["status"], "playing");
}

#[tokio::test]
async fn a_player_who_never_errs_is_listed_when_there_are_tables() {
    let (database, folder) = (TestDatabase::sqlite().await, tempfile::tempdir().unwrap());
    (merels_tablebase::Solver::new(folder.path())
        .men(3)
        .run(|_| {}))
    .unwrap();
    let tables = merels_tablebase::Tablebase::open(folder.path()).unwrap();
    let server = Server::start(&database.url);
    let players = [
        server.guest().signed_up("oracle").await,
        server.guest().signed_up("human").await,
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for rated in [true, false].repeat(6) {
        let mut moves = oracle_against_human(&tables, &mut rng);
        // A rated game may end sooner, by repetition.
        let mut game = merels_rules::VariantGame::new(merels_rules::Rules::TOURNAMENT);
        moves.retain(|mv| !rated || game.play(mv.parse().unwrap()).is_ok());
        Table::start(players.clone(), json!({ "rated": rated }))
            .await
            .play(&moves.join(" "))
            .await;
    }
    let arguments = ["accounts", "suspicious", "--database", &database.url];
    assert!(!run(&arguments, "").success().contains("oracle"));
    let listed = merels(&arguments)
        .arg("--tables")
        .arg(folder.path())
        .output();
    let listed = crate::Finished::from(listed.unwrap()).success();
    let row: Vec<_> = listed.lines().last().unwrap().split_whitespace().collect();
    assert!(
        matches!(row[..], ["0", _, "no", "oracle"]) && !listed.contains("human"),
        "{listed}"
    );
}

/// A whole game in which both take men at random down to three each. From there White plays by the
/// tables, and so does Black but for one move in five.
fn oracle_against_human(
    tables: &merels_tablebase::Tablebase,
    rng: &mut fastrand::Rng,
) -> Vec<String> {
    use merels_rules::{Game, Side};
    let (mut game, mut judged) = (Game::new(), 0);
    while game.outcome().is_none() || judged < 16 {
        if game.outcome().is_some() {
            (game, judged) = (Game::new(), 0);
        }
        let position = *game.position();
        let legal = position.legal_moves();
        let mut mv = *rng.choice(legal.iter()).unwrap();
        if Side::ALL.map(|side| position.men_left(side)) == [3, 3] {
            judged += 1;
            if position.turn() == Side::White || rng.u32(..5) > 0 {
                mv = tables.probe_moves(&position).unwrap()[0].0;
            }
        } else if position.men_left(!position.turn()) > 3 {
            mv = (legal.iter().find(|mv| mv.removed.is_some())).map_or(mv, |&mill| mill);
        }
        game.play(mv).unwrap();
    }

    game.moves().iter().map(ToString::to_string).collect()
}
