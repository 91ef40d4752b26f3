//! `merels accounts` and `merels database`, beside a running server.

use crate::host_process::Server;
use crate::run;
use crate::support::databases::{TestDatabase, on_both_databases};
use crate::support::games::easy_claims;

on_both_databases!(
    accounts_are_managed,
    a_live_database_is_backed_up_and_copied
);

async fn accounts_are_managed(database: &TestDatabase) {
    let accounts = |task: &[&str]| {
        run(
            &[&["accounts"], task, &["--database", &database.url]].concat(),
            "",
        )
    };
    assert!(accounts(&["hide", "bot"]).failure().contains("cannot"));

    let server = Server::start(&database.url);
    let mut bot = server.guest().signed_up("bot").await;
    for claim in easy_claims(22) {
        bot.post("wins", &claim).await.json(201);
    }
    accounts(&["rename", "BOT", "robot"]).success();
    accounts(&["hide", "robot"]).success();
    server
        .guest()
        .get("players/robot")
        .await
        .problem(404, "no-such-player");
    let list = accounts(&["suspicious", "--seconds-per-win=3600"]).success();
    assert_eq!(
        list,
        "too-fast      wins  hidden  name\n       2        22  yes     robot\n"
    );
    accounts(&["unhide", "robot"]).success();
    let link = accounts(&["reset-link", "ROBOT", "--public-url=https://merels.example"]).success();
    let code = link.strip_prefix("https://merels.example/#/account/reset/robot/");
    let form = serde_json::json!({ "name": "robot", "recovery_code": code, "new_password": "a mill on every line" });
    bot.post("recovery", &form).await.json(200);

    assert!(accounts(&["remove", "robot"]).failure().contains("--yes"));
    bot.get("players/robot").await.json(200);
    accounts(&["remove", "robot", "--yes"]).success();
    assert!(
        accounts(&["hide", "robot"])
            .failure()
            .contains("no account is named \"robot\"")
    );
}

async fn a_live_database_is_backed_up_and_copied(target: &TestDatabase) {
    let (live, backup) = (TestDatabase::sqlite().await, TestDatabase::sqlite().await);
    let server = Server::start(&live.url);
    let (mut ann, claims) = (server.guest().signed_up("ann").await, easy_claims(2));
    ann.post("wins", &claims[0]).await.json(201);

    let file = backup.url.strip_prefix("sqlite:").unwrap();
    let back_up = || run(&["database", "backup", file, "--database", &live.url], "");
    back_up().success();
    ann.post("wins", &claims[1]).await.json(201);
    assert!(back_up().failure().contains("exists already"));

    let copy = || {
        run(
            &[
                "database",
                "copy",
                "--database",
                &backup.url,
                "--to",
                &target.url,
            ],
            "",
        )
    };
    copy().success();
    assert!(copy().failure().contains("already holds"));
    let moved = Server::start(&target.url);
    let mut ann = ann.at(moved.address);
    ann.post("wins", &claims[0]).await.json(200);
    ann.post("wins", &claims[1]).await.json(201);
    assert_eq!(
        ann.get("leaderboard").await.json(200)["entries"][0]["points"],
        20
    );
}

#[cfg(unix)]
#[test]
fn what_is_wrong_with_a_url_s_parameters_is_named() {
    // No socket is in it, so every attempt ends there.
    let empty = tempfile::tempdir().unwrap();
    let folder = empty.path().to_str().unwrap();
    let missing_file = format!("sslmode=verify-full&sslrootcert={folder}/none.pem");
    for (parameters, expected) in [
        ("ssl_mode=verify-full", r#"no parameter "ssl_mode""#),
        (
            "connect_timeout=5",
            r#""connect_timeout", which is ignored"#,
        ),
        ("passwd=secret", r#""passwd", which is ignored"#),
        (
            "sslmode=require&sslrootcert=ca.pem",
            "sslrootcert is ignored",
        ),
        (&missing_file, "cannot read the file in sslrootcert"),
        ("", folder),
    ] {
        let url = format!("postgres://ann:secret@localhost/m?host={folder}&{parameters}");
        for command in [
            &["serve", "--listen=127.0.0.1:0"][..],
            &["accounts", "suspicious"],
        ] {
            let message = run(&[command, &["--database", &url]].concat(), "").failure();
            // The server's log is JSON.
            let message = message.replace('\\', "");
            assert!(
                message.contains(expected) && !message.contains("secret"),
                "{message}"
            );
        }
    }
}
