//! With an authenticator in software. The browser's tests use Chromium's.

use std::time::Duration;

use data_encoding::BASE64URL_NOPAD;
use ed25519_dalek::{Signer, SigningKey};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Server;
use crate::domain::secrets::random;
use crate::support::client::{Answer, Client, PASSWORD};
use crate::support::databases::{TestDatabase, on_both_databases};

on_both_databases!(
    a_challenge_serves_once_at_one_origin_for_five_minutes,
    the_last_way_in_stays,
    a_passkey_opens_and_changes_only_its_own_account
);

const ORIGIN: &str = "http://localhost:9124";

fn at_localhost(client: Client) -> Client {
    client.with("Host", "localhost:9124")
}

fn base64(bytes: &[u8]) -> String {
    BASE64URL_NOPAD.encode(bytes)
}

struct Authenticator {
    id: [u8; 16],
    key: SigningKey,
    user: Value,
}

impl Authenticator {
    /// With the body that registers it.
    fn create(challenge: &Value, origin: &str) -> (Self, Value) {
        let made = Self {
            id: random(),
            key: SigningKey::from_bytes(&random()),
            user: challenge["options"]["user"]["id"].clone(),
        };
        let cose_key = [
            &b"\xa4\x01\x01\x03\x27\x20\x06\x21\x58\x20"[..],
            made.key.verifying_key().as_bytes(),
        ]
        .concat();
        let data = [
            &authenticator_data(0x45)[..],
            &[0; 16],
            &[0, 16],
            &made.id,
            &cose_key,
        ]
        .concat();
        let head = b"\xa3\x63fmt\x64none\x67attStmt\xa0\x68authData\x58";
        let response = json!({
            "clientDataJSON": base64(&client_data("webauthn.create", challenge, origin)),
            "attestationObject": base64(&[&head[..], &[data.len() as u8], &data].concat()),
        });
        let body = json!({ "credential": made.credential(response), "label": "Phone" });
        (made, body)
    }

    /// Asks for a challenge, and gives the body that answers it.
    async fn prove(&self, client: &mut Client, origin: &str) -> Value {
        let challenge = (client.post("session/passkey/challenge", &json!({})).await).json(200);
        let (data, client_data) = (
            authenticator_data(0x05),
            client_data("webauthn.get", &challenge, origin),
        );
        let signed = [&data[..], &Sha256::digest(&client_data)].concat();
        let response = json!({
            "clientDataJSON": base64(&client_data),
            "authenticatorData": base64(&data),
            "signature": base64(&self.key.sign(&signed).to_bytes()),
            "userHandle": self.user,
        });
        json!({ "passkey": self.credential(response) })
    }

    fn credential(&self, response: Value) -> Value {
        json!({ "id": base64(&self.id), "type": "public-key", "response": response })
    }

    async fn remove(&self, client: &mut Client, proof: Value) -> Answer {
        let path = format!("me/passkeys/{}", hex::encode(self.id));
        client.send("DELETE", &path, proof).await
    }
}

/// It counts no signatures, as passkeys that are shared between devices do not.
fn authenticator_data(flags: u8) -> Vec<u8> {
    [&Sha256::digest("localhost")[..], &[flags, 0, 0, 0, 0]].concat()
}

fn client_data(kind: &str, challenge: &Value, origin: &str) -> Vec<u8> {
    let challenge = &challenge["options"]["challenge"];
    json!({ "type": kind, "challenge": challenge, "origin": origin })
        .to_string()
        .into()
}

async fn begin_sign_up(client: &mut Client, name: &str) -> Answer {
    (client.post("accounts/passkey/challenge", &json!({ "name": name }))).await
}

async fn sign_up(server: &Server, name: &str) -> (Client, Authenticator) {
    let mut client = at_localhost(server.guest());
    let challenge = begin_sign_up(&mut client, name).await.json(200);
    let (key, body) = Authenticator::create(&challenge, ORIGIN);
    let me = client.post("accounts/passkey", &body).await.json(201);
    assert_eq!(
        (&me["has_password"], &me["passkeys"]),
        (&json!(false), &json!(1))
    );
    (client.clone().post("accounts/passkey", &body).await).problem(403, "stale-challenge");
    (client, key)
}

async fn begin_adding(client: &mut Client, proof: Value) -> (Authenticator, Value) {
    let challenge = client.post("me/passkeys/challenge", &proof).await.json(200);
    Authenticator::create(&challenge, ORIGIN)
}

async fn a_challenge_serves_once_at_one_origin_for_five_minutes(database: &TestDatabase) {
    let server = Server::start(database).await;
    (begin_sign_up(&mut server.guest(), "ann").await).problem(409, "no-passkeys-here");
    let (_, key) = sign_up(&server, "李小龙").await;
    let mut device = at_localhost(server.guest());
    begin_sign_up(&mut device, "李小龙")
        .await
        .problem(409, "name-taken");
    for empty in ["", " "] {
        device
            .sign_in("李小龙", empty)
            .await
            .problem(401, "wrong-credentials");
    }
    for origin in ["http://localhost:9125", "https://merels.example"] {
        let answer = key.prove(&mut device, origin).await;
        device
            .post("session/passkey", &answer)
            .await
            .problem(403, "wrong-passkey");
        let challenge = begin_sign_up(&mut device, "ann").await.json(200);
        let (_, body) = Authenticator::create(&challenge, origin);
        device
            .post("accounts/passkey", &body)
            .await
            .problem(403, "wrong-passkey");
    }
    let late = key.prove(&mut device, ORIGIN).await;
    server.advance_clock(Duration::from_secs(300));
    device
        .post("session/passkey", &late)
        .await
        .problem(403, "stale-challenge");

    let answer = key.prove(&mut device, ORIGIN).await;
    let posts = [(); 3].map(|()| (device.clone(), answer.clone()));
    assert_eq!(
        super::post_together("session/passkey", posts).await,
        [200, 403, 403]
    );
}

async fn the_last_way_in_stays(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut ann, first) = sign_up(&server, "ann").await;
    let proof = first.prove(&mut ann, ORIGIN).await;
    first
        .remove(&mut ann, proof)
        .await
        .problem(409, "last-way-in");

    let proof = first.prove(&mut ann, ORIGIN).await;
    let (second, body) = begin_adding(&mut ann, proof).await;
    ann.post("me/passkeys", &body).await.json(204);
    let proofs = (
        first.prove(&mut ann, ORIGIN).await,
        second.prove(&mut ann, ORIGIN).await,
    );
    let mut other_tab = ann.clone();
    let answers = tokio::join!(
        first.remove(&mut ann, proofs.0),
        second.remove(&mut other_tab, proofs.1)
    );
    let (kept, refusal) = match answers.0.status {
        204 => (second, answers.1),
        _ => (first, answers.0),
    };
    refusal.problem(409, "last-way-in");

    let mut change = kept.prove(&mut ann, ORIGIN).await;
    change["new_password"] = json!(PASSWORD);
    ann.send("PUT", "me/password", change).await.json(204);
    kept.remove(&mut ann, json!({ "password": PASSWORD }))
        .await
        .json(204);
    let answer = kept.prove(&mut ann, ORIGIN).await;
    ann.post("session/passkey", &answer)
        .await
        .problem(404, "no-such-passkey");
}

async fn a_passkey_opens_and_changes_only_its_own_account(database: &TestDatabase) {
    let server = Server::start(database).await;
    let ((mut ann, hers), (mut ben, his)) =
        (sign_up(&server, "ann").await, sign_up(&server, "ben").await);
    let listed = ben.get("me/passkeys").await.json(200)["passkeys"].clone();
    assert_eq!(
        (&listed[0]["id"], &listed[1]),
        (&json!(hex::encode(his.id)), &Value::Null)
    );
    assert_eq!(ben.get("me/export").await.json(200)["passkeys"], listed);
    let proof = his.prove(&mut ben, ORIGIN).await;
    hers.remove(&mut ben, proof)
        .await
        .problem(404, "no-such-passkey");

    // Ben has borrowed her device.
    let proof = his.prove(&mut ann, ORIGIN).await;
    ann.post("me/passkeys/challenge", &proof)
        .await
        .problem(403, "wrong-passkey");
    (ann.post("me/passkeys/challenge", &json!({ "password": "" }))
        .await)
        .problem(403, "wrong-password");
    ann.send("DELETE", "me", "{}")
        .await
        .problem(422, "invalid-field");
    let proof = his.prove(&mut ben, ORIGIN).await;
    let (_, body) = begin_adding(&mut ben, proof).await;
    ann.post("me/passkeys", &body)
        .await
        .problem(403, "wrong-account");
    let (_, body) = Authenticator::create(&begin_sign_up(&mut ann, "cem").await.json(200), ORIGIN);
    ann.post("me/passkeys", &body)
        .await
        .problem(403, "stale-challenge");
    let forged = Authenticator {
        id: hers.id,
        user: hers.user.clone(),
        key: his.key,
    };
    let answer = forged.prove(&mut ben, ORIGIN).await;
    ben.post("session/passkey", &answer)
        .await
        .problem(403, "wrong-passkey");

    let proof = hers.prove(&mut ann, ORIGIN).await;
    ann.send("DELETE", "me", proof).await.json(204);
    assert_eq!(database.count("passkeys").await, 1);
    let site = ORIGIN.parse().unwrap();
    server.set_clock_to_now();
    let link = server
        .services
        .database
        .reset_link("ben", &site)
        .await
        .unwrap();
    let form = json!({ "name": "ben", "recovery_code": link.rsplit('/').next(), "new_password": PASSWORD });
    assert_eq!(ben.post("recovery", &form).await.json(200)["passkeys"], 0);
}
