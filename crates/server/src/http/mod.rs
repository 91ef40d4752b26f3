//! What all routes share: connections, headers, limits, refusals and the web app's files.

pub mod client;
pub mod connections;
pub mod extract;
mod headers;
pub mod metrics;
pub mod problem;
pub mod site;

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{DefaultBodyLimit, MatchedPath, Request, State};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::time::timeout;

use self::client::Client;
use self::metrics::Answered;
use self::problem::{Code, Problem};
use crate::api;
use crate::app::{App, Shared};

const ANSWER_TIME: Duration = Duration::from_secs(30);

pub fn router(app: Arc<App>) -> Router {
    api::routes()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics::report))
        .method_not_allowed_fallback(async || {
            Problem::new(
                Code::MethodNotAllowed,
                "This address does not take that method.",
            )
        })
        .fallback(site::file::<site::WebApp>)
        .layer(DefaultBodyLimit::max(extract::BODY_BYTES))
        .layer(from_fn_with_state(app.clone(), around_every_request))
        .with_state(app)
}

async fn health(State(app): Shared) -> Result<&'static str, Problem> {
    app.database.ping().await?;
    Ok("ok\n")
}

async fn around_every_request(State(app): Shared, mut request: Request, next: Next) -> Response {
    let started = Instant::now();
    let method = request.method().clone();
    let route = request.extensions().get::<MatchedPath>().cloned();
    let client = Client::of(&request, &app.config);
    request.extensions_mut().insert(client);

    let mut response = answer(&app, request, next).await.into_response();
    headers::secure(&mut response, client.https);
    let answered = Answered {
        method: &method,
        // Never the path itself, which is the client's text.
        route: route.as_ref().map_or("file", MatchedPath::as_str),
        status: response.status(),
        code: response.extensions().get().copied(),
        time: started.elapsed(),
    };
    answered.log(client);
    app.metrics.record(&answered);
    response
}

async fn answer(app: &App, request: Request, next: Next) -> Result<Response, Problem> {
    let too_slow = |_| {
        Problem::new(Code::Busy, "The server took too long to answer.")
            .retry_after(Duration::from_secs(5))
    };
    if request.method().is_safe() {
        return timeout(ANSWER_TIME, next.run(request))
            .await
            .map_err(too_slow);
    }
    if client::is_cross_site(request.headers(), &app.config) {
        return Err(Problem::new(
            Code::CrossSite,
            "Another site may not make changes here.",
        ));
    }
    // As a task of its own, a write runs to its end even if the client leaves: no statement
    // is abandoned halfway, and no attempt escapes its throttle.
    let written = timeout(ANSWER_TIME, tokio::spawn(next.run(request))).await;
    written.map_err(too_slow)?.map_err(Problem::internal)
}
