//! Starting and stopping a server.

use std::net::TcpListener;

use crate::host_process::Server;
use crate::support::client::Connection;
use crate::support::databases::TestDatabase;
use crate::{merels, run};

#[tokio::test]
async fn with_no_command_it_serves_and_takes_settings_from_variables() {
    let database = TestDatabase::sqlite().await;
    let server = Server::spawn(merels(&[]).envs([
        ("MERELS_LISTEN", "127.0.0.1:0"),
        ("MERELS_DATABASE", &database.url),
        ("MERELS_NO_OPEN", "1"),
        ("MERELS_WEEKLY_CAP", "7"),
        ("MERELS_LOG", "error"),
    ]));
    assert_eq!(server.guest().get("/healthz").await.status, 200);
    assert_eq!(server.guest().get("about").await.json(200)["weekly_cap"], 7);
    assert_eq!(database.count("accounts").await, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_database_is_a_private_file_in_the_data_folder() {
    use std::os::unix::fs::PermissionsExt;
    let data = tempfile::tempdir().unwrap();
    let mut command = merels(&["--listen=127.0.0.1:0", "--log=error"]);
    let _server = Server::spawn(command.env("XDG_DATA_HOME", data.path()));
    let file = data.path().join("merels/merels.sqlite").metadata().unwrap();
    assert_eq!(file.permissions().mode() & 0o777, 0o600);
}

#[tokio::test]
async fn bad_settings_are_named() {
    let database = TestDatabase::sqlite().await;
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = taken.local_addr().unwrap().to_string();
    for (listen, url, cause) in [
        (taken.as_str(), database.url.as_str(), "is already in use"),
        ("9124", &database.url, "an address and a port"),
        (
            "127.0.0.1:0",
            "mysql://ann:secret@db/merels",
            "sqlite:PATH or postgres://",
        ),
    ] {
        let message = run(&["serve", "--listen", listen, "--database", url], "").failure();
        assert!(
            message.contains(cause) && !message.contains("secret"),
            "{message}"
        );
    }
}

#[test]
fn other_commands_take_no_database() {
    let message = run(&["perft", "1", "--database", "sqlite:x"], "").failure();
    assert!(message.contains("unexpected argument"), "{message}");
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_lets_requests_finish_and_nothing_secret_is_kept() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    use crate::support::client::PASSWORD;

    let database = TestDatabase::sqlite().await;
    let mut command = merels(&[
        "--listen=127.0.0.1:0",
        "--log=debug",
        "--database",
        &database.url,
    ]);
    let mut server = Server::spawn(command.stderr(Stdio::piped()));
    let mut lines = BufReader::new(server.child.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap);

    // Once the server asks for the body, the request is under way.
    let body = serde_json::json!({ "name": "ann", "password": PASSWORD }).to_string();
    let request = server
        .guest()
        .with("Expect", "100-continue")
        .request("POST", "accounts", &body);
    let mut connection = Connection::open(server.address).await;
    let go_ahead = connection
        .exchange(request.strip_suffix(&body).unwrap())
        .await;
    assert_eq!(go_ahead.unwrap().status, 100);
    let terminate = format!("kill -TERM {}", server.child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &terminate])
            .status()
            .unwrap()
            .success()
    );
    let mut log: Vec<_> = lines
        .by_ref()
        .take_while(|line| !line.contains("stopping"))
        .collect();
    let answer = connection.exchange(&body).await.unwrap();
    let account = answer.json(201);
    assert!(server.child.wait().unwrap().success());

    log.extend(lines);
    let last: serde_json::Value = serde_json::from_str(log.last().unwrap()).unwrap();
    assert_eq!(last["route"], "/api/v1/accounts");
    let stored = std::fs::read(database.url.strip_prefix("sqlite:").unwrap()).unwrap();
    let kept = log.concat() + &String::from_utf8_lossy(&stored);
    let token = answer
        .header("set-cookie")
        .unwrap()
        .split(['=', ';'])
        .nth(1)
        .unwrap();
    assert!(kept.contains("$argon2id$"));
    for secret in [
        PASSWORD,
        token,
        account["recovery_codes"][0].as_str().unwrap(),
    ] {
        assert!(!kept.contains(secret), "{secret}");
    }
}

#[tokio::test]
async fn headers_may_have_64_kib_and_no_more() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database.url);
    let padded = |bytes| {
        server
            .guest()
            .with("Padding", &"x".repeat(bytes))
            .request("GET", "about", "")
    };
    for (size, accepted) in [(65_536, true), (65_537, false), (90_000, false)] {
        let request = padded(size - padded(0).len());
        let mut connection = Connection::open(server.address).await;
        // The rest of a refused request may reset the connection before the refusal is read.
        let answer = connection.exchange(&request).await;
        let status = answer.map_or(431, |answer| answer.status);
        assert_eq!(status, if accepted { 200 } else { 431 }, "{size}");
    }
}

#[tokio::test]
async fn metrics_can_be_closed() {
    let database = TestDatabase::sqlite().await;
    let server =
        Server::spawn(Server::command(&database.url).args(["--no-metrics", "--log=error"]));
    server
        .guest()
        .get("/metrics")
        .await
        .problem(404, "not-found");
}

#[tokio::test]
async fn first_starts_on_one_new_file_all_run() {
    for _ in 0..4 {
        let database = TestDatabase::sqlite().await;
        let servers = std::thread::scope(|scope| {
            let starting = [(); 3].map(|()| scope.spawn(|| Server::start(&database.url)));
            starting.map(|thread| thread.join().unwrap())
        });
        for server in servers {
            server.guest().get("leaderboard").await.json(200);
        }
    }
}
