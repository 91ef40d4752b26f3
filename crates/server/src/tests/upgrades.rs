use std::fs;

use serde_json::json;

use super::{Server, post_together};
use crate::Database;
use crate::support::client::PASSWORD;
use crate::support::databases::{TestDatabase, on_both_databases};

on_both_databases!(
    lookalikes_of_version_1_keep_working_and_new_ones_are_refused,
    an_account_that_an_older_server_adds_is_guarded_from_the_next_start,
    lookalikes_that_sign_up_at_once_get_one_account,
    first_starts_at_once_all_succeed,
    sessions_are_indexed_by_expiry,
);

/// "Cope" in Latin letters, and with one, two and three Cyrillic ones.
const COPES: [&str; 4] = [
    "Cope",
    "\u{421}ope",
    "\u{421}\u{43e}pe",
    "\u{421}\u{43e}\u{440}e",
];

/// Makes a database with today's tables into one of version 1.
async fn downgrade(database: &TestDatabase) {
    let undo = "DROP TABLE name_skeletons; DROP TABLE health_checks; DROP INDEX sessions_by_expiry;
        DROP TABLE records; DROP TABLE passkeys; DROP TABLE passkey_challenges;
        DROP TABLE device_links; DROP TABLE reset_links;
        DROP TABLE tournament_games; DROP TABLE entrants; DROP TABLE tournaments;
        DROP TABLE guests; DROP TABLE game_events; DROP TABLE invitations; DROP TABLE games;
        DROP TABLE blocks; DROP TABLE ratings; DROP TABLE rating_changes; DROP TABLE uptime;
        DELETE FROM _sqlx_migrations WHERE version > 1";
    database.execute(undo).await;
}

#[tokio::test]
async fn the_first_release_s_sample_keeps_every_row() {
    let (sample, upgraded) = (TestDatabase::sqlite().await, TestDatabase::sqlite().await);
    for copy in [&sample, &upgraded] {
        let file = copy.url.strip_prefix("sqlite:").unwrap();
        fs::write(file, include_bytes!("../../tests/data/version-1.sqlite")).unwrap();
    }
    Server::start(&upgraded).await;
    for table in [
        "accounts",
        "sessions",
        "recovery_codes",
        "seeds",
        "wins",
        "scores",
        "score_counts",
    ] {
        assert_eq!(
            upgraded.count(table).await,
            sample.count(table).await,
            "{table}"
        );
    }
    assert_eq!(
        upgraded.count("name_skeletons").await,
        sample.count("accounts").await
    );
}

async fn lookalikes_of_version_1_keep_working_and_new_ones_are_refused(database: &TestDatabase) {
    let old = Server::start(database).await;
    old.player(COPES[0]).await;
    old.services.database.clone().close().await;
    downgrade(database).await;
    // With more accounts than one statement fills in.
    let accounts = format!(
        "INSERT INTO accounts SELECT 0, '{}', '{}', password_hash, 0, 0 FROM accounts;
         WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 450)
         INSERT INTO accounts SELECT n, 'p' || n, 'p' || n, '', 0, 0 FROM numbers",
        COPES[1],
        COPES[1].to_lowercase()
    );
    database.execute(&accounts).await;

    let server = Server::start(database).await;
    assert_eq!(database.count("name_skeletons").await, 452);
    let (mut guest, store) = (server.guest(), &server.services.database);
    let form = json!({ "name": COPES[2], "password": PASSWORD });
    for (name, new_name) in COPES.into_iter().zip(["ann", "bob"]) {
        assert_eq!(guest.sign_in(name, PASSWORD).await.json(200)["name"], name);
        guest
            .post("accounts", &form)
            .await
            .problem(409, "name-taken");
        let refusal = store.rename_account("p1", COPES[2]).await.unwrap_err();
        assert!(refusal.to_string().contains("looks the same"), "{refusal}");
        store.rename_account(name, new_name).await.unwrap();
    }
    guest.post("accounts", &form).await.json(201);
}

async fn an_account_that_an_older_server_adds_is_guarded_from_the_next_start(
    database: &TestDatabase,
) {
    Server::start(database).await;
    database
        .execute("INSERT INTO accounts VALUES (7, 'Cope', 'cope', '', 0, 0)")
        .await;
    let server = Server::start(database).await;
    let form = json!({ "name": COPES[1], "password": PASSWORD });
    server
        .guest()
        .post("accounts", &form)
        .await
        .problem(409, "name-taken");
}

async fn lookalikes_that_sign_up_at_once_get_one_account(database: &TestDatabase) {
    let servers = [Server::start(database).await, Server::start(database).await];
    let forms = COPES.map(|name| json!({ "name": name, "password": PASSWORD }));
    let guests = servers.iter().cycle().map(Server::guest);
    assert_eq!(
        post_together("accounts", guests.zip(forms)).await,
        [201, 409, 409, 409]
    );
}

async fn first_starts_at_once_all_succeed(database: &TestDatabase) {
    let url = database.url.parse().unwrap();
    let open = || Database::open_or_create(&url);
    tokio::try_join!(open(), open(), open(), open()).unwrap();
}

async fn sessions_are_indexed_by_expiry(database: &TestDatabase) {
    Server::start(database).await;
    let indexes = match database.url.starts_with("sqlite:") {
        true => "sqlite_schema WHERE sql",
        false => "pg_indexes WHERE indexdef",
    };
    let on_expiry = format!("{indexes} LIKE 'CREATE INDEX % ON %sessions %(expires_at)'");
    assert_eq!(database.count(&on_expiry).await, 1);
}
