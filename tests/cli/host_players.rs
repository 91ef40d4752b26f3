//! What players meet at a server that runs as a command.

use crate::host_process::Server;
use crate::run;
use crate::support::client::PASSWORD;
use crate::support::databases::TestDatabase;

#[tokio::test]
async fn a_class_behind_one_address_gets_in_after_45_wrong_passwords() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database.url);
    let pupils = ["ann", "bob", "cat", "dan", "eve"];
    for name in pupils {
        let mut pupil = server.guest().signed_up(name).await;
        for _ in 0..9 {
            pupil.sign_in(name, "mistyped").await.json(401);
        }
    }
    for name in pupils {
        server.guest().sign_in(name, PASSWORD).await.json(200);
    }
}

#[tokio::test]
async fn a_hidden_player_alone_sees_their_profile() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database.url);
    let mut ann = server.guest().signed_up("ann").await;
    run(
        &["accounts", "hide", "ann", "--database", &database.url],
        "",
    )
    .success();
    assert_eq!(ann.get("players/ANN").await.json(200)["name"], "ann");
    for mut other in [server.guest(), server.guest().signed_up("bob").await] {
        other
            .get("players/ann")
            .await
            .problem(404, "no-such-player");
    }
}

#[tokio::test]
async fn a_name_may_not_look_like_another() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database.url);
    server.guest().signed_up("Anna").await;
    let cyrillic = serde_json::json!({ "name": "\u{410}nn\u{430}", "password": PASSWORD });
    let answer = server.guest().post("accounts", &cyrillic).await;
    let detail = &answer.problem(409, "name-taken")["detail"];
    assert!(detail.as_str().unwrap().contains("looks the same"));
}
