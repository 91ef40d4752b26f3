use std::time::Duration;

use serde_json::json;

use super::{Server, post_together};
use crate::support::client::{Client, PASSWORD};
use crate::support::databases::{TestDatabase, on_both_databases};
use crate::support::games::easy_claims;

on_both_databases!(
    guesses_at_one_account_are_limited_across_servers,
    right_passwords_are_not_counted,
    guessing_at_many_names_stays_slow,
    a_forwarded_address_is_ignored_by_default,
    a_trusted_proxy_names_the_address,
    sign_ups_are_limited_by_address,
    checks_are_limited_by_account,
);

async fn guesses_at_one_account_are_limited_across_servers(database: &TestDatabase) {
    let servers = [Server::start(database).await, Server::start(database).await];
    servers[0].player("ann").await;
    servers[0].player("bob").await;
    let guess = json!({ "name": "Ann", "password": "not the password" });
    let guesses = (0..14).map(|n| (servers[n % 2].guest(), guess.clone()));
    assert_eq!(
        post_together("session", guesses).await,
        [[401; 10].as_slice(), &[429; 4]].concat()
    );

    let mut guest = servers[0].guest();
    let refusal = guest
        .sign_in("ann", PASSWORD)
        .await
        .problem(429, "rate-limited");
    assert_eq!(refusal["retry_after"], 60);
    guest.sign_in("bob", PASSWORD).await.json(200);
    servers[0].advance_clock(Duration::from_secs(60));
    guest.sign_in("ann", PASSWORD).await.json(200);
}

async fn right_passwords_are_not_counted(database: &TestDatabase) {
    let server = Server::start(database).await;
    server.player("ann").await;
    let form = json!({ "name": "ann", "password": PASSWORD });
    let at_once = vec![(server.guest(), form); 20];
    assert_eq!(post_together("session", at_once).await, [200; 20]);
}

async fn guessing_at_many_names_stays_slow(database: &TestDatabase) {
    let server = Server::start(database).await;
    let mut guesser = server.guest();
    let mut guess = async |name| guesser.sign_in(name, PASSWORD).await.status;
    assert_eq!(guess("ann").await, 401);
    // As if 298 more had been tried, without the cost of their hashes.
    database
        .execute("UPDATE throttles SET clears_at = clears_at + 298 * 15000")
        .await;
    assert_eq!([guess("bob").await, guess("cat").await], [401, 429]);
    server.advance_clock(Duration::from_secs(15));
    assert_eq!([guess("cat").await, guess("dan").await], [401, 429]);
}

/// Guesses a recovery code, which takes no slow hash, for a name of its own.
async fn guess(client: &Client, number: u32, forwarded_for: &str) -> u16 {
    let form =
        json!({ "name": format!("n{number}"), "recovery_code": "0", "new_password": PASSWORD });
    client
        .with("X-Forwarded-For", forwarded_for)
        .post("recovery", &form)
        .await
        .status
}

async fn a_forwarded_address_is_ignored_by_default(database: &TestDatabase) {
    let guest = Server::start(database).await.guest();
    for n in 0..=40 {
        let expected = if n < 40 { 401 } else { 429 };
        assert_eq!(guess(&guest, n, &format!("192.0.2.{n}")).await, expected);
    }
}

async fn a_trusted_proxy_names_the_address(database: &TestDatabase) {
    let guest = Server::start_with(database, |services| services.config.trust_proxy = true)
        .await
        .guest();
    for n in 0..=40 {
        // Neither an invented first item nor another address in the same /64 is a way round.
        let expected = if n < 40 { 401 } else { 429 };
        assert_eq!(
            guess(&guest, n, &format!("192.0.2.{n}, 2001:db8::{n}")).await,
            expected
        );
    }
    assert_eq!(guess(&guest, 41, "[2001:db8::1]:5000").await, 429);
    assert_eq!(guess(&guest, 41, "2001:db8:0:1::1").await, 401);
}

async fn sign_ups_are_limited_by_address(database: &TestDatabase) {
    let server = Server::start(database).await;
    server.player("ann").await;
    // As if 998 more had signed up, without the cost of their hashes.
    database
        .execute("UPDATE throttles SET clears_at = clears_at + 998 * 10000")
        .await;
    server.player("bob").await;
    let form = json!({ "name": "cat", "password": PASSWORD });
    server
        .guest()
        .post("accounts", &form)
        .await
        .problem(429, "rate-limited");
    server.advance_clock(Duration::from_secs(10));
    server.player("cat").await;
}

async fn checks_are_limited_by_account(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut ann, mut bob) = (server.player("ann").await, server.player("bob").await);
    let claims = easy_claims(3);
    ann.post("wins", &claims[0]).await.json(201);
    let mut junk = claims[1].clone();
    junk["moves"] = json!([]);
    for _ in 1..300 {
        ann.post("wins", &junk).await.problem(422, "unfinished");
    }
    let refusal = ann
        .post("wins", &claims[1])
        .await
        .problem(429, "rate-limited");
    ann.post("wins", &claims[0]).await.json(200);
    bob.post("wins", &claims[2]).await.json(201);

    server.advance_clock(Duration::from_secs(
        refusal["retry_after"].as_u64().unwrap(),
    ));
    ann.post("wins", &claims[1]).await.json(201);
}
