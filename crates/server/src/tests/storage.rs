use std::fs;

use merels_engine::RankedLevel;
use merels_rules::Side;
use serde_json::{Value, json};

use super::Server;
use crate::domain::claim::Claim;
use crate::store::copy::TABLES;
use crate::support::client::PASSWORD;
use crate::support::databases::{TestDatabase, on_both_databases};
use crate::support::games::easy_claims;
use crate::{Database, DatabaseUrl};

on_both_databases!(
    a_database_from_a_newer_release_is_refused_untouched,
    the_first_release_s_data_opens_and_copies,
    a_copy_needs_an_unused_target,
    released_migrations_never_change,
);

fn url(database: &TestDatabase) -> DatabaseUrl {
    database.url.parse().unwrap()
}

async fn refusal(url: &DatabaseUrl) -> String {
    Database::open_or_create(url)
        .await
        .err()
        .unwrap()
        .to_string()
}

async fn a_database_from_a_newer_release_is_refused_untouched(database: &TestDatabase) {
    Database::open_or_create(&url(database))
        .await
        .unwrap()
        .close()
        .await;
    database
        .execute("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1")
        .await;
    let bytes = || {
        database
            .url
            .strip_prefix("sqlite:")
            .map(|file| fs::read(file).unwrap())
    };
    let before = bytes();
    assert!(refusal(&url(database)).await.contains("newer release"));
    assert!(bytes() == before);
    assert_eq!(
        database.count("_sqlx_migrations WHERE version = 1").await,
        0
    );
}

#[tokio::test]
async fn other_programs_files_are_refused_untouched() {
    let database = TestDatabase::sqlite().await;
    let file = database.url.strip_prefix("sqlite:").unwrap();
    fs::write(file, "").unwrap();
    database.execute("CREATE TABLE recipes (name TEXT)").await;
    for (content, cause) in [
        (fs::read(file).unwrap(), "another program's tables"),
        (
            b"Dear diary, today I closed a mill.".repeat(40),
            "not a database",
        ),
    ] {
        fs::write(file, &content).unwrap();
        let refusal = refusal(&url(&database)).await;
        assert!(
            refusal.contains(cause) && refusal.contains(file),
            "{refusal}"
        );
        assert!(fs::read(file).unwrap() == content);
    }
}

#[tokio::test]
async fn any_path_will_do() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("new folder/Mühle #1 100%41.sqlite");
    let url = DatabaseUrl::sqlite(&file);
    assert!(Database::open(&url).await.is_err() && !file.exists());
    Database::open_or_create(&url).await.unwrap().close().await;
    assert!(fs::read(&file).unwrap().starts_with(b"SQLite format 3"));
}

/// The sample was written by the first release, and is never made again.
async fn the_first_release_s_data_opens_and_copies(target: &TestDatabase) {
    let sample = TestDatabase::sqlite().await;
    let file = sample.url.strip_prefix("sqlite:").unwrap();
    fs::write(file, include_bytes!("../../tests/data/version-1.sqlite")).unwrap();
    let secrets: Value =
        serde_json::from_str(include_str!("../../tests/data/version-1.json")).unwrap();

    let (old, new) = (Server::start(&sample).await, Server::start(target).await);
    old.services
        .database
        .copy_into(&new.services.database)
        .await
        .unwrap();
    for table in TABLES {
        assert_eq!(
            target.count(table).await,
            sample.count(table).await,
            "{table}"
        );
    }
    let all_tables =
        sample.count("sqlite_schema WHERE type = 'table' AND name <> '_sqlx_migrations'");
    assert_eq!(all_tables.await, TABLES.len() as i64);

    for server in [old, new] {
        let mut miller = server.guest();
        miller.cookie = secrets["cookie"].as_str().map(str::to_owned);
        let me = miller.get("me").await.json(200);
        assert_eq!(
            json!([me["name"], me["rank"], me["points"]]),
            json!(["Müller", 1, 20])
        );
        assert_eq!(
            miller.post("wins", &secrets["win"]).await.json(200)["outcome"],
            "already-credited"
        );
        miller.sign_in("MÜLLER", PASSWORD).await.json(200);
        let code = &secrets["recovery_code"];
        let recovery = json!({ "name": "Müller", "recovery_code": code, "new_password": PASSWORD });
        miller.post("recovery", &recovery).await.json(200);
    }
}

async fn a_copy_needs_an_unused_target(target: &TestDatabase) {
    let source = TestDatabase::sqlite().await;
    let (from, to) = (Server::start(&source).await, Server::start(target).await);
    from.player("ann").await;
    to.player("bob")
        .await
        .post("wins", &easy_claims(1)[0])
        .await
        .json(201);
    let error = from
        .services
        .database
        .copy_into(&to.services.database)
        .await
        .unwrap_err();
    assert!(error.to_string().contains("already holds"));
    assert_eq!(target.count("accounts WHERE name = 'bob'").await, 1);
}

/// sqlx refuses a database whose migration's text has changed, even in a comment.
async fn released_migrations_never_change(database: &TestDatabase) {
    Database::open_or_create(&url(database))
        .await
        .unwrap()
        .close()
        .await;
    let as_released = match database.url.starts_with("sqlite:") {
        true => "hex(checksum) LIKE '2120ea5874d093e0%'",
        false => "encode(checksum, 'hex') LIKE '6f1274a98e6aa84a%'",
    };
    assert_eq!(
        database
            .count(&format!(
                "_sqlx_migrations WHERE version = 1 AND {as_released}"
            ))
            .await,
        1
    );
}

#[test]
fn stored_fingerprints_keep_their_meaning() {
    let claim = Claim {
        level: RankedLevel::Easy,
        version: 1,
        side: Side::White,
        seed: Default::default(),
        moves: ["g7", "d7", "g7-g4xd7"]
            .map(|mv| mv.parse().unwrap())
            .into(),
    };
    // The SHA-256 of the image that sorts first, "a1 a4 a1-d1xa4".
    assert!(hex::encode(claim.fingerprint()).starts_with("d0c16915083efc78"));
}
