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
