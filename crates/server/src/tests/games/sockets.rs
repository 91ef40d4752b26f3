use std::time::Duration;

use futures_util::SinkExt;
use serde_json::json;
use tokio::net::TcpListener;
use tokio_tungstenite::tungstenite::Message;

use super::{SECOND, Server, blitz};
use crate::http::connections::{Limits, accept};
use crate::http::router;
use crate::services::games::limits::Holder;
use crate::support::databases::{TestDatabase, on_both_databases};
use crate::support::online::{Table, random_game};
use crate::tests::listen_within;

on_both_databases!(
    a_socket_gets_what_it_has_missed_and_then_what_comes,
    events_reach_another_server_with_or_without_a_wake_up,
    a_player_who_leaves_can_be_claimed_against,
);

async fn a_socket_gets_what_it_has_missed_and_then_what_comes(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut table = Table::of_guests(&server.guest(), blitz()).await;
    let moves = random_game(2, 210);
    let early = server.guest().socket(&table.path("events")).await;
    table.play(&moves[..205].join(" ")).await;
    let late = server.guest().socket(&table.path("events?after=1")).await;
    let game = table.play(&moves[205..].join(" ")).await;

    for (mut socket, skipped) in [(early, 1), (late, 0)] {
        for _ in 0..skipped {
            assert_eq!(socket.next().await, json!({ "seq": 1, "type": "start" }));
        }
        for (ply, mv) in moves.iter().enumerate() {
            let event = socket.next().await;
            assert_eq!(
                json!([event["seq"], event["type"], event["ply"], event["move"]]),
                json!([ply + 2, "move", ply, mv])
            );
        }
        let end = json!({ "seq": game["seq"], "type": "end", "result": game["result"], "reason": game["reason"] });
        assert_eq!(socket.next().await, end);
    }
}

async fn events_reach_another_server_with_or_without_a_wake_up(database: &TestDatabase) {
    let (here, there) = (Server::start(database).await, Server::start(database).await);
    let mut table = Table::of_guests(&here.guest(), blitz()).await;
    let mut socket = there.guest().socket(&table.path("events")).await;
    socket.next_of("start").await;

    // A gap is filled as soon as a later event shows it.
    table.play("d2").await;
    let mv = json!({ "ply": 1, "move": "d6" });
    (table.players[1]
        .at(there.address)
        .post(&table.path("moves"), &mv)
        .await)
        .json(200);
    assert_eq!(
        [&socket.next().await["move"], &socket.next().await["move"]],
        ["d2", "d6"]
    );

    let polling = tokio::spawn(there.services.database.clone().poll_for_events());
    table.play("f4").await;
    assert_eq!(socket.next().await["move"], "f4");
    polling.abort();

    if database.url.starts_with("postgres") {
        let mut own = table.players[0]
            .at(there.address)
            .socket("games/events")
            .await;
        tokio::spawn(there.services.database.clone().listen_for_events());
        // It says that it listens, since something may have been missed before.
        own.next().await;
        table.play("b4").await;
        assert_eq!(socket.next().await["move"], "b4");
        assert_eq!(own.next().await["type"], "changed");
    }
}

async fn a_player_who_leaves_can_be_claimed_against(database: &TestDatabase) {
    let (server, other) = (Server::start(database).await, Server::start(database).await);
    tokio::spawn(server.services.database.clone().poll_for_events());
    let mut table = Table::of_guests(&server.guest(), blitz()).await;
    table.play("d2 d6").await;
    let events = table.path("events");
    let mut watching = server.guest().socket(&events).await;
    let mut phone = table.players[0].socket(&events).await;

    drop(table.players[0].at(other.address).socket(&events).await);
    for present in [false, true] {
        assert_eq!(phone.next_of("presence").await["present"], present);
        watching.next_of("presence").await;
    }
    drop(phone);
    let left = watching.next().await;
    assert_eq!(
        json!([left["side"], left["present"]]),
        json!(["white", false])
    );
    server.run_for(database, 59 * SECOND).await;
    assert_eq!(table.game().await["white"]["claim_in_ms"], 1000);
    let win = json!({ "result": "win" });
    table
        .post(1, "claim", win.clone())
        .await
        .problem(409, "not-allowed");
    server.run_for(database, SECOND).await;
    let game = table.post(1, "claim", win).await.json(200);
    assert_eq!(
        json!([game["result"], game["reason"]]),
        json!(["0-1", "abandoned"])
    );
}

#[tokio::test]
async fn a_player_who_does_not_come_back_after_a_restart_is_away() {
    let database = TestDatabase::sqlite().await;
    let (old, new) = (
        Server::start(&database).await,
        Server::start(&database).await,
    );
    let table = Table::of_guests(&old.guest(), blitz()).await;
    let events = table.path("events");
    // Never read again, and its server hears of no event: as good as dead.
    let _lost = table.players[1].socket(&events).await;
    (new.services
        .games
        .started_at
        .set(new.services.now() + SECOND))
    .unwrap();
    let mut back = table.players[0].at(new.address).socket(&events).await;
    let away = back.next_of("presence").await;
    assert_eq!(
        json!([away["side"], away["present"]]),
        json!(["black", false])
    );
}

#[tokio::test]
async fn a_slow_answer_to_a_ping_earns_an_allowance() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database).await;
    let mut table = Table::of_guests(&server.guest(), blitz()).await;
    table.play("d2 d6").await;
    let mut socket = table.players[0].socket(&table.path("events?after=3")).await;
    socket.0.get_ref().readable().await.unwrap();
    tokio::time::sleep(SECOND).await;
    tokio::spawn(async move { socket.try_next().await });
    let stored = async {
        while database
            .count("games WHERE state LIKE '%\"lag\":500%'")
            .await
            == 0
        {
            tokio::time::sleep(SECOND / 20).await;
        }
    };
    tokio::time::timeout(60 * SECOND, stored).await.unwrap();
    server.run_for(&database, 10 * SECOND).await;
    assert_eq!(table.play("f4").await["clock"]["white_ms"], 293_500);
}

#[tokio::test]
async fn a_bad_socket_is_told_why_and_costs_the_others_nothing() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database).await;
    let mut table = Table::of_guests(&server.guest(), blitz()).await;
    let events = table.path("events?after=1");
    let mut good = table.players[1].socket(&events).await;

    let foreign = table.players[0].with("Origin", "https://other.example");
    for (client, path, status, code) in [
        (&foreign, &*events, 403, "cross-site"),
        (&foreign, "games/events", 403, "cross-site"),
        (&server.guest(), "games/events", 401, "not-signed-in"),
        (
            &server.guest(),
            "games/0000000000000000/events",
            404,
            "no-such-game",
        ),
        (
            &server.guest(),
            &table.path("events?after=x"),
            400,
            "malformed-request",
        ),
    ] {
        assert_eq!(
            client.try_socket(path).await.unwrap_err(),
            (status, code.to_owned())
        );
    }
    (server.guest().get(&events).await).problem(400, "malformed-request");

    let ping = r#"{"type": "ping"}"#;
    for (text, times, code) in [
        ("x".repeat(100_000), 1, 1009),
        ("resign".into(), 1, 1008),
        (ping.into(), 200, 1008),
    ] {
        let mut socket = server.guest().socket(&events).await;
        for _ in 0..times {
            socket.0.feed(Message::text(&text)).await.unwrap();
        }
        socket.0.flush().await.unwrap();
        let closed = loop {
            match socket.try_next().await {
                Ok(answer) => assert_eq!(answer["type"], "pong"),
                Err(code) => break code,
            }
        };
        assert_eq!(closed, code);
    }

    let mut tabs = Vec::new();
    for _ in 0..50 {
        tabs.push(table.players[0].socket(&events).await);
    }
    let refusal = table.players[0].try_socket(&events).await.unwrap_err();
    assert_eq!(refusal, (429, "too-many-sockets".to_owned()));
    table.play("d2").await;
    assert_eq!(good.next().await["move"], "d2");
    good.0.send(Message::text(ping)).await.unwrap();
    assert!(good.next().await["downtime_ms"].is_i64());
}

#[tokio::test]
async fn a_reader_that_has_stopped_is_closed() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database).await;
    let table = Table::of_guests(&server.guest(), blitz()).await;
    let mut stopped = server.guest().socket(&table.path("events")).await;
    stopped.next_of("start").await;
    tokio::time::pause();
    for _ in 0..50 {
        tokio::time::sleep(SECOND).await;
    }
    tokio::time::resume();
    assert_eq!(server.services.games.census.count(&Holder::Anyone), 0);
    let mut sent = Vec::new();
    let _ = tokio::io::AsyncReadExt::read_to_end(stopped.0.get_mut(), &mut sent).await;
    assert!(String::from_utf8_lossy(&sent).contains("The client has stopped reading."));
}

#[tokio::test]
async fn sockets_are_not_shed_and_leave_room_for_moves() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database).await;
    let limits = Limits {
        connections: 16,
        write_timeout: Duration::MAX,
    };
    let tight = server
        .guest()
        .at(listen_within(router(server.services.clone()), limits).await);
    let mut table = Table::of_guests(&tight, blitz()).await;
    let (events, mut sockets) = (table.path("events"), Vec::new());
    for (client, room) in [(&tight, 12), (&table.players[0], 2)] {
        for _ in 0..room {
            sockets.push(client.socket(&events).await);
        }
        assert_eq!(client.try_socket(&events).await.unwrap_err().0, 503);
    }
    let mut idle = Vec::new();
    for _ in 0..4 {
        idle.push(tokio::net::TcpStream::connect(tight.address).await.unwrap());
    }
    table.play("d2").await;
    for socket in &mut sockets {
        socket.next_of("move").await;
    }
}

#[tokio::test]
async fn a_server_that_stops_says_so() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database).await;
    let table = Table::of_guests(&server.guest(), blitz()).await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let client = table.players[0].at(listener.local_addr().unwrap());
    let (stop, stopping) = tokio::sync::oneshot::channel::<()>();
    let (routes, limits) = (router(server.services.clone()), Limits::claim_from_system());
    tokio::spawn(accept(listener, routes, limits, async {
        _ = stopping.await
    }));
    let mut socket = client.socket(&table.path("events?after=1")).await;
    drop(stop);
    assert_eq!(socket.try_next().await, Err(1012));
}
