//! What all routes share: connections, headers, refusals and the web app's files.

pub mod connections;
mod headers;
#[expect(dead_code, reason = "the API's routes come next")]
pub mod problem;
mod site;

use axum::Router;
use axum::middleware::map_response;
use axum::routing::get;

pub fn router() -> Router {
    Router::new()
        .route("/healthz", get("ok\n"))
        .fallback(site::file::<site::WebApp>)
        .layer(map_response(async |mut response| {
            headers::secure(&mut response, false);
            response
        }))
}
