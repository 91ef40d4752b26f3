use std::time::Duration;

use serde_json::json;

use super::Server;
use super::ranks::table;
use crate::support::client::{Client, PASSWORD};
use crate::support::databases::{TestDatabase, on_both_databases};
use crate::support::games::easy_claims;

on_both_databases!(
    a_hidden_account_earns_points_unseen,
    renaming_keeps_the_account,
    only_the_hasty_are_suspects,
    metrics_count_requests_and_wins,
);

async fn a_hidden_account_earns_points_unseen(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut ann, mut bob, claims) = (
        server.player("ann").await,
        server.player("bob").await,
        easy_claims(4),
    );
    ann.post("wins", &claims[0]).await.json(201);
    ann.post("wins", &claims[1]).await.json(201);
    bob.post("wins", &claims[2]).await.json(201);
    for _ in 0..2 {
        server
            .services
            .database
            .set_account_hidden("ANN", true)
            .await
            .unwrap();
    }
    ann.post("wins", &claims[3]).await.json(201);
    database.assert_consistent().await;
    assert_eq!(
        json!(table(&mut bob, "period=week").await),
        json!([[1, "bob", 10]])
    );
    bob.get("players/ann").await.problem(404, "no-such-player");
    let me = ann.get("me").await.json(200);
    assert_eq!(
        json!([me["hidden"], me["rank"], me["points"]]),
        json!([true, null, 30])
    );

    server
        .services
        .database
        .set_account_hidden("ann", false)
        .await
        .unwrap();
    assert_eq!(
        json!(table(&mut bob, "").await),
        json!([[1, "ann", 30], [2, "bob", 10]])
    );
    server
        .services
        .database
        .remove_account("ann")
        .await
        .unwrap();
    assert_eq!(json!(table(&mut bob, "").await), json!([[1, "bob", 10]]));
    ann.get("me").await.problem(401, "not-signed-in");
}

async fn renaming_keeps_the_account(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut ann = server.player("ann").await;
    server.player("bob").await;
    let store = &server.services.database;
    for (name, new_name, cause) in [
        ("ann", "BOB", "another account has that name"),
        ("ann", "a b", "only letters"),
        ("cat", "dan", "no account is named \"cat\""),
    ] {
        let error = store.rename_account(name, new_name).await.unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    store.rename_account("ann", "Anna").await.unwrap();
    assert_eq!(ann.get("me").await.json(200)["name"], "Anna");
    ann.sign_in("anna", PASSWORD).await.json(200);
}

async fn only_the_hasty_are_suspects(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut claims = easy_claims(50).into_iter();
    for (name, pause) in [("script", 0), ("person", 60)] {
        let mut player = server.player(name).await;
        for claim in claims.by_ref().take(25) {
            server.advance_clock(Duration::from_secs(pause));
            player.post("wins", &claim).await.json(201);
        }
    }
    let suspects = server
        .services
        .database
        .suspects(Duration::from_secs(60))
        .await
        .unwrap();
    let found: Vec<_> = suspects
        .iter()
        .map(|s| (s.name.as_str(), s.wins, s.too_fast))
        .collect();
    assert_eq!(found, [("script", 25, 5)]);
}

async fn metrics_count_requests_and_wins(database: &TestDatabase) {
    let mut ann = Server::start(database).await.player("ann").await;
    ann.post("wins", &easy_claims(1)[0]).await.json(201);
    ann.get("players/somebody").await;
    let metrics = ann.get("/metrics").await.body;
    for line in [
        r#"merels_requests_total{method="GET",route="/api/v1/players/{name}",status="404"} 1"#,
        r#"merels_request_duration_seconds_count{route="/api/v1/wins"} 1"#,
        r#"merels_refusals_total{code="no-such-player"} 1"#,
        r#"merels_wins_total{level="easy"} 1"#,
    ] {
        assert!(
            metrics.lines().any(|found| found == line),
            "{line} is not in {metrics}"
        );
    }
}

#[tokio::test]
async fn only_a_browser_on_the_host_learns_where_others_reach_it() {
    let database = TestDatabase::sqlite().await;
    let addresses =
        async |mut client: Client| client.get("about").await.json(200)["addresses"].clone();
    let public = Server::start_with(&database, |services| {
        services.config.public_url = "https://merels.example".parse().ok();
        services.config.trust_proxy = true;
    });
    let here = public.await.guest();
    let over_ipv6 = here
        .with("X-Forwarded-For", "::1")
        .with("Host", "[::1]:9124");
    for client in [here.clone(), over_ipv6] {
        assert_eq!(addresses(client).await, json!(["https://merels.example"]));
    }
    for stranger in [
        here.with("X-Forwarded-For", "192.0.2.1"),
        here.with("Host", "merels.example"),
    ] {
        assert_eq!(addresses(stranger).await, json!([]));
    }
    let closed = Server::start_with(&database, |services| {
        services.address = "127.0.0.1:9124".parse().ok()
    });
    assert_eq!(addresses(closed.await.guest()).await, json!([]));
}
