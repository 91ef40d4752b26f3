//! Tournaments, from the code to the files.

use merels_rules::record::read_variants;
use serde_json::{Value, json};

use super::{DAY, Server};
use crate::support::client::{Answer, Client, PASSWORD};
use crate::support::databases::{TestDatabase, on_both_databases};

on_both_databases!(
    an_evening_on_wooden_boards,
    an_evening_online,
    a_dead_phone_is_replaced_in_the_middle_of_a_game,
    nobody_but_the_organiser_changes_anything,
    entries_follow_a_guest_and_go_with_an_account,
    no_game_outlasts_its_organiser,
);

struct Evening {
    organiser: Client,
    path: String,
    code: String,
}

impl Evening {
    async fn new(server: &Server, mut form: Value) -> Self {
        let mut organiser = server.player("teacher").await;
        (form["name"], form["system"], form["rounds"]) = (json!("7b"), json!("swiss"), json!(2));
        let made = organiser.post("tournaments", &form).await.json(201);
        Self {
            organiser,
            path: format!("tournaments/{}", text(&made["id"])),
            code: format!("tournament-codes/{}", text(&made["code"]).to_lowercase()),
        }
    }

    async fn send(&mut self, method: &str, rest: &str, body: Value) -> Answer {
        self.organiser
            .send(method, &format!("{}{rest}", self.path), body)
            .await
    }

    async fn get(&mut self, rest: &str) -> Value {
        self.send("GET", rest, json!({})).await.json(200)
    }

    async fn pair(&mut self) -> Value {
        self.send("POST", "/rounds", json!({})).await.json(201)
    }

    async fn set(&mut self, round: u32, board: u32, result: Value) -> Value {
        let rest = format!("/rounds/{round}/boards/{board}");
        self.send("PUT", &rest, json!({ "result": result }))
            .await
            .json(200)
    }

    async fn joined(&self, server: &Server, name: &str) -> Client {
        let mut phone = server.guest().admitted("").await;
        phone
            .post(&self.code, &json!({ "name": name }))
            .await
            .json(200);
        phone
    }

    async fn points(&mut self, name: &Value) -> Value {
        let standings = self.get("").await["standings"].take();
        let row = standings
            .as_array()
            .unwrap()
            .iter()
            .find(|row| row["name"] == *name);
        row.unwrap()["points"].clone()
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

async fn only_game(phone: &mut Client) -> Value {
    let games = phone.get("games").await.json(200)["games"].take();
    assert_eq!(games.as_array().unwrap().len(), 1, "{games}");
    games[0].clone()
}

async fn act(phone: &mut Client, game: &Value, action: &str, body: Value) -> Answer {
    phone
        .post(&format!("games/{}/{action}", text(&game["id"])), &body)
        .await
}

async fn an_evening_on_wooden_boards(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut evening = Evening::new(&server, json!({ "over_the_board": true })).await;
    (evening.send("POST", "/rounds", json!({})).await).problem(409, "too-few-players");
    for name in [
        "Anna",
        " anna ",
        "=HYPERLINK(\"x\")",
        "O'Brien, \"Pat\";+1",
        "1e5",
    ] {
        evening
            .send("POST", "/players", json!({ "name": name }))
            .await
            .json(201);
    }
    let first = evening.pair().await;
    assert_eq!(evening.points(&first["bye"]).await, 1.0);
    evening.set(1, 1, json!("1-0")).await;
    (evening.send("POST", "/rounds", json!({})).await).problem(409, "result-missing");
    for (rest, body, status) in [
        ("/rounds/1/boards/3", json!({ "result": "1-0" }), 404),
        ("/rounds/0/boards/0", json!({ "result": "1-0" }), 404),
        ("/rounds/1/boards/1", json!({ "result": "2-0" }), 422),
        ("/rounds/1/boards/1", json!({}), 422),
    ] {
        evening.send("PUT", rest, body).await.json(status);
    }
    evening.set(1, 2, json!("1/2-1/2")).await;

    evening.pair().await;
    evening
        .send("DELETE", "/rounds/2", json!({}))
        .await
        .json(204);
    (evening.send("DELETE", "/rounds/2", json!({})).await).problem(409, "wrong-round");
    evening
        .send("POST", "/players", json!({ "name": "Late" }))
        .await
        .json(201);
    assert_eq!(evening.pair().await["bye"], Value::Null);
    evening.set(1, 1, json!("0-1")).await;
    assert_eq!(evening.points(&first["boards"][0]["black"]).await, 1.0);
    for board in 1..=3 {
        evening.set(2, board, json!("+/-")).await;
    }
    assert_eq!(evening.get("").await["status"], "over");
    (evening.send("POST", "/rounds", json!({})).await).problem(409, "tournament-over");

    let table = evening.send("GET", "/standings.csv", json!({})).await.body;
    assert!(table.starts_with("\u{feff}rank,name,points,buchholz,sonneborn_berger\r\n1,"));
    for cell in [
        ",anna (2),",
        r#","'=HYPERLINK(""x"")","#,
        r#","O'Brien, ""Pat"";'+1","#,
        ",'1e5,",
    ] {
        assert!(table.contains(cell), "{cell} is not in {table}");
    }
    let pgn = evening.send("GET", "/games.pgn", json!({})).await.body;
    let records: Vec<_> = read_variants(&pgn).map(Result::unwrap).collect();
    assert_eq!(records.len(), 5);
    assert_eq!(
        records[0].tag("Black"),
        first["boards"][0]["black"].as_str()
    );
    assert_eq!(records[0].result().unwrap().to_string(), "0-1");

    server.advance_clock(61 * DAY);
    (server.guest().get(&evening.code).await).problem(404, "no-such-tournament");
}

async fn an_evening_online(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut evening = Evening::new(&server, json!({ "two_games": true, "rules": "six" })).await;
    let mut phones = [
        evening.joined(&server, "Ann B").await,
        evening.joined(&server, "Rude").await,
    ];
    evening
        .send("PATCH", "/players/2", json!({ "name": "Bo" }))
        .await
        .json(200);
    phones[1]
        .post(&evening.code, &json!({ "name": "Rude" }))
        .await
        .json(200);
    evening
        .send("PATCH", "", json!({ "open": false }))
        .await
        .json(200);
    let mut late = server.guest().admitted("Late").await;
    (late.post(&evening.code, &json!({})).await).problem(409, "entries-closed");

    let round = evening.pair().await;
    if round["boards"][0]["white"] == "Bo" {
        phones.swap(0, 1);
    }
    let [white, black] = &mut phones;
    let first = only_game(white).await;
    assert_eq!(first["black"]["name"], round["boards"][0]["black"]);
    assert_eq!(first["rules"], "six");
    act(white, &first, "moves", json!({ "ply": 0, "move": "d2" }))
        .await
        .json(200);
    (act(black, &first, "abort", json!({})).await).problem(409, "not-allowed");
    act(black, &first, "resign", json!({})).await.json(200);
    assert_eq!(evening.points(&first["white"]["name"]).await, 1.0);

    server.services.advance_tournaments().await.unwrap();
    let second = only_game(white).await;
    assert_eq!(second["black"]["id"], first["white"]["id"]);
    evening.set(1, 2, json!("1/2-1/2")).await;
    let ended = white
        .get(&format!("games/{}", text(&second["id"])))
        .await
        .json(200);
    assert_eq!(
        json!([ended["result"], ended["reason"]]),
        json!(["1/2-1/2", "adjudication"])
    );
    evening.set(1, 2, Value::Null).await;
    assert_ne!(only_game(white).await["id"], second["id"]);

    let attendance = format!("{}/attendance", evening.path);
    white
        .send("PUT", &attendance, json!({ "playing": false }))
        .await
        .json(200);
    assert_eq!(evening.get("/rounds/1").await["boards"][1]["result"], "+/-");
    assert_eq!(evening.get("/games").await["games"], json!([]));
    white
        .send("PUT", &attendance, json!({ "playing": true }))
        .await
        .json(200);
    assert_eq!(evening.pair().await["gave_up"][0]["rule"], "new-opponents");
    let pgn = evening.send("GET", "/games.pgn", json!({})).await.body;
    assert!(pgn.contains("[Rules \"six\"]\n\n1. d2 1-0"), "{pgn}");

    evening.send("DELETE", "", json!({})).await.json(204);
    assert_eq!(white.get("games").await.json(200)["games"], json!([]));
}

async fn a_dead_phone_is_replaced_in_the_middle_of_a_game(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut evening = Evening::new(&server, json!({})).await;
    let mut dead = evening.joined(&server, "Ann").await;
    let mut bo = evening.joined(&server, "Bo").await;
    evening.pair().await;
    let game = only_game(&mut dead).await;

    let mut new = evening.joined(&server, "Ann").await;
    let handover = evening
        .send("POST", "/players/1/handover", json!({}))
        .await
        .json(201);
    let code = format!("tournament-codes/{}", text(&handover["code"]));
    assert_eq!(new.get(&code).await.json(200)["hands_over"], "Ann");
    bo.post(&code, &json!({}))
        .await
        .problem(409, "device-in-use");
    let tournament = new.post(&code, &json!({})).await.json(200);
    assert_eq!(tournament["you"], 1);
    assert_eq!(tournament["standings"].as_array().unwrap().len(), 2);
    (dead.post(&code, &json!({})).await).problem(404, "no-such-tournament");
    (act(&mut dead, &game, "resign", json!({})).await).problem(403, "not-a-player");
    act(&mut new, &game, "resign", json!({})).await.json(200);
    assert_eq!(evening.points(&json!("Bo")).await, 1.0);
}

async fn nobody_but_the_organiser_changes_anything(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut evening = Evening::new(&server, json!({ "over_the_board": true })).await;
    let player = evening.joined(&server, "Ann").await;
    evening.joined(&server, "Bo").await;
    evening.pair().await;
    let before = evening.get("").await;

    let body = json!({ "name": "Mine", "result": "1-0", "playing": false, "open": false });
    let others = [
        server.player("other").await,
        server.guest().admitted("").await,
        player,
    ];
    for (index, mut other) in others.into_iter().enumerate() {
        for (method, rest) in [
            ("PATCH", ""),
            ("DELETE", ""),
            ("POST", "/players"),
            ("PATCH", "/players/1"),
            ("DELETE", "/players/1"),
            ("POST", "/players/2/handover"),
            ("POST", "/rounds"),
            ("DELETE", "/rounds/1"),
            ("PUT", "/rounds/1/boards/1"),
        ] {
            let path = format!("{}{rest}", evening.path);
            (other.send(method, &path, &body).await).problem(403, "not-the-organiser");
        }
        assert_eq!(
            other.get(&evening.path).await.json(200)["code"],
            Value::Null
        );
        if index < 2 {
            let attendance = format!("{}/attendance", evening.path);
            (other.send("PUT", &attendance, &body).await).problem(403, "not-a-player");
            assert_eq!(
                other.get("tournaments").await.json(200)["tournaments"],
                json!([])
            );
        }
    }
    assert_eq!(evening.get("").await, before);
}

async fn entries_follow_a_guest_and_go_with_an_account(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut evening = Evening::new(&server, json!({})).await;
    let mut ann = evening
        .joined(&server, "Ann B")
        .await
        .signed_up("ann")
        .await;
    let mut bo = evening.joined(&server, "Bo").await;
    evening.pair().await;
    let game = only_game(&mut ann).await;
    assert_eq!(
        ann.get("me/export").await.json(200)["entries"][0]["entry"],
        "Ann B"
    );
    let export = evening.organiser.get("me/export").await.json(200);
    assert_eq!(
        export["tournaments"][0]["pairings"][0]["boards"][0]["game"],
        game["id"]
    );

    let password = json!({ "password": PASSWORD });
    ann.send("DELETE", "me", &password).await.json(204);
    assert_eq!(evening.points(&json!("Bo")).await, 1.0);
    for path in [evening.path.clone(), format!("games/{}", text(&game["id"]))] {
        assert!(!bo.get(&path).await.body.contains("Ann"));
    }
    evening
        .organiser
        .send("DELETE", "me", &password)
        .await
        .json(204);
    assert_eq!(database.count("entrants").await, 0);
}

async fn no_game_outlasts_its_organiser(database: &TestDatabase) {
    let server = Server::start(database).await;
    for by_the_host in [false, true] {
        let mut evening = Evening::new(&server, json!({})).await;
        let mut ann = evening.joined(&server, "Ann").await;
        evening.joined(&server, "Bo").await;
        evening.pair().await;
        let path = format!("games/{}", text(&only_game(&mut ann).await["id"]));
        if by_the_host {
            let database = &server.services.database;
            database.remove_account("teacher").await.unwrap();
        } else {
            let password = json!({ "password": PASSWORD });
            (evening.organiser.send("DELETE", "me", password).await).json(204);
        }
        let game = ann.get(&path).await.json(200);
        assert_eq!(game["reason"], "aborted", "by the host: {by_the_host}");
    }
}
