//! What happens around every request: its checks, its deadline, its headers and its record.

use std::time::{Duration, Instant};

use axum::extract::{MatchedPath, Request, State};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::time::timeout;

use super::client::Client;
use super::cross_site::is_cross_site;
use super::metrics::RequestRecord;
use super::problem::{Code, Problem};
use super::{Shared, headers};
use crate::config::Config;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);

pub async fn around_every_request(
    State(app): Shared,
    client: Client,
    request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let method = request.method().clone();
    let route = request.extensions().get::<MatchedPath>().cloned();

    let mut response = answer(&app.services.config, request, next)
        .await
        .into_response();
    headers::add_security_headers(&mut response, client.https);
    let record = RequestRecord {
        method: &method,
        // Never the path itself, which is the client's text.
        route: route.as_ref().map_or("file", MatchedPath::as_str),
        status: response.status(),
        code: response.extensions().get().copied(),
        time: started.elapsed(),
    };
    record.log(client);
    app.metrics.record(&record);
    response
}

async fn answer(config: &Config, request: Request, next: Next) -> Result<Response, Problem> {
    let too_slow = |_| {
        Problem::new(Code::Busy, "The server took too long to answer.")
            .retry_after(Duration::from_secs(5))
    };
    if request.method().is_safe() {
        return timeout(REQUEST_TIMEOUT, next.run(request))
            .await
            .map_err(too_slow);
    }
    if is_cross_site(request.headers(), config) {
        return Err(Problem::new(
            Code::CrossSite,
            "Another site may not make changes here.",
        ));
    }
    // As a task of its own, a write runs to its end even if the client leaves: no statement
    // is abandoned halfway, and no attempt escapes its throttle.
    let written = timeout(REQUEST_TIMEOUT, tokio::spawn(next.run(request))).await;
    written.map_err(too_slow)?.map_err(Problem::internal)
}
