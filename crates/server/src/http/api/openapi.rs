//! The OpenAPI description: what each route declares, and the refusals that all of them share.

use std::sync::LazyLock;

use axum::Json;
use serde_json::{Value, json};
use utoipa::OpenApi;

use crate::http::problem::{self, Problem};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Merels",
        version = "1",
        description = "Accounts, verified wins, the leaderboard, games between people and tournaments. A \
            refusal is an RFC 9457 \
            problem document whose `code` names the cause. Later releases may add routes, \
            members and codes.",
        license(name = "MIT OR Apache-2.0", identifier = "MIT OR Apache-2.0"),
    ),
    components(schemas(Problem))
)]
struct Base;

/// The description without its routes.
pub(super) fn base() -> utoipa::openapi::OpenApi {
    Base::openapi()
}

pub static DESCRIPTION: LazyLock<Value> = LazyLock::new(|| {
    let mut description = json!(super::described_routes().into_openapi());
    description["components"]["securitySchemes"]["session"] = json!({
        "type": "apiKey",
        "in": "cookie",
        "name": "merels_session",
        "description": "Under HTTPS its name is `__Host-merels_session`.",
    });
    for (_, path) in members(&mut description["paths"]) {
        for (method, operation) in members(path) {
            add_shared_refusals(method, operation);
            describe_refusals(operation);
        }
    }
    description
});

pub async fn serve() -> Json<&'static Value> {
    Json(&DESCRIPTION)
}

fn members(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    object.as_object_mut().into_iter().flatten()
}

fn add_shared_refusals(method: &str, operation: &mut Value) {
    let has = |member| operation.get(member).is_some();
    let body = has("requestBody");
    let shared = [
        (body || has("parameters"), "400", "`malformed-request`"),
        (has("security"), "401", "`not-signed-in`"),
        (method != "get", "403", "`cross-site`"),
        (body, "408", "`request-too-slow`"),
        (body, "413", "`request-too-large`"),
        (body, "415", "`not-json`"),
        (body, "422", "`invalid-field`"),
        (true, "500", "`internal`"),
        (true, "503", "`busy`, `unavailable`"),
    ];
    for (_, status, codes) in shared.into_iter().filter(|&(applies, ..)| applies) {
        let text = &mut operation["responses"][status]["description"];
        *text = json!(
            text.as_str()
                .map_or(codes.to_owned(), |own| format!("{own}, {codes}"))
        );
    }
}

fn describe_refusals(operation: &mut Value) {
    for (status, response) in members(&mut operation["responses"]) {
        if status.starts_with(['4', '5']) {
            response["content"][problem::CONTENT_TYPE]["schema"] =
                json!({ "$ref": "#/components/schemas/Problem" });
        }
        if matches!(status.as_str(), "429" | "503") {
            response["headers"]["Retry-After"] = json!({
                "description": "Seconds to wait.",
                "required": true,
                "schema": { "type": "integer", "minimum": 1 },
            });
        }
    }
}
