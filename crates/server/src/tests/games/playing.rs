use serde_json::json;
use sqlx::{AnyConnection, Connection};

use super::{SECOND, Server, blitz, path};
use crate::domain::time::Timestamp;
use crate::services::games::limits::Holder;
use crate::support::databases::{TestDatabase, on_both_databases};
use crate::support::online::{Table, random_game};
use crate::tests::DAY;

on_both_databases!(
    a_script_plays_a_whole_game,
    wrong_moves_are_refused_and_change_nothing,
    the_server_ends_a_game_on_time_with_nobody_there,
    an_outage_is_charged_to_nobody,
    offers_lead_to_a_take_back_a_draw_and_a_rematch,
    one_unreadable_game_costs_the_others_nothing,
);

async fn a_script_plays_a_whole_game(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut table = Table::of_guests(&server.guest(), json!({})).await;
    let moves = random_game(1, 150);
    let game = table.play(&moves.join(" ")).await;
    let mut board = merels_rules::Game::new();
    (moves.iter()).for_each(|mv| board.play(mv.parse().unwrap()).unwrap());
    let outcome = board.outcome().unwrap();
    assert_eq!(
        json!([
            game["status"],
            game["result"],
            game["reason"],
            game["moves"],
            game["rules"]
        ]),
        json!([
            "over",
            outcome.result(),
            outcome.reason().name(),
            moves,
            "standard"
        ])
    );
    assert_eq!(server.guest().get(&path(&game, "")).await.json(200), game);
    let (ply, last) = (moves.len() - 1, moves.last());
    let again = table.post(ply % 2, "moves", json!({ "ply": ply, "move": last }));
    assert_eq!(again.await.json(200), game);
    let more = json!({ "ply": ply + 1, "move": "a1" });
    (table.post((ply + 1) % 2, "moves", more).await).problem(409, "game-over");

    let metrics = server.guest().get("/metrics").await.body;
    let count = format!(
        "merels_game_events_total{{type=\"move\"}} {}\n",
        moves.len()
    );
    assert!(metrics.contains(&count), "{metrics}");
}

async fn wrong_moves_are_refused_and_change_nothing(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut table = Table::of_guests(&server.guest(), blitz()).await;
    let before = table.play("d2 d6 d1 a7").await;
    for (seat, ply, mv, status, code) in [
        (1, 4, "a1", 409, "out-of-turn"),
        (0, 2, "a1", 409, "wrong-ply"),
        (0, 6, "a1", 409, "wrong-ply"),
        (0, 4, "d6", 422, "illegal-move"),
        (0, 4, "d3", 422, "illegal-move"),
        (0, 4, "d4", 422, "illegal-move"),
        (0, 4, "<b>\0", 422, "illegal-move"),
        (0, -1, "a1", 422, "invalid-field"),
    ] {
        let answer = table.post(seat, "moves", json!({ "ply": ply, "move": mv }));
        answer.await.problem(status, code);
    }
    let (moves, good) = (table.path("moves"), json!({ "ply": 4, "move": "a1" }));
    let mut stranger = server.guest().admitted("Cy").await;
    (stranger.post(&moves, &good).await).problem(403, "not-a-player");
    (stranger.post(&table.path("resign"), &json!({})).await).problem(403, "not-a-player");
    (stranger.post("games/0000000000000000/moves", &good).await).problem(404, "no-such-game");
    stranger.cookie = Some("merels_session=made-up".into());
    (stranger.post(&moves, &good).await).problem(401, "not-signed-in");
    (table.post(0, "abort", json!({})).await).problem(409, "not-allowed");
    assert_eq!(table.game().await, before);
}

async fn the_server_ends_a_game_on_time_with_nobody_there(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut tables = Vec::new();
    for terms in [blitz(), json!({ "clock": { "days": 2 } }), json!({})] {
        tables.push(Table::of_guests(&server.guest(), terms).await);
        tables.last_mut().unwrap().play("d2 d6").await;
    }
    let mut unopened = Table::of_guests(&server.guest(), blitz()).await;
    server.run_for(database, 200 * SECOND).await;
    let clock = &tables[0].play("f4").await["clock"];
    assert_eq!(
        json!([clock["white_ms"], clock["running"]]),
        json!([103_000, "black"])
    );

    for (wait, over) in [(299 * SECOND, 0), (SECOND, 1), (2 * DAY, 2), (12 * DAY, 3)] {
        server.run_for(database, wait).await;
        assert_eq!(database.count("games WHERE status = 'over'").await, over);
    }
    for (table, ending) in
        tables
            .iter_mut()
            .zip([["1-0", "time"], ["0-1", "time"], ["0-1", "abandoned"]])
    {
        let game = table.game().await;
        assert_eq!(json!([game["result"], game["reason"]]), json!(ending));
    }
    let game = unopened.game().await;
    assert_eq!(
        json!([game["result"], game["reason"]]),
        json!([null, "aborted"])
    );

    server.run_for(database, 17 * DAY).await;
    server.services.purge_expired().await.unwrap();
    (server.guest().get(&path(&game, "")).await).problem(404, "no-such-game");
    assert_eq!(database.count("games").await, 3);
}

async fn an_outage_is_charged_to_nobody(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut table = Table::of_guests(&server.guest(), blitz()).await;
    table.play("d2 d6").await;
    server.run_for(database, 100 * SECOND).await;
    server.advance_clock(DAY);
    assert_eq!(table.game().await["clock"]["white_ms"], 211_000);
    assert_eq!(table.play("f4").await["clock"]["white_ms"], 214_000);
    server.run_for(database, 10 * SECOND).await;
    assert_eq!(table.game().await["clock"]["black_ms"], 290_000);
}

async fn offers_lead_to_a_take_back_a_draw_and_a_rematch(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut table = Table::of_guests(&server.guest(), blitz()).await;
    let seen = table.play("d2 d6 f4 b4").await["seq"].clone();
    let offer = |offer, action| json!({ "offer": offer, "action": action });
    let asked = table.post(1, "offers", offer("takeback", "make")).await;
    assert_eq!(asked.json(200)["offers"]["takeback"], "black");
    let granted = table.post(0, "offers", offer("takeback", "accept")).await;
    assert_eq!(granted.json(200)["moves"], json!(["d2", "d6", "f4"]));
    let late = json!({ "ply": 3, "move": "b4", "seq": seen });
    table.post(1, "moves", late).await.problem(409, "wrong-ply");

    let hello = json!({ "phrase": "good-luck" });
    table.post(0, "phrases", hello.clone()).await.json(200);
    (table.post(0, "phrases", hello).await).problem(429, "rate-limited");
    (table
        .post(0, "phrases", json!({ "phrase": "my own words" }))
        .await)
        .problem(422, "invalid-field");

    for kind in ["draw", "rematch"] {
        let offers = table
            .players
            .clone()
            .map(|player| (player, json!({ "offer": kind })));
        let statuses = crate::tests::post_together(&table.path("offers"), offers).await;
        assert_eq!(statuses, [200, 200]);
    }
    let first = table.game().await;
    assert_eq!(first["reason"], "agreement");
    table.id = first["rematch"].as_str().unwrap().to_owned();
    table.players.swap(0, 1);
    table.play("a1").await;
    let second = table.post(1, "resign", json!({})).await.json(200);
    assert_eq!(
        json!([
            second["white"]["name"],
            second["score"],
            second["clock"]["seconds"],
            second["reason"]
        ]),
        json!(["Bo", { "white": 1.5, "black": 0.5 }, 300, "resignation"])
    );
    assert_eq!(database.count("games").await, 2);
}

async fn one_unreadable_game_costs_the_others_nothing(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut later = Table::of_guests(&server.guest(), blitz()).await;
    let mut other = Table::of_guests(&server.guest(), blitz()).await;
    let broken = later.players[0]
        .post("games", &json!({ "listed": true }))
        .await
        .json(201);
    let (id, broken) = (&later.id, broken["id"].as_str().unwrap());
    let update = format!(
        "UPDATE games SET format = 2 WHERE id = '{id}'; UPDATE games SET state = '{{' WHERE id = '{broken}'"
    );
    database.execute(&update).await;
    for list in ["games", "lobby"] {
        assert_eq!(
            later.players[0].get(list).await.json(200)["games"],
            json!([])
        );
    }
    let mv = json!({ "ply": 0, "move": "d2" });
    let (refused, made) = tokio::join!(
        later.post(0, "moves", mv.clone()),
        other.post(0, "moves", mv)
    );
    refused.problem(500, "internal");
    made.json(200);
    server.run_for(database, DAY).await;
    assert_eq!(other.game().await["status"], "over");
    server.services.sweep().await.unwrap();
    assert_eq!(
        database
            .count("games WHERE format = 2 AND status = 'playing'")
            .await,
        1
    );
}

#[tokio::test]
#[ignore = "needs MERELS_TEST_POSTGRES, which `cargo xtask test` sets"]
async fn a_server_goes_by_the_clock_of_postgres() {
    let database = TestDatabase::postgres().await;
    let store = Server::start(&database).await.services.database.clone();
    store.set_clock(&|| Timestamp::now() + DAY).await.unwrap();
    let behind = store.now().until(Timestamp::now());
    assert!(behind.abs_diff(DAY) < 60 * SECOND, "{behind:?}");
    database.discard().await;
}

#[tokio::test]
async fn a_move_that_waits_for_the_database_is_judged_as_it_arrived() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database).await;
    let mut table = Table::of_guests(&server.guest(), blitz()).await;
    table.play("d2 d6").await;
    let mut other = AnyConnection::connect(&database.url).await.unwrap();
    let hold = "BEGIN IMMEDIATE; UPDATE uptime SET due = due + 1000000";
    sqlx::raw_sql(hold).execute(&mut other).await.unwrap();
    server.advance_clock(299 * SECOND);
    let stall = async {
        let waiting = Holder::CommandsFrom(server.address.ip());
        while server.services.games.census.count(&waiting) == 0 {
            tokio::task::yield_now().await;
        }
        server.advance_clock(5 * SECOND);
        sqlx::raw_sql("COMMIT").execute(&mut other).await.unwrap();
    };
    let (answer, ()) = tokio::join!(
        table.post(0, "moves", json!({ "ply": 2, "move": "f4" })),
        stall
    );
    let clock = &answer.json(200)["clock"];
    assert_eq!([&clock["white_ms"], &clock["black_ms"]], [4000, 300_000]);
}

#[tokio::test]
async fn a_player_who_floods_is_slowed_and_their_opponent_is_not() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database).await;
    let mut table = Table::of_guests(&server.guest(), json!({})).await;
    let mv = json!({ "ply": 0, "move": "d2" });
    // Making the game was the first.
    for _ in 1..1000 {
        table.post(0, "moves", mv.clone()).await.json(200);
    }
    (table.post(0, "moves", mv.clone()).await).problem(429, "rate-limited");
    table.play("d6").await;
    server.advance_clock(SECOND);
    table.post(0, "moves", mv).await.json(200);
}
