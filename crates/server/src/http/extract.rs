//! Reading a request's body, query and path, with a problem document for whatever is wrong.

use std::error::Error;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::problem::{Code, Problem};

/// Ten times the longest win that can be claimed.
pub const MAX_BODY_BYTES: usize = 64 * 1024;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);

/// A body that is a JSON object. Members that `T` does not know are ignored.
pub struct Body<T, const MAX_BYTES: usize = MAX_BODY_BYTES>(pub T);

impl<T: DeserializeOwned, S: Send + Sync, const MAX_BYTES: usize> FromRequest<S>
    for Body<T, MAX_BYTES>
{
    type Rejection = Problem;

    async fn from_request(mut request: Request, state: &S) -> Result<Self, Problem> {
        DefaultBodyLimit::max(MAX_BYTES).apply(&mut request);
        let json = is_json(request.headers());
        let bytes = timeout(BODY_TIMEOUT, Bytes::from_request(request, state))
            .await
            .map_err(|_| Problem::new(Code::RequestTooSlow, "The body took too long to arrive."))?
            .map_err(|rejection| match rejection.status() {
                StatusCode::PAYLOAD_TOO_LARGE => Problem::new(
                    Code::RequestTooLarge,
                    format!("A body may have at most {MAX_BYTES} bytes."),
                ),
                _ => Problem::new(Code::MalformedRequest, "The body broke off."),
            })?;
        if !json {
            return Err(Problem::new(
                Code::NotJson,
                "The Content-Type must be application/json.",
            ));
        }
        parse(&bytes).map(Self)
    }
}

fn is_json(headers: &HeaderMap) -> bool {
    let value = headers
        .get(header::CONTENT_TYPE)
        .and_then(|value| value.to_str().ok());
    let essence = value.and_then(|value| value.split(';').next());
    essence.is_some_and(|essence| essence.trim().eq_ignore_ascii_case("application/json"))
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    // Windows editors begin a file with a byte-order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    // Left to itself, serde would fill a struct from an array too.
    if !bytes.trim_ascii_start().starts_with(b"{") {
        return Err(Problem::new(
            Code::MalformedRequest,
            "The body must be a JSON object.",
        ));
    }
    match axum::Json::from_bytes(bytes) {
        Ok(axum::Json(value)) => Ok(value),
        Err(JsonRejection::JsonDataError(error)) => {
            Err(refusal(Code::InvalidField, "The body does not fit", &error))
        }
        Err(error) => Err(refusal(
            Code::MalformedRequest,
            "The body is not JSON",
            &error,
        )),
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        match axum::extract::Query::try_from_uri(&parts.uri) {
            Ok(axum::extract::Query(value)) => Ok(Self(value)),
            Err(error) => Err(refusal(
                Code::MalformedRequest,
                "The query does not fit",
                &error,
            )),
        }
    }
}

/// The variable parts of a route's path.
pub struct PathParameter<T = String>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for PathParameter<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        match axum::extract::Path::from_request_parts(parts, state).await {
            Ok(axum::extract::Path(text)) => Ok(Self(text)),
            Err(error) => Err(refusal(
                Code::MalformedRequest,
                "The path does not fit",
                &error,
            )),
        }
    }
}

fn refusal(code: Code, summary: &str, rejection: &dyn Error) -> Problem {
    // The cause may quote the client's text, at any length.
    let cause = rejection.source().unwrap_or(rejection).to_string();
    let cause: String = cause.chars().take(200).collect();
    Problem::new(code, format!("{summary}: {cause}."))
}
