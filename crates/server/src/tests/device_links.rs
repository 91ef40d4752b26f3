use std::time::Duration;

use serde_json::{Value, json};

use super::{DAY, Server};
use crate::support::client::{Answer, Client, PASSWORD};
use crate::support::databases::{TestDatabase, on_both_databases};

on_both_databases!(
    only_the_first_asker_is_let_in_and_only_by_the_device_that_offered,
    a_code_ends_with_its_time_its_session_or_a_refusal,
    a_link_from_the_host_works_once_and_for_a_day
);

const LINK: &str = "me/device-link";

async fn offer(device: &mut Client) -> Value {
    device.post(LINK, &json!({})).await.json(201)["code"].clone()
}

async fn ask(device: &mut Client, code: &Value, secret: &str) -> Answer {
    let body = json!({ "code": code, "secret": secret.repeat(32) });
    device.post("session/device-link", &body).await
}

async fn approve(device: &mut Client, digits: &Value) -> Answer {
    device.send("PUT", LINK, json!({ "digits": digits })).await
}

async fn only_the_first_asker_is_let_in_and_only_by_the_device_that_offered(
    database: &TestDatabase,
) {
    let server = Server::start(database).await;
    let (mut phone, mut tablet, mut onlooker) =
        (server.player("ann").await, server.guest(), server.guest());
    let code = offer(&mut phone).await;
    assert_eq!(phone.get(LINK).await.json(200)["digits"], Value::Null);
    approve(&mut phone, &json!(""))
        .await
        .problem(404, "no-such-link");

    let typed = json!(code.as_str().unwrap().to_lowercase().replace('-', " "));
    let waiting = ask(&mut tablet, &typed, "t").await.json(202);
    let digits = &waiting["digits"];
    assert_eq!(waiting["name"], "ann");
    assert_eq!(&phone.get(LINK).await.json(200)["digits"], digits);
    approve(&mut phone, &json!("12345"))
        .await
        .problem(404, "no-such-link");

    let mut her_laptop = server.guest();
    her_laptop.sign_in("ann", PASSWORD).await.json(200);
    for mut other in [her_laptop, server.player("ben").await] {
        other.get(LINK).await.problem(404, "no-such-link");
        approve(&mut other, digits)
            .await
            .problem(404, "no-such-link");
        other.send("DELETE", LINK, "").await.json(204);
    }
    onlooker.post("guests", &json!({})).await.json(201);
    approve(&mut onlooker, digits)
        .await
        .problem(401, "not-signed-in");
    assert_eq!(ask(&mut tablet, &code, "t").await.json(202), waiting);
    tablet.get("me").await.problem(401, "not-signed-in");

    approve(&mut phone, digits).await.json(204);
    ask(&mut onlooker, &code, "o")
        .await
        .problem(404, "no-such-link");
    ask(&mut tablet, &code, "t").await.json(200);
    assert_eq!(tablet.get("me").await.json(200)["name"], "ann");
    ask(&mut onlooker, &code, "t")
        .await
        .problem(404, "no-such-link");
}

async fn a_code_ends_with_its_time_its_session_or_a_refusal(database: &TestDatabase) {
    let server = Server::start(database).await;
    let (mut phone, mut tablet) = (server.player("ann").await, server.guest());
    for ending in ["time", "refusal", "new code", "sign-out"] {
        let code = offer(&mut phone).await;
        let digits = &ask(&mut tablet, &code, "t").await.json(202)["digits"];
        approve(&mut phone, digits).await.json(204);
        match ending {
            "time" => server.advance_clock(Duration::from_secs(180)),
            "refusal" => drop(phone.send("DELETE", LINK, "").await.json(204)),
            "new code" => drop(offer(&mut phone).await),
            _ => drop(phone.send("DELETE", "session", "").await.json(204)),
        }
        assert_eq!(ask(&mut tablet, &code, "t").await.status, 404, "{ending}");
    }
}

async fn a_link_from_the_host_works_once_and_for_a_day(database: &TestDatabase) {
    let server = Server::start(database).await;
    server.set_clock_to_now();
    let (mut old_device, _) = (server.player("Jürgen").await, server.player("ben").await);
    let make = async || {
        let site = "https://merels.example".parse().unwrap();
        let link = server
            .services
            .database
            .reset_link("jürgen", &site)
            .await
            .unwrap();
        let start = "https://merels.example/#/account/reset/J%C3%BCrgen/";
        link.strip_prefix(start).unwrap().to_owned()
    };
    let follow = async |name: &str, code: &str| {
        let form =
            json!({ "name": name, "recovery_code": code, "new_password": "a mill on every line" });
        server.guest().post("recovery", &form).await.status
    };
    let (replaced, code) = (make().await, make().await);
    let confirmation = json!({ "password": PASSWORD });
    let renewed = old_device
        .post("me/recovery-codes", &confirmation)
        .await
        .json(200);
    assert_eq!(follow("Jürgen", &replaced).await, 401);
    assert_eq!(follow("ben", &code).await, 401);
    assert_eq!(follow("Jürgen", &code).await, 200);
    assert_eq!(follow("Jürgen", &code).await, 401);
    old_device.get("me").await.problem(401, "not-signed-in");
    let intruders = renewed["recovery_codes"][0].as_str().unwrap();
    assert_eq!(follow("Jürgen", intruders).await, 401);

    let code = make().await;
    server.advance_clock(DAY + DAY / 24);
    assert_eq!(follow("Jürgen", &code).await, 401);
}
