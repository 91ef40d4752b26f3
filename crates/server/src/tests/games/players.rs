use serde_json::json;

use super::{SECOND, Server, blitz, ids};
use crate::support::client::PASSWORD;
use crate::support::databases::{TestDatabase, on_both_databases};
use crate::support::online::Table;

on_both_databases!(
    a_guests_games_go_with_them,
    a_deleted_accounts_opponents_keep_their_games,
    finished_games_come_in_pages,
    a_copy_has_every_game_where_it_stood,
);

#[tokio::test]
async fn a_guest_is_no_account() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database).await;
    let mut guest = server.guest();
    assert_eq!(
        guest.get("games").await.json(200),
        json!({ "player": null, "games": [] })
    );
    let first = guest.post("guests", &json!({})).await.json(201);
    guest.get("me").await.problem(401, "not-signed-in");
    for (form, name) in [(json!({ "name": "Li Na" }), "Li Na"), (json!({}), "Li Na")] {
        let again = guest.post("guests", &form).await.json(201);
        assert_eq!(
            again,
            json!({ "id": first["id"], "name": name, "guest": true })
        );
    }
    for (name, code) in [
        ("<b>", "name-characters"),
        (&"a".repeat(33), "name-too-long"),
    ] {
        (guest.post("guests", &json!({ "name": name })).await).problem(422, code);
    }
    for (name, status) in [
        ("a", 201),
        ("b", 201),
        ("c", 201),
        ("d", 201),
        ("e", 429),
        ("d", 201),
    ] {
        guest
            .post("guests", &json!({ "name": name }))
            .await
            .json(status);
    }
    (guest.send("PUT", "blocks/0000000000000001", "").await).problem(404, "no-such-player");
    let mut account = server.player("ann").await;
    (account.post("guests", &json!({})).await).problem(409, "already-signed-in");
    account.get("me").await.json(200);
}

async fn a_guests_games_go_with_them(database: &TestDatabase) {
    let server = Server::start(database).await;
    server.player("bob").await;
    let mut finished = Table::of_guests(&server.guest(), blitz()).await;
    finished.post(0, "resign", json!({})).await.json(200);
    let mut table = Table::start(finished.players.clone(), blitz()).await;
    table.play("d2").await;

    table.players[0] = table.players[0].clone().signed_up("anna").await;
    table.players[1].sign_in("bob", PASSWORD).await.json(200);
    let game = table.play("d6 f4").await;
    assert_eq!(
        json!([
            game["white"]["name"],
            game["black"]["name"],
            game["black"]["guest"]
        ]),
        json!(["anna", "bob", false])
    );
    for player in &mut table.players {
        let list = player.get("games/finished").await.json(200);
        assert_eq!(ids(&list), [&json!(finished.id)]);
    }
    (finished.players[0].get("games/finished").await).problem(401, "not-signed-in");
    assert_eq!(database.count("guests").await, 0);
}

async fn a_deleted_accounts_opponents_keep_their_games(database: &TestDatabase) {
    let server = Server::start(database).await;
    let players = [server.player("annika").await, server.player("bob").await];
    let mut table = Table::start(players.clone(), json!({ "rated": true })).await;
    table.play("d2 d6").await;
    let [mut ann, mut bob] = players;
    ann.post("games", &json!({ "listed": true }))
        .await
        .json(201);
    let bobs = bob.get("me").await.json(200)["id"].clone();
    (ann.send("PUT", &format!("blocks/{}", bobs.as_str().unwrap()), "")
        .await)
        .json(204);
    let export = ann.get("me/export").await.json(200);
    assert_eq!(
        (ids(&export).len(), &export["blocked"][0]["name"]),
        (2, &json!("bob"))
    );

    let mut events = bob.socket(&table.path("events")).await;
    (ann.send("DELETE", "me", json!({ "password": PASSWORD }))
        .await)
        .json(204);
    assert_eq!(events.next_of("end").await["reason"], "resignation");
    let game = &bob.get("games/finished").await.json(200)["games"][0];
    assert_eq!(
        json!([
            game["white"]["name"],
            game["white"]["guest"],
            game["moves"],
            game["result"]
        ]),
        json!([null, false, ["d2", "d6"], "0-1"])
    );
    let rematch = table.post(1, "offers", json!({ "offer": "rematch" })).await;
    rematch.problem(409, "not-allowed");
    for (what, rows) in [
        ("invitations", 0),
        ("blocks", 0),
        ("ratings", 1),
        ("games WHERE state || ratings LIKE '%annika%'", 0),
        ("game_events WHERE body LIKE '%annika%'", 0),
    ] {
        assert_eq!(database.count(what).await, rows, "{what}");
    }
}

async fn finished_games_come_in_pages(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut players = [server.player("ann").await, server.player("bob").await];
    let mut played = Vec::new();
    for number in 0..54 {
        players.swap(0, 1);
        let mut table = Table::start(players.clone(), json!({})).await;
        played.push(table.post(0, "resign", json!({})).await.json(200)["id"].clone());
        // Several end in the same millisecond, on both sides of the page's end.
        server.advance_clock(SECOND * u32::from(number % 9 == 8));
    }
    let first = players[0].get("games/finished").await.json(200);
    let after = format!("games/finished?after={}", first["next"].as_str().unwrap());
    let second = players[0].get(&after).await.json(200);
    assert_eq!((ids(&first).len(), ids(&second).len()), (50, 4));
    assert!(second["next"].is_null() && played[45..].contains(ids(&first)[0]));
    let listed = [ids(&first), ids(&second)].concat();
    assert!(played.iter().all(|id| listed.contains(&id)));
    assert_eq!(ids(&players[0].get("me/export").await.json(200)), listed);
    (players[0].get("games/finished?after=x").await).problem(400, "malformed-request");
}

async fn a_copy_has_every_game_where_it_stood(target: &TestDatabase) {
    let source = TestDatabase::sqlite().await;
    let (old, new) = (Server::start(&source).await, Server::start(target).await);
    let players = [old.player("ann").await, old.player("bob").await];
    let mut rated = Table::start(players, json!({ "rated": true })).await;
    rated.play("d2 d6").await;
    rated.post(0, "resign", json!({})).await.json(200);
    let mut table = Table::of_guests(&old.guest(), blitz()).await;
    table.players[0]
        .post("games", &json!({ "listed": true }))
        .await
        .json(201);
    let before = table.play("d2 d6").await;

    (old.services
        .database
        .copy_into(&new.services.database)
        .await)
        .unwrap();
    for path in ["ratings", "lobby", "players/bob"] {
        let (was, is) = (old.guest().get(path).await, new.guest().get(path).await);
        assert_eq!(is.json(200), was.json(200));
    }
    table.players = table.players.map(|player| player.at(new.address));
    assert_eq!(table.game().await, before);
    table.play("f4").await;
    let mut events = new.guest().socket(&table.path("events?after=2")).await;
    assert_eq!(
        [&events.next().await["move"], &events.next().await["move"]],
        ["d6", "f4"]
    );
}
