use serde_json::{Value, json};

use super::{Server, post_together};
use crate::domain::name::NameKey;
use crate::domain::session::NewSession;
use crate::support::client::PASSWORD;
use crate::support::databases::{TestDatabase, on_both_databases};

on_both_databases!(
    a_new_password_signs_out_other_devices,
    a_recovery_code_works_once,
    new_recovery_codes_void_the_old,
    a_password_proved_before_a_change_proves_nothing,
);

const NEW_PASSWORD: &str = "a swinging double mill";

fn recovery(name: &str, code: &Value) -> Value {
    json!({ "name": name, "recovery_code": code, "new_password": NEW_PASSWORD })
}

async fn a_new_password_signs_out_other_devices(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut phone, mut laptop) = (server.player("ann").await, server.guest());
    laptop.sign_in("ann", PASSWORD).await.json(200);
    let change = |old, new| json!({ "password": old, "new_password": new });
    let wrong = change("not the password", NEW_PASSWORD);
    phone
        .send("PUT", "me/password", wrong)
        .await
        .problem(403, "wrong-password");
    phone
        .send("PUT", "me/password", change(PASSWORD, "short"))
        .await
        .problem(422, "password-too-short");
    laptop.get("me").await.json(200);

    phone
        .send("PUT", "me/password", change(PASSWORD, NEW_PASSWORD))
        .await
        .json(204);
    phone.get("me").await.json(200);
    laptop.get("me").await.problem(401, "not-signed-in");
    laptop
        .sign_in("ann", PASSWORD)
        .await
        .problem(401, "wrong-credentials");
    laptop.sign_in("ann", NEW_PASSWORD).await.json(200);
}

async fn a_recovery_code_works_once(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut lost_phone, mut laptop) = (server.guest(), server.guest());
    let account = lost_phone
        .post("accounts", &json!({ "name": "ann", "password": PASSWORD }))
        .await;
    let codes = &account.json(201)["recovery_codes"];
    server.player("bob").await;
    laptop
        .post("recovery", &recovery("bob", &codes[0]))
        .await
        .problem(401, "wrong-recovery-code");

    let as_typed = json!(codes[0].as_str().unwrap().to_lowercase().replace('-', " "));
    let me = laptop
        .post("recovery", &recovery("Ann", &as_typed))
        .await
        .json(200);
    assert_eq!(me["recovery_codes_left"], 7);
    laptop.get("me").await.json(200);
    lost_phone.get("me").await.problem(401, "not-signed-in");
    laptop.sign_in("ann", NEW_PASSWORD).await.json(200);
    laptop
        .post("recovery", &recovery("ann", &codes[0]))
        .await
        .problem(401, "wrong-recovery-code");

    let twice = [(); 2].map(|()| (server.guest(), recovery("ann", &codes[1])));
    assert_eq!(post_together("recovery", twice).await, [200, 401]);
}

async fn new_recovery_codes_void_the_old(database: &TestDatabase) {
    let mut ann = Server::start(database).await.player("ann").await;
    let confirmation = json!({ "password": PASSWORD });
    let old = ann.post("me/recovery-codes", &confirmation).await.json(200);
    let new = ann.post("me/recovery-codes", &confirmation).await.json(200);
    let wrong = json!({ "password": NEW_PASSWORD });
    ann.post("me/recovery-codes", &wrong)
        .await
        .problem(403, "wrong-password");
    let with = |codes: &Value| recovery("ann", &codes["recovery_codes"][0]);
    ann.post("recovery", &with(&old))
        .await
        .problem(401, "wrong-recovery-code");
    ann.post("recovery", &with(&new)).await.json(200);
}

async fn a_password_proved_before_a_change_proves_nothing(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut ann, store) = (server.player("ann").await, &server.services.database);
    let key = NameKey::new("ann");
    let seen = store.account_named(&key).await.unwrap().unwrap();
    let session = || NewSession::new(None, server.services.now());
    assert!(
        store
            .start_session(&seen, &session())
            .await
            .unwrap()
            .is_some()
    );
    let change = json!({ "password": PASSWORD, "new_password": NEW_PASSWORD });
    ann.send("PUT", "me/password", change).await.json(204);
    assert!(
        store
            .start_session(&seen, &session())
            .await
            .unwrap()
            .is_none()
    );
}
