use serde_json::{Value, json};

use super::Server;
use crate::support::client::{Client, PASSWORD};
use crate::support::databases::{TestDatabase, on_both_databases};

on_both_databases!(
    a_write_holds_only_over_the_revision_that_it_names,
    records_are_nobody_else_s_and_go_with_their_account,
    a_full_quota_takes_only_what_does_not_grow
);

struct Device {
    client: Client,
    account: Value,
}

impl Device {
    async fn of(server: &Server, name: &str) -> Self {
        let mut client = server.player(name).await;
        let account = client.get("me").await.json(200)["id"].clone();
        Self { client, account }
    }

    async fn sync(&mut self, after: &Value, writes: Value) -> Value {
        let body = json!({ "account": self.account, "after": after, "writes": writes });
        self.client.post("me/sync", &body).await.json(200)
    }
}

fn write(key: &str, base: &Value, value: &str) -> Value {
    json!({ "key": key, "base": base, "value": json!(value).to_string() })
}

async fn a_write_holds_only_over_the_revision_that_it_names(database: &TestDatabase) {
    let mut ann = Device::of(&Server::start(database).await, "ann").await;
    let zero = &json!(0);
    let first = ann.sync(zero, json!([write("games/1", zero, "d2")])).await;
    assert_eq!(first["records"][0]["value"], "\"d2\"");
    for repeated in ["d2", "another device's"] {
        let writes = json!([write("games/1", zero, repeated)]);
        assert_eq!(ann.sync(zero, writes).await, first);
    }
    let revision = &first["records"][0]["revision"];
    assert_eq!(first["checksum"], revision.as_i64().unwrap() % (1 << 32));
    assert_eq!(ann.sync(revision, json!([])).await["records"], json!([]));
    let writes = json!([write("games/1", revision, "d2 \0 ü")]);
    let second = ann.sync(revision, writes).await;
    assert_eq!(second["records"][0]["value"], "\"d2 \\u0000 ü\"");
    assert_eq!(second["more"], false);

    for (bad, cause) in [
        (vec![write("a key", zero, "")], "A key has"),
        (
            vec![write("big", zero, &"x".repeat(262_143))],
            "`big` may have at most 262144",
        ),
        (
            vec![json!({ "key": "k", "base": 0, "value": "{" })],
            "`k` is not JSON",
        ),
        (vec![write("k", zero, ""); 201], "at most 200 writes"),
    ] {
        let body = json!({ "account": ann.account, "after": 0, "writes": bad });
        let problem = (ann.client.post("me/sync", &body).await).problem(422, "invalid-field");
        assert!(
            problem["detail"].as_str().unwrap().contains(cause),
            "{problem}"
        );
    }
    assert_eq!(ann.sync(zero, json!([])).await, second);
}

async fn records_are_nobody_else_s_and_go_with_their_account(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut ann, mut ben) = (
        Device::of(&server, "ann").await,
        Device::of(&server, "ben").await,
    );
    let zero = &json!(0);
    let hers = ann
        .sync(zero, json!([write("games/1", zero, "a seed")]))
        .await;
    let revision = &hers["records"][0]["revision"];

    let writes = json!([write("games/1", revision, "overwritten")]);
    let body = json!({ "account": ann.account, "after": 0, "writes": writes });
    (ben.client.post("me/sync", &body).await).problem(403, "wrong-account");
    let mut guest = server.guest();
    guest.post("guests", &json!({})).await.json(201);
    guest
        .post("me/sync", &body)
        .await
        .problem(401, "not-signed-in");
    assert_eq!(ben.sync(zero, writes).await["records"], json!([]));
    assert_eq!(
        ben.client.get("me/export").await.json(200)["records"],
        json!([])
    );
    assert_eq!(
        ann.client.get("me/export").await.json(200)["records"],
        hers["records"]
    );

    let game = json!({ "data": { "moves": ["d2"], "seed": "0123456789abcdef" } }).to_string();
    ann.sync(
        zero,
        json!([{ "key": "games/2", "base": 0, "value": game }]),
    )
    .await;
    let exported = ann.client.get("me/export").await.json(200);
    assert_eq!(
        exported["records"][1]["value"],
        r#"{"data":{"moves":["d2"]}}"#
    );

    let confirmation = json!({ "password": PASSWORD });
    ann.client
        .send("DELETE", "me", confirmation)
        .await
        .json(204);
    assert_eq!(database.count("records").await, 0);
}

async fn a_full_quota_takes_only_what_does_not_grow(database: &TestDatabase) {
    let mut ann = Device::of(&Server::start(database).await, "ann").await;
    let (zero, large) = (&json!(0), "x".repeat(200_000));
    let writes = ["a", "b", "c"].map(|key| write(key, zero, &large));
    let page = ann.sync(zero, json!(writes)).await;
    assert_eq!(
        (page["records"].as_array().unwrap().len(), &page["more"]),
        (2, &json!(true))
    );
    let rest = ann.sync(&page["records"][1]["revision"], json!([])).await;
    assert_eq!(
        (&rest["records"][0]["key"], &rest["more"]),
        (&json!("c"), &json!(false))
    );

    let room = page["quota_bytes"].as_i64().unwrap() - page["used_bytes"].as_i64().unwrap();
    let fill = format!("UPDATE records SET bytes = bytes + {room} WHERE name = 'c'");
    database.execute(&fill).await;
    let latest = &rest["records"][0]["revision"];
    let full = ann.sync(latest, json!([write("d", zero, "")])).await;
    assert_eq!(
        (&full["refused"], &full["records"]),
        (&json!(["d"]), &json!([]))
    );
    let writes = json!([
        write("a", &page["records"][0]["revision"], ""),
        write("d", zero, "")
    ]);
    let freed = ann.sync(latest, writes).await;
    assert_eq!(
        (&freed["refused"], &freed["records"][1]["key"]),
        (&json!([]), &json!("d"))
    );
}
