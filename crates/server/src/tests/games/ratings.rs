use serde_json::{Value, json};

use super::Server;
use crate::support::client::Client;
use crate::support::databases::{TestDatabase, on_both_databases};
use crate::support::online::Table;
use crate::tests::{DAY, post_together};

on_both_databases!(
    a_rated_game_changes_both_ratings_once,
    games_that_end_together_each_count,
    settled_ratings_are_ranked_above_provisional_ones,
);

async fn opened(players: &[Client; 2], rated: bool) -> Table {
    let mut table = Table::start(players.clone(), json!({ "rated": rated })).await;
    table.play("d2 d6").await;
    table
}

async fn leaders(player: &mut Client) -> Vec<Value> {
    let list = player.get("ratings").await.json(200);
    let rows = list["entries"]
        .as_array()
        .unwrap()
        .iter()
        .chain([&list["me"]]);
    (rows.map(|row| json!([row["rank"], row["name"], row["rating"], row["games"]]))).collect()
}

async fn a_rated_game_changes_both_ratings_once(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut players = [server.player("ann").await, server.player("bob").await];
    let unopened = Table::start(players.clone(), json!({ "rated": true })).await;
    for mut table in [opened(&players, false).await, unopened] {
        table.post(1, "resign", json!({})).await.json(200);
    }
    assert_eq!(database.count("ratings").await, 0);

    let mut table = opened(&players, true).await;
    for _ in 0..2 {
        let game = table.post(1, "resign", json!({})).await.json(200);
        let seats = ["white", "black"].map(|side| &game[side]);
        let shown =
            seats.map(|seat| json!([seat["rating"], seat["provisional"], seat["rating_change"]]));
        assert_eq!(shown, [json!([1500, true, 162]), json!([1500, true, -162])]);
    }
    let bob = json!([null, "bob", 1338, 1]);
    assert_eq!(
        leaders(&mut players[1]).await,
        [json!([null, "ann", 1662, 1]), bob.clone(), bob]
    );

    server.run_for(database, DAY).await;
    for _ in 0..2 {
        opened(&players, true)
            .await
            .post(0, "resign", json!({}))
            .await
            .json(200);
    }
    let profile = server.guest().get("players/ann").await.json(200);
    let record = &profile["ratings"][0];
    assert!(profile["points"] == 0 && record["rating"].as_i64() < Some(1500));
    assert_eq!(
        record["history"],
        json!([{ "date": "2027-01-06", "rating": 1662 }, { "date": "2027-01-07", "rating": record["rating"] }])
    );
    assert_eq!(
        players[0].get("me/export").await.json(200)["ratings"],
        profile["ratings"]
    );
}

async fn games_that_end_together_each_count(database: &TestDatabase) {
    let servers = [Server::start(database).await, Server::start(database).await];
    let mut players = [
        servers[0].player("ann").await,
        servers[0].player("bob").await,
    ];
    let mut ending = tokio::task::JoinSet::new();
    let mut tables = Vec::new();
    for _ in 0..10 {
        players.swap(0, 1);
        tables.push(opened(&players, true).await);
    }
    for table in tables {
        let both = [0, 1].map(|seat| (table.players[seat].at(servers[seat].address), json!({})));
        ending.spawn(async move { post_together(&table.path("resign"), both).await });
    }
    assert_eq!(ending.join_all().await, vec![[200, 409]; 10]);
    assert_eq!(database.count("ratings WHERE games = 10").await, 2);
    assert_eq!(database.count("rating_changes").await, 20);
}

async fn settled_ratings_are_ranked_above_provisional_ones(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut players = Vec::new();
    for (name, tenths, provisional) in [
        ("new", 19000, 1),
        ("top", 17004, 0),
        ("tie", 16996, 0),
        ("low", 16994, 0),
        ("hid", 18000, 0),
    ] {
        players.push(server.player(name).await);
        let row = format!("id, 'standard', {tenths}00000000, 1, 1, {provisional}, 9, 0");
        let insert =
            format!("INSERT INTO ratings SELECT {row} FROM accounts WHERE name = '{name}'");
        database.execute(&insert).await;
    }
    (server
        .services
        .database
        .set_account_hidden("hid", true)
        .await)
        .unwrap();
    let rows = [
        json!([1, "top", 1700, 9]),
        json!([1, "tie", 1700, 9]),
        json!([3, "low", 1699, 9]),
        json!([null, "new", 1900, 9]),
        json!([null, "hid", 1800, 9]),
    ];
    for (player, own) in players.iter_mut().zip([3, 0, 1, 2, 4]) {
        assert_eq!(
            leaders(player).await,
            [&rows[..4], &rows[own..=own]].concat()
        );
    }
}
