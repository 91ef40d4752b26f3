use serde_json::json;

use super::{DAY, Server, post_together};
use crate::support::client::PASSWORD;
use crate::support::databases::{TestDatabase, bytes, on_both_databases};
use crate::support::games::easy_claims;

on_both_databases!(
    signing_up_signs_in,
    a_name_is_taken_in_any_spelling,
    unfit_names_and_passwords_are_refused,
    signing_in_and_out,
    signing_out_everywhere,
    an_expired_session_cannot_sign_out_everywhere,
    sessions_expire,
    more_expired_sessions_than_one_statement_takes_are_purged,
    the_export_has_every_win_and_no_secret,
    deleting_an_account_leaves_only_its_spent_seeds,
);

async fn signing_up_signs_in(database: &TestDatabase) {
    let mut ann = Server::start(database).await.guest();
    ann.get("me").await.problem(401, "not-signed-in");
    let answer = ann
        .post(
            "accounts",
            &json!({ "name": " Mu\u{308}ller ", "password": PASSWORD }),
        )
        .await;
    assert_eq!(
        answer.json(201)["recovery_codes"].as_array().unwrap().len(),
        8
    );
    let cookie = answer.header("set-cookie").unwrap();
    assert!(
        cookie.starts_with("merels_session=")
            && answer.cookie_attributes()
                == ["HttpOnly", "Max-Age=7776000", "Path=/", "SameSite=Strict"]
    );

    let me = ann.get("me").await.json(200);
    assert_eq!(
        (&me["name"], &me["points"], &me["rank"]),
        (&json!("Müller"), &json!(0), &json!(null))
    );
    assert_eq!(me["wins"], json!({ "easy": 0, "normal": 0, "expert": 0 }));
}

async fn a_name_is_taken_in_any_spelling(database: &TestDatabase) {
    let server = Server::start(database).await;
    let form = |name| json!({ "name": name, "password": PASSWORD });
    let rivals = ["Мельник", "мельник", "МЕЛЬНИК"].map(|name| (server.guest(), form(name)));
    assert_eq!(post_together("accounts", rivals).await, [201, 409, 409]);
    server
        .guest()
        .post("accounts", &form("мЕльник"))
        .await
        .problem(409, "name-taken");
    server.guest().sign_in("мельниК ", PASSWORD).await.json(200);
}

async fn unfit_names_and_passwords_are_refused(database: &TestDatabase) {
    let mut guest = Server::start(database).await.guest();
    for (name, password, code) in [
        ("<b>'=1+1", PASSWORD, "name-characters"),
        ("an\u{200b}n", PASSWORD, "name-characters"),
        ("a", PASSWORD, "name-too-short"),
        (&"a".repeat(33), PASSWORD, "name-too-long"),
        ("ann", &"ü".repeat(14), "password-too-short"),
        ("ann", &"a".repeat(257), "password-too-long"),
    ] {
        let form = json!({ "name": name, "password": password });
        guest.post("accounts", &form).await.problem(422, code);
    }
    assert_eq!(database.count("accounts").await, 0);

    for (name, password) in [("ann", "ü".repeat(15)), ("bob", "🔑".repeat(256))] {
        guest
            .post("accounts", &json!({ "name": name, "password": password }))
            .await
            .json(201);
        guest.sign_in(name, &password).await.json(200);
    }
}

async fn signing_in_and_out(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut ann = server.player("ann").await;
    for (name, password) in [
        ("ann", "not the password"),
        ("bob", PASSWORD),
        ("'\0--", ""),
    ] {
        server
            .guest()
            .sign_in(name, password)
            .await
            .problem(401, "wrong-credentials");
    }

    let mut first_cookie = ann.clone();
    assert_eq!(ann.sign_in("ANN", PASSWORD).await.json(200)["name"], "ann");
    first_cookie.get("me").await.problem(401, "not-signed-in");

    let mut second_cookie = ann.clone();
    ann.send("DELETE", "session", "").await.json(204);
    assert_eq!(ann.cookie, None);
    second_cookie.get("me").await.problem(401, "not-signed-in");
}

async fn signing_out_everywhere(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut phone, mut laptop) = (server.player("ann").await, server.guest());
    let mut bob = server.player("bob").await;
    laptop.sign_in("ann", PASSWORD).await.json(200);
    phone.get("me").await.json(200);
    laptop
        .clone()
        .send("DELETE", "sessions", "")
        .await
        .json(204);
    phone.get("me").await.problem(401, "not-signed-in");
    laptop.get("me").await.problem(401, "not-signed-in");
    bob.get("me").await.json(200);
}

async fn an_expired_session_cannot_sign_out_everywhere(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut phone, mut laptop) = (server.player("ann").await, server.guest());
    server.advance_clock(DAY * 90);
    laptop.sign_in("ann", PASSWORD).await.json(200);
    phone
        .send("DELETE", "sessions", "")
        .await
        .problem(401, "not-signed-in");
    laptop.get("me").await.json(200);
}

async fn more_expired_sessions_than_one_statement_takes_are_purged(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut ann = server.player("ann").await;
    let token = bytes(&database.url, "CAST(n AS TEXT)");
    let expired = format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 2500)
         INSERT INTO sessions SELECT {token}, id, 0, n FROM numbers, accounts"
    );
    database.execute(&expired).await;
    server.services.purge_expired().await.unwrap();
    assert_eq!(database.count("sessions").await, 1);
    ann.get("me").await.json(200);
}

async fn sessions_expire(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut ann = server.player("ann").await;
    server.advance_clock(DAY * 89);
    server.services.purge_expired().await.unwrap();
    ann.get("me").await.json(200);
    server.advance_clock(DAY);
    ann.get("me").await.problem(401, "not-signed-in");
    assert_eq!(ann.get("leaderboard").await.json(200)["me"], json!(null));
    server.services.purge_expired().await.unwrap();
    assert_eq!(
        (
            database.count("sessions").await,
            database.count("throttles").await
        ),
        (0, 0)
    );
}

async fn the_export_has_every_win_and_no_secret(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut ann = server.player("ann").await;
    let claims = easy_claims(3);
    for claim in &claims {
        ann.post("wins", claim).await.json(201);
        server.advance_clock(DAY);
    }
    let answer = ann.get("me/export").await;
    let export = answer.json(200);
    assert_eq!(
        (&export["format"], &export["account"]["points"]),
        (&json!(1), &json!(30))
    );
    assert_eq!(export["created_at"], "2027-01-06T12:00:00Z");
    for (index, claim) in claims.iter().enumerate() {
        for (member, value) in claim.as_object().unwrap() {
            assert_eq!(&export["wins"][index][member], value);
        }
    }
    assert!(!answer.body.contains("argon2"));
}

async fn deleting_an_account_leaves_only_its_spent_seeds(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut ann = server.player("ann").await;
    let claim = &easy_claims(1)[0];
    ann.post("wins", claim).await.json(201);
    let wrong = json!({ "password": "not the password" });
    ann.send("DELETE", "me", wrong)
        .await
        .problem(403, "wrong-password");
    ann.send("DELETE", "me", json!({ "password": PASSWORD }))
        .await
        .json(204);
    for table in ["accounts", "sessions", "recovery_codes", "wins", "scores"] {
        assert_eq!(database.count(table).await, 0, "{table}");
    }
    server
        .player("ann")
        .await
        .post("wins", claim)
        .await
        .problem(409, "seed-spent");
}
