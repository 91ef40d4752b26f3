//! What happens before a request reaches the database, and so is the same on both.

use serde_json::json;

use super::Server;
use crate::support::client::{Connection, PASSWORD};
use crate::support::databases::TestDatabase;

#[tokio::test]
async fn bad_requests_get_a_problem_and_change_nothing() {
    let database = TestDatabase::sqlite().await;
    let mut guest = Server::start(&database).await.guest();
    let nested = format!(r#"{{"name": {}"#, "[".repeat(50_000));
    for (body, status, code, cause) in [
        ("", 400, "malformed-request", "JSON object"),
        (
            r#"["ann", "three men in a row"]"#,
            400,
            "malformed-request",
            "JSON object",
        ),
        (r#"{"name": "ann""#, 400, "malformed-request", "line 1"),
        (r#"{"name": "\ud800"}"#, 400, "malformed-request", "escape"),
        (
            r#"{"name": "ann"}"#,
            422,
            "invalid-field",
            "missing field `password`",
        ),
        (r#"{"name": 7}"#, 422, "invalid-field", "name: invalid type"),
        (&nested, 422, "invalid-field", "name"),
        (
            &" ".repeat(64 * 1024 + 1),
            413,
            "request-too-large",
            "65536",
        ),
    ] {
        let problem = guest
            .send("POST", "accounts", body)
            .await
            .problem(status, code);
        assert!(
            problem["detail"].as_str().unwrap().contains(cause),
            "{problem}"
        );
    }
    let form = json!({ "name": "ann", "password": PASSWORD });
    guest
        .with("Content-Type", "text/plain")
        .post("accounts", &form)
        .await
        .problem(415, "not-json");
    for query in [
        "period=month",
        "limit=0",
        "limit=101",
        "limit=-1",
        "after=1",
        "after=%27%00",
    ] {
        guest
            .get(&format!("leaderboard?{query}"))
            .await
            .problem(400, "malformed-request");
    }
    guest
        .get("players/%ff")
        .await
        .problem(400, "malformed-request");
    guest.get("nothing").await.problem(404, "not-found");
    let answer = guest.get("wins").await;
    answer.problem(405, "method-not-allowed");
    assert_eq!(answer.header("allow"), Some("POST"));
    assert_eq!(
        (
            database.count("accounts").await,
            database.count("throttles").await
        ),
        (0, 0)
    );
}

#[tokio::test]
async fn json_is_read_as_editors_save_it() {
    let database = TestDatabase::sqlite().await;
    let guest = Server::start(&database).await.guest();
    let body = format!(
        "\u{feff}\r\n{{\"name\": \"ann\",\r\n\"password\": \"{PASSWORD}\", \"extra\": 1}}\r\n"
    );
    let mut guest = guest.with("Content-Type", "Application/JSON; charset=utf-8");
    guest.send("POST", "accounts", body).await.json(201);
}

#[tokio::test]
async fn cross_site_writes_are_refused() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database).await;
    let ann = server.player("ann").await.with("Host", "192.168.1.5:9124");
    for (header, value) in [
        ("Sec-Fetch-Site", "cross-site"),
        ("Sec-Fetch-Site", "same-site"),
        ("Origin", "https://other.example"),
        ("Origin", "http://192.168.1.5:9125"),
        ("Origin", "null"),
    ] {
        let mut lured = ann.with(header, value);
        lured
            .send("DELETE", "session", "")
            .await
            .problem(403, "cross-site");
        lured.get("me").await.json(200);
    }
    for (header, value) in [
        ("Sec-Fetch-Site", "same-origin"),
        ("Origin", "http://192.168.1.5:9124"),
    ] {
        ann.with(header, value)
            .sign_in("ann", PASSWORD)
            .await
            .json(200);
    }
}

#[tokio::test]
async fn under_https_the_cookie_is_secure_and_bound_to_the_host() {
    let database = TestDatabase::sqlite().await;
    let plain = Server::start(&database).await;
    let mut unbelieved = plain.player("ann").await.with("X-Forwarded-Proto", "https");
    let answer = unbelieved.sign_in("ann", PASSWORD).await;
    assert!(!answer.header("set-cookie").unwrap().contains("Secure"));
    assert_eq!(answer.header("strict-transport-security"), None);

    let public_url = "https://merels.example/".parse().ok();
    let named = Server::start_with(&database, |services| {
        services.config.public_url = public_url
    })
    .await;
    let proxied =
        Server::start_with(&database, |services| services.config.trust_proxy = true).await;
    for mut client in [
        named.guest().with("Origin", "https://merels.example"),
        proxied.guest().with("X-Forwarded-Proto", "https"),
    ] {
        let answer = client.sign_in("ann", PASSWORD).await;
        let cookie = answer.header("set-cookie").unwrap();
        assert!(
            cookie.starts_with("__Host-merels_session=")
                && answer.cookie_attributes().contains(&"Secure")
        );
        assert!(answer.header("strict-transport-security").is_some());
        client.get("me").await.json(200);
        client.cookie = client.cookie.map(|cookie| cookie.replace("__Host-", ""));
        client.get("me").await.problem(401, "not-signed-in");
    }
}

#[tokio::test]
async fn other_programs_cookies_do_not_hide_ours() {
    let database = TestDatabase::sqlite().await;
    let mut ann = Server::start(&database).await.player("ann").await;
    ann.cookie = ann
        .cookie
        .map(|ours| format!("town=Köln; odd; {ours}; a=%"));
    ann.get("me").await.json(200);
}

#[tokio::test]
async fn answers_are_guarded_and_never_cached() {
    let database = TestDatabase::sqlite().await;
    let mut guest = Server::start(&database).await.guest();
    for path in ["/healthz", "about", "leaderboard", "me", "/nothing"] {
        let answer = guest.get(path).await;
        assert_eq!(answer.header("cache-control"), Some("no-store"));
        assert_eq!(answer.header("x-content-type-options"), Some("nosniff"));
        let policy = answer.header("content-security-policy").unwrap();
        assert!(policy.starts_with("default-src 'self'") && !policy.contains("unsafe-inline"));
    }
}

#[tokio::test]
async fn a_body_that_never_comes_is_given_up() {
    let database = TestDatabase::sqlite().await;
    let guest = Server::start(&database).await.guest();
    let request = guest.request("POST", "accounts", "{}");
    let mut connection = Connection::open(guest.address).await;
    let answer = connection.exchange(request.trim_end_matches('}')).await;
    answer.unwrap().problem(408, "request-too-slow");
}
