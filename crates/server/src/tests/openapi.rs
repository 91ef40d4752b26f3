use std::fs;

use serde_json::Value;

use super::Server;
use crate::http::api::openapi::DESCRIPTION;
use crate::support::databases::TestDatabase;

#[test]
fn the_committed_description_is_current() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.json");
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        fs::write(file, format!("{:#}\n", *DESCRIPTION)).unwrap();
    }
    let committed: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    assert!(
        committed == *DESCRIPTION,
        "run this test with UPDATE_OPENAPI=1"
    );
}

#[tokio::test]
async fn every_described_route_answers_a_guest_as_described() {
    let database = TestDatabase::sqlite().await;
    let mut guest = Server::start(&database).await.guest();
    let description = guest.get("openapi.json").await.json(200);
    for (path, operations) in description["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            // A copy, which keeps no cookie that it is given.
            let answer = guest
                .clone()
                .send(&method.to_uppercase(), &path.replace("{name}", "ann"), "{}")
                .await;
            let described = &operation["responses"][answer.status.to_string()]["description"];
            let described = described
                .as_str()
                .unwrap_or_else(|| panic!("{method} {path}: {answer:?}"));
            if answer.status >= 400 {
                let code = &answer.json(answer.status)["code"];
                assert!(
                    described.contains(code.as_str().unwrap()),
                    "{method} {path}: {code}"
                );
            }
            assert_eq!(
                answer.status == 401,
                operation.get("security").is_some(),
                "{method} {path}"
            );
        }
    }
}
