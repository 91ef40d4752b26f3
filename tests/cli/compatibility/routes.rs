//! The HTTP API, against each release's `openapi.json`.

use serde_json::{Value, json};

use super::contract::{Contract, assert_kept, breaks};
use super::released;
use crate::host_process::Server;
use crate::support::databases::TestDatabase;

const DESCRIPTION: &str = "crates/server/openapi.json";

#[tokio::test]
async fn all_that_a_release_described_is_still_described() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database.url);
    let current = contract(&server.guest().get("openapi.json").await.json(200));
    for (commit, text) in released(DESCRIPTION) {
        let description = serde_json::from_str(&text).unwrap();
        assert_kept(commit, &contract(&description), &current);
    }
}

#[tokio::test]
async fn every_released_route_is_answered() {
    let database = TestDatabase::sqlite().await;
    let server = Server::start(&database.url);
    let mut guest = server.guest();
    guest.get("nowhere").await.problem(404, "not-found");
    for path in ["/", "/healthz", "/metrics"] {
        assert_eq!(guest.get(path).await.status, 200, "{path}");
    }
    for (_, text) in released(DESCRIPTION) {
        let description = serde_json::from_str(&text).unwrap();
        for (method, path, operation) in operations(&description) {
            let answer = guest
                .send(&method, &path.replace(['{', '}'], ""), "{}")
                .await;
            let described = &operation["responses"][answer.status.to_string()];
            assert!(described.is_object(), "{method} {path}: {answer:?}");
            let code = &answer.json(answer.status)["code"];
            assert_ne!(code, "not-found", "{method} {path}");
        }
    }
}

#[test]
fn a_change_deep_in_a_schema_is_found() {
    let (_, text) = &released(DESCRIPTION)[0];
    let description: Value = serde_json::from_str(text).unwrap();
    for (pointer, value, expected) in [
        (
            "/WinCounts/properties",
            json!({}),
            "gone: GET /api/v1/leaderboard 200 application/json.entries[].wins.easy",
        ),
        (
            "/Standing/required",
            json!(["rank", "wins"]),
            "gone: GET /api/v1/me 200 application/json always has points",
        ),
        (
            "/WinReceipt/properties/points/type",
            json!(["integer", "null"]),
            "new: POST /api/v1/wins 201 application/json.points requires reading null",
        ),
        (
            "/WinClaim/required",
            json!(["account"]),
            "new: POST /api/v1/wins body application/json requires account",
        ),
        (
            "/Side/enum",
            json!(["white"]),
            r#"gone: POST /api/v1/wins body application/json.side may be "black""#,
        ),
    ] {
        let mut changed = description.clone();
        *changed["components"]["schemas"]
            .pointer_mut(pointer)
            .unwrap() = value;
        let found = breaks(&contract(&description), &contract(&changed));
        assert!(found.iter().any(|line| line == expected), "{found:#?}");
    }
}

fn operations(description: &Value) -> impl Iterator<Item = (String, &String, &Value)> {
    members(&description["paths"]).flat_map(|(path, methods)| {
        members(methods).map(move |(method, operation)| (method.to_uppercase(), path, operation))
    })
}

fn contract(description: &Value) -> Contract {
    let mut reader = Reader {
        description,
        facts: Contract::new(),
        open_references: Vec::new(),
    };
    for (method, path, operation) in operations(description) {
        reader.operation(&format!("{method} {path}"), operation);
    }
    reader.facts
}

#[derive(Clone, Copy)]
enum Direction {
    Request,
    Response,
}

/// Follows every reference, so a schema may be renamed or split without a break.
struct Reader<'a> {
    description: &'a Value,
    facts: Contract,
    open_references: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    fn operation(&mut self, at: &str, operation: &'a Value) {
        self.facts.insert(at.to_owned());
        let security = elements(&operation["security"]);
        if !security.is_empty() && !security.contains(&json!({})) {
            self.facts.insert(format!("{at} requires signing in"));
        }
        for parameter in elements(&operation["parameters"]) {
            let name = format!("{} {}", text(&parameter["in"]), text(&parameter["name"]));
            if parameter["required"] == true {
                self.facts.insert(format!("{at} requires {name}"));
            }
            let schema = &parameter["schema"];
            self.schema(&format!("{at} {name}"), schema, Direction::Request);
        }
        let body = &operation["requestBody"];
        if body["required"] == true {
            self.facts.insert(format!("{at} requires a body"));
        }
        self.content(&format!("{at} body"), body, Direction::Request);
        for (status, response) in members(&operation["responses"]) {
            let at = format!("{at} {status}");
            self.content(&at, response, Direction::Response);
            for (name, _) in members(&response["headers"]) {
                self.facts.insert(format!("{at} header {name}"));
            }
            self.facts.insert(at);
        }
    }

    fn content(&mut self, at: &str, message: &'a Value, direction: Direction) {
        for (media_type, content) in members(&message["content"]) {
            self.schema(&format!("{at} {media_type}"), &content["schema"], direction);
        }
    }

    fn schema(&mut self, at: &str, schema: &'a Value, direction: Direction) {
        self.facts.insert(at.to_owned());
        if let Some(reference) = schema["$ref"].as_str()
            && !self.open_references.contains(&reference)
        {
            self.open_references.push(reference);
            let target = self.description.pointer(&reference[1..]).unwrap();
            self.schema(at, target, direction);
            self.open_references.pop();
        }
        for combination in ["allOf", "anyOf", "oneOf"] {
            for part in elements(&schema[combination]) {
                self.schema(at, part, direction);
            }
        }
        for (name, property) in members(&schema["properties"]) {
            self.schema(&format!("{at}.{name}"), property, direction);
        }
        if let Some(items) = schema.get("items") {
            self.schema(&format!("{at}[]"), items, direction);
        }

        let (has_type, has_member) = match direction {
            Direction::Request => ("takes", "requires"),
            Direction::Response => ("requires reading", "always has"),
        };
        for (keyword, verb) in [("type", has_type), ("required", has_member)] {
            let facts = elements(&schema[keyword]).iter();
            self.facts
                .extend(facts.map(|value| format!("{at} {verb} {}", text(value))));
        }
        let values = elements(&schema["enum"]).iter();
        self.facts
            .extend(values.map(|value| format!("{at} may be {value}")));
    }
}

fn members(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// JSON Schema writes a list of one type as that type alone.
fn elements(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(list) => list,
        one => std::slice::from_ref(one),
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
