//! Does what docs/hosting.md says, with the page's own commands and configuration. Only the
//! addresses and paths are the test's.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::host_cluster::Cluster;
use crate::host_process::{Server, run_by};
use crate::support::client::PASSWORD;
use crate::support::games::easy_claims;
use crate::{Finished, merels};

/// The page's one block of code that has these words.
fn block_with(words: &str) -> &'static str {
    let blocks = include_str!("../../docs/hosting.md")
        .split("```")
        .skip(1)
        .step_by(2);
    let found: Vec<_> = blocks.filter(|block| block.contains(words)).collect();
    assert_eq!(found.len(), 1, "blocks with {words}");
    found[0].split_once('\n').unwrap().1
}

#[track_caller]
fn replaced(text: &str, theirs: &str, ours: impl std::fmt::Display) -> String {
    assert!(text.contains(theirs), "{theirs} is not in {text}");
    text.replace(theirs, &ours.to_string())
}

/// `cargo xtask test` names in a variable each program that it has found or installed.
fn program(name: &str) -> PathBuf {
    let variable = format!("MERELS_TEST_{}", name.to_uppercase());
    std::env::var_os(variable).unwrap_or(name.into()).into()
}

/// A program that listens on a socket. Killed when dropped.
struct Daemon(Child);

impl Daemon {
    fn start(command: &mut Command, socket: &Path) -> Self {
        let spawned = command.spawn();
        let mut daemon = Self(spawned.unwrap_or_else(|error| panic!("{command:?}: {error}")));
        while UnixStream::connect(socket).is_err() {
            assert_eq!(daemon.0.try_wait().unwrap(), None, "{command:?}");
            std::thread::sleep(Duration::from_millis(10));
        }
        daemon
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

/// Writes `fullchain.pem` and `key.pem`, which serve both the site and the database.
fn make_certificate(folder: &Path) {
    let request = "req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 \
        -subj /CN=merels.example -addext subjectAltName=DNS:merels.example,IP:127.0.0.1 \
        -addext basicConstraints=critical,CA:FALSE -keyout key.pem -out fullchain.pem";
    let mut openssl = Command::new(program("openssl"));
    openssl.args(request.split_whitespace()).current_dir(folder);
    Finished::from(openssl.output().unwrap()).success();
}

fn start_nginx(folder: &Path, server: &Server) -> Daemon {
    let socket = folder.join("https");
    let site = replaced(
        block_with("proxy_pass"),
        "443",
        format!("unix:{}", socket.display()),
    );
    let site = replaced(&site, "/etc/ssl/merels.example", folder.display());
    let site = replaced(&site, "127.0.0.1:9124", server.address);
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"));
    let whole = format!(
        "daemon off; master_process off; pid nginx.pid; events {{}}
         http {{ access_log off; {} {site} }}",
        temporary.concat()
    );
    fs::write(folder.join("nginx.conf"), whole).unwrap();
    let mut nginx = Command::new(program("nginx"));
    nginx
        .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
        .arg(folder);
    Daemon::start(&mut nginx, &socket)
}

/// Asks https://merels.example through nginx, keeping cookies.
fn curl_command(folder: &Path, path: &str, options: &[&str]) -> Command {
    let usual = "--disable --silent --show-error --include --noproxy * --unix-socket https \
        --cacert fullchain.pem --cookie jar --cookie-jar jar --header Content-Type:application/json";
    let mut curl = Command::new(program("curl"));
    curl.args(usual.split_whitespace())
        .args(options)
        .current_dir(folder);
    curl.arg(format!("https://merels.example{path}"));
    curl
}

/// Whether a socket through nginx brings a message with this text.
fn socket_brings(folder: &Path, path: &str, text: &str) -> bool {
    let handshake = "--http1.1 --no-buffer --max-time 60 --header Connection:Upgrade \
        --header Upgrade:websocket --header Origin:https://merels.example \
        --header Sec-WebSocket-Version:13 --header Sec-WebSocket-Key:AAAAAAAAAAAAAAAAAAAAAA==";
    let mut curl = curl_command(folder, path, &Vec::from_iter(handshake.split_whitespace()));
    let mut curl = curl.stdout(Stdio::piped()).spawn().unwrap();
    let mut objects = BufReader::new(curl.stdout.take().unwrap()).split(b'}');
    let found = objects.any(|bytes| String::from_utf8_lossy(&bytes.unwrap()).contains(text));
    let _ = (curl.kill(), curl.wait());
    found
}

/// Gives the head and the body.
#[track_caller]
fn curl(folder: &Path, path: &str, options: &[&str], status: u16) -> (String, String) {
    let output = curl_command(folder, path, options).output();
    let answer = Finished::from(output.unwrap()).success();
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    assert_eq!(
        head.split(' ').nth(1),
        Some(&*status.to_string()),
        "{answer}"
    );
    (head.to_lowercase(), body.to_owned())
}

#[test]
#[ignore = "needs MERELS_TEST_POSTGRES_BIN and nginx, which `cargo xtask test` provides"]
fn the_site_runs_behind_nginx_on_postgres() {
    let (cluster, folder) = (Cluster::start(), tempfile::tempdir().unwrap());
    let (folder, certificate) = (folder.path(), folder.path().join("fullchain.pem"));
    make_certificate(folder);
    cluster.administer(block_with("CREATE DATABASE"));
    let port = cluster.listen_with_tls(&certificate, &folder.join("key.pem"));

    let export = replaced(
        block_with("export MERELS_DATABASE"),
        "db.example",
        format!("127.0.0.1:{port}"),
    );
    let serve = replaced(
        block_with("--trust-proxy"),
        "merels serve",
        r#"exec "$0" serve"#,
    );
    let shell = |export: &str| {
        let mut shell = run_by(&["sh", "-c", &format!("{export}{serve}")], &merels(&[]));
        shell.envs([("MERELS_LISTEN", "127.0.0.1:0"), ("MERELS_LOG", "error")]);
        shell
    };
    let distrust = Server::try_spawn(shell(&export).stderr(Stdio::piped()));
    assert!(distrust.err().unwrap().contains("certificate"));
    // The variable makes the certificate one of the system's roots.
    let server = Server::spawn(shell(&export).env("SSL_CERT_FILE", &certificate));
    let _nginx = start_nginx(folder, &server);

    assert!(curl(folder, "/", &[], 200).1.contains("<html"));
    curl(folder, "/healthz", &[], 200);
    curl(folder, "/metrics", &[], 404);
    let post = |path, origin: &str, body: &Value, status| {
        let (origin, body) = (format!("Origin: {origin}"), body.to_string());
        curl(
            folder,
            path,
            &["--header", &origin, "--data", &body],
            status,
        )
        .0
    };
    let form = json!({ "name": "ann", "password": PASSWORD });
    let head = post("/api/v1/accounts", "https://merels.example", &form, 201);
    for expected in [
        "set-cookie: __host-merels_session=",
        "; secure",
        "strict-transport-security:",
    ] {
        assert!(head.contains(expected), "{head}");
    }
    let win = &easy_claims(1)[0];
    post("/api/v1/wins", "https://other.example", win, 403);
    post("/api/v1/wins", "https://merels.example", win, 201);
    let page: Value =
        serde_json::from_str(&curl(folder, "/api/v1/leaderboard", &[], 200).1).unwrap();
    assert_eq!(
        json!([page["me"]["name"], page["me"]["points"]]),
        json!(["ann", 10])
    );

    let game = curl(folder, "/api/v1/games", &["--data", "{}"], 201).1;
    let game: Value = serde_json::from_str(&game).unwrap();
    let game = format!("/api/v1/games/{}", game["id"].as_str().unwrap());
    curl(folder, &format!("{game}/abort"), &["--data", "{}"], 200);
    assert!(socket_brings(folder, &format!("{game}/events"), "aborted"));

    let system = replaced(&export, "sslmode=verify-full", "sslrootcert=system");
    Server::spawn(shell(&system).env("SSL_CERT_FILE", &certificate));
    let own_root = format!("verify-full&sslrootcert={}", certificate.display());
    Server::spawn(&mut shell(&replaced(&export, "verify-full", own_root)));
}

/// Starts a server, has a win credited, and gives what it said if it would not start.
async fn play_on(url: &str, name: &str, win: &Value) -> Result<(), String> {
    let server = Server::try_spawn(Server::command(url).stderr(Stdio::piped()))?;
    let mut player = server.guest().signed_up(name).await;
    player.post("wins", win).await.json(201);
    Ok(())
}

#[tokio::test]
#[ignore = "needs MERELS_TEST_POSTGRES_BIN and PgBouncer, which `cargo xtask test` provides"]
async fn postgres_is_reached_by_socket_and_through_pgbouncer_or_the_message_says_how() {
    let (cluster, wins) = (Cluster::start(), easy_claims(4));
    let folder = cluster.folder().display();
    let socket_url = replaced(block_with("?host=").trim(), "/run/postgresql", &folder);

    cluster.administer(&replaced(block_with("CREATE DATABASE"), "OWNER merels", ""));
    // As from version 15 on, only the database's owner may make tables.
    cluster.administer(
        "\\connect merels
         REVOKE CREATE ON SCHEMA public FROM PUBLIC; ALTER SCHEMA public OWNER TO pg_database_owner;",
    );
    let refusal = play_on(&socket_url, "ann", &wins[0]).await.unwrap_err();
    assert!(
        refusal.contains("ALTER DATABASE name OWNER TO role"),
        "{refusal}"
    );
    cluster.administer("ALTER DATABASE merels OWNER TO merels;");
    play_on(&socket_url, "ann", &wins[0]).await.unwrap();

    let settings = block_with("[pgbouncer]");
    let variants = [
        (settings.to_owned(), None),
        (
            replaced(settings, "= session", "= transaction"),
            Some("pool_mode = session"),
        ),
        (
            replaced(settings, "ignore_", ";"),
            Some("ignore_startup_parameters"),
        ),
    ];
    for (number, (settings, advice)) in (1..).zip(variants) {
        // With no address to listen on, the port only names the socket.
        let whole = format!(
            "[databases]\nmerels = host={folder} user=merels\n{settings}\
             auth_type = any\nunix_socket_dir = {folder}\nlisten_port = {number}\n"
        );
        fs::write(cluster.folder().join("pgbouncer.ini"), whole).unwrap();
        let mut command = cluster.command(&program("pgbouncer"));
        let socket = cluster.folder().join(format!(".s.PGSQL.{number}"));
        let _pgbouncer = Daemon::start(command.args(["--quiet", "pgbouncer.ini"]), &socket);
        let url = format!("{socket_url}&port={number}");
        // Later versions of PgBouncer get by without the one setting or the other.
        if let Err(refusal) = play_on(&url, &format!("player{number}"), &wins[number]).await {
            assert!(
                advice.is_some_and(|advice| refusal.contains(advice)),
                "{refusal}"
            );
        }
    }
}
