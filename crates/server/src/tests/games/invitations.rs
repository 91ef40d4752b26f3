use serde_json::{Value, json};

use super::{SECOND, Server, blitz, ids, path};
use crate::support::client::Client;
use crate::support::databases::{TestDatabase, on_both_databases};
use crate::tests::post_together;

on_both_databases!(
    of_many_who_join_at_once_one_gets_the_seat,
    a_challenge_is_for_one_account,
    the_lobby_lists_whom_one_may_play,
    a_crowd_that_asks_at_once_is_paired_off,
    distant_ratings_are_paired_after_a_wait,
);

async fn of_many_who_join_at_once_one_gets_the_seat(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut host = server.guest().admitted("Ann").await;
    let game = host
        .post("games", &json!({ "side": "black" }))
        .await
        .json(201);
    assert_eq!(
        json!([game["status"], game["white"], game["seq"]]),
        json!(["waiting", null, 0])
    );
    let (join, code) = (path(&game, "/join"), game["code"].as_str().unwrap());
    let typed = format!("invitations/{}%20{}", &code[..3], code[3..].to_lowercase());
    assert_eq!(server.guest().get(&typed).await.json(200), game);
    assert_eq!(host.post(&join, &json!({})).await.json(200), game);
    (host.post(&path(&game, "/resign"), &json!({})).await).problem(409, "not-started");

    let mut friends = Vec::new();
    for _ in 0..5 {
        friends.push((server.guest().admitted("").await, json!({})));
    }
    for _ in 0..2 {
        assert_eq!(
            post_together(&join, friends.clone()).await,
            [200, 409, 409, 409, 409]
        );
    }
    server
        .guest()
        .get(&typed)
        .await
        .problem(404, "no-such-game");
    assert_eq!(database.count("game_events").await, 1);
}

async fn a_challenge_is_for_one_account(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut ann, mut bob) = (server.player("ann").await, server.player("bob").await);
    let mut guest = server.guest().admitted("bob").await;
    for (name, status, code) in [
        ("nobody", 404, "no-such-player"),
        ("ANN", 409, "not-allowed"),
    ] {
        (ann.post("games", &json!({ "opponent": name })).await).problem(status, code);
    }
    let mut news = bob.socket("games/events").await;
    let game = ann
        .post("games", &json!({ "opponent": "Bob" }))
        .await
        .json(201);
    let again = ann.post("games", &json!({ "opponent": "bob" })).await;
    again.problem(409, "not-allowed");
    assert_eq!(news.next().await, json!({ "type": "changed" }));
    assert_eq!(bob.get("games").await.json(200)["games"], json!([game]));
    (guest.post(&path(&game, "/join"), &json!({})).await).problem(403, "not-invited");
    (guest.post(&path(&game, "/abort"), &json!({})).await).problem(403, "not-a-player");
    let declined = bob.post(&path(&game, "/abort"), &json!({})).await.json(200);
    assert_eq!(declined["reason"], "aborted");
    (bob.post(&path(&game, "/join"), &json!({})).await).problem(409, "game-over");
    assert_eq!(ann.get("games").await.json(200)["games"], json!([]));

    let pest = guest
        .post("games", &json!({ "opponent": "bob", "side": "white" }))
        .await
        .json(201);
    let block = format!("blocks/{}", pest["white"]["id"].as_str().unwrap());
    bob.send("PUT", &block, "").await.json(204);
    assert_eq!(bob.get("games").await.json(200)["games"], json!([]));

    let rated = json!({ "rated": true });
    guest
        .post("games", &rated)
        .await
        .problem(403, "account-needed");
    let game = ann.post("games", &rated).await.json(201);
    (guest.post(&path(&game, "/join"), &json!({})).await).problem(403, "account-needed");
}

async fn the_lobby_lists_whom_one_may_play(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut ann, mut bo) = (
        server.player("ann").await,
        server.guest().admitted("Bo").await,
    );
    ann.post("games", &json!({})).await.json(201);
    let listed = json!({ "listed": true, "clock": { "seconds": 60 } });
    let game = ann.post("games", &listed).await.json(201);
    assert_eq!(
        bo.get("lobby").await.json(200),
        json!({ "games": [game], "playing": 0 })
    );

    let bos = bo.get("games").await.json(200)["player"].clone();
    let block = format!("blocks/{}", bos["id"].as_str().unwrap());
    for _ in 0..2 {
        ann.send("PUT", &block, "").await.json(204);
    }
    assert_eq!(ann.get("blocks").await.json(200)["players"], json!([bos]));
    // Signing up is no way around it.
    let mut bo = bo.signed_up("bob").await;
    assert_eq!(bo.get("lobby").await.json(200)["games"], json!([]));
    (bo.post(&path(&game, "/join"), &json!({})).await).problem(403, "blocked");
    (bo.post("games", &json!({ "opponent": "ann" })).await).problem(403, "blocked");
    let own = bo.post("pairings", &listed).await.json(200);
    assert_eq!(own["status"], "waiting");
    assert_eq!(ids(&ann.get("lobby").await.json(200)), [&game["id"]]);

    let block = format!(
        "blocks/{}",
        bo.get("me").await.json(200)["id"].as_str().unwrap()
    );
    ann.send("DELETE", &block, "").await.json(204);
    bo.post(&path(&game, "/join"), &json!({})).await.json(200);
    assert_eq!(
        ann.get("lobby").await.json(200),
        json!({ "games": [own], "playing": 1 })
    );
}

async fn a_crowd_that_asks_at_once_is_paired_off(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut crowd = Vec::new();
    for _ in 0..9 {
        crowd.push((server.guest().admitted("").await, blitz()));
    }
    crowd.push((
        server.guest().admitted("").await,
        json!({ "clock": { "days": 1 } }),
    ));
    assert_eq!(post_together("pairings", crowd).await, [200; 10]);
    assert_eq!(database.count("games WHERE status = 'playing'").await, 4);
    assert_eq!(database.count("games").await, 6);
}

async fn ask_again(player: &mut Client, game: &Value) -> Value {
    let mut terms = blitz();
    terms["waiting"] = game["id"].clone();
    player.post("pairings", &terms).await.json(200)
}

async fn distant_ratings_are_paired_after_a_wait(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut strong, mut guest) = (
        server.player("ann").await,
        server.guest().admitted("").await,
    );
    let rating = "SELECT id, 'standard', 1900000000000, 60000000000, 60000000, 0, 50, created_at";
    (database.execute(&format!("INSERT INTO ratings {rating} FROM accounts"))).await;
    let first = strong.post("pairings", &blitz()).await.json(200);
    assert_eq!(strong.post("pairings", &blitz()).await.json(200), first);
    let second = guest.post("pairings", &blitz()).await.json(200);
    server.run_for(database, 5 * SECOND).await;
    assert_eq!(ask_again(&mut guest, &second).await["status"], "waiting");
    server.run_for(database, 5 * SECOND).await;
    let paired = ask_again(&mut guest, &second).await;
    assert_eq!(
        json!([paired["id"], paired["status"]]),
        json!([first["id"], "playing"])
    );
    assert_eq!(ask_again(&mut strong, &first).await, paired);
    // As if that answer had been lost.
    assert_eq!(ask_again(&mut guest, &second).await, paired);
    assert_eq!(guest.post("pairings", &blitz()).await.json(200), paired);
    assert_eq!(ids(&guest.get("games").await.json(200)), [&first["id"]]);
}

#[tokio::test]
async fn terms_and_limits_are_refused_by_name() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database).await;
    let mut ann = server.guest().admitted("Ann").await;
    for (terms, code, words) in [
        (json!({ "rules": "chess" }), "unknown-rules", "standard"),
        (
            json!({ "clock": { "seconds": 0 } }),
            "invalid-field",
            "1 to 10800",
        ),
        (
            json!({ "clock": { "seconds": 9, "increment": 181 } }),
            "invalid-field",
            "0 to 180",
        ),
        (
            json!({ "clock": { "days": 15 } }),
            "invalid-field",
            "1 to 14",
        ),
        (
            json!({ "clock": { "days": 1, "seconds": 5 } }),
            "invalid-field",
            "or else",
        ),
        (json!({ "clock": {} }), "invalid-field", "or else"),
        (json!({ "side": "red" }), "invalid-field", "side"),
    ] {
        let detail = ann.post("games", &terms).await.problem(422, code)["detail"].to_string();
        assert!(detail.contains(words), "{detail}");
    }
    let listed = json!({ "listed": true });
    for _ in 0..5 {
        ann.post("games", &listed).await.json(201);
    }
    ann.post("games", &listed)
        .await
        .problem(409, "too-many-games");
    for _ in 5..100 {
        ann.post("games", &json!({ "clock": null })).await.json(201);
    }
    ann.post("games", &json!({}))
        .await
        .problem(409, "too-many-games");
    for _ in 0..300 {
        ann.get("invitations/UUUUUU")
            .await
            .problem(404, "no-such-game");
    }
    ann.get("invitations/UUUUUU")
        .await
        .problem(429, "rate-limited");
}

#[tokio::test]
async fn a_link_shows_who_invites_and_the_board() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database).await;
    let game = server
        .guest()
        .admitted(" Ann   Müller ")
        .await
        .post("games", &blitz())
        .await;
    let game = game.json(201);
    let link = format!("/?game={}", game["id"].as_str().unwrap());
    let page = server.guest().get(&link).await.body;
    let picture = format!("/api/v1/{}?seq=0", path(&game, "/board.png"));
    for expected in [
        "content=\"Ann Müller invites you to Nine Men's Morris\"".to_owned(),
        "content=\"5:00 each, and 3 s a move.".to_owned(),
        format!("content=\"http://{}{picture}\"", server.address),
    ] {
        assert!(page.contains(&expected), "{page}");
    }
    let png = server.guest().get(&picture).await;
    assert!(png.header("content-type") == Some("image/png") && png.body.contains("PNG\r\n"));

    database
        .execute("UPDATE guests SET name = '\"><script>'")
        .await;
    let page = server
        .guest()
        .with("Host", "\"><script>")
        .get(&link)
        .await
        .body;
    assert!(page.contains("&quot;&gt;&lt;script&gt; invites") && !page.contains("\"><script>"));
    let plain = server.guest().get("/").await.body;
    assert_eq!(server.guest().get("/?game=gone").await.body, plain);
}
