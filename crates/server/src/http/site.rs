//! The built web app, served from inside the binary.

use axum::body::Body;
use axum::http::{HeaderMap, HeaderName, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use rust_embed::{EmbeddedFile, RustEmbed};

use super::problem::{Code, Problem};

#[derive(RustEmbed)]
#[folder = "app"]
pub struct WebApp;

/// The compressed copies that the build leaves beside a file, best first.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

pub async fn file<Files: RustEmbed>(method: Method, uri: Uri, headers: HeaderMap) -> Response {
    let found =
        file_name(uri.path()).and_then(|name| Some((name, best_encoded::<Files>(name, &headers)?)));
    let Some((name, (file, encoding))) = found else {
        return Problem::new(Code::NotFound, "There is nothing at this address.").into_response();
    };
    if !matches!(method, Method::GET | Method::HEAD) {
        let problem = Problem::new(Code::MethodNotAllowed, "A file can only be read.");
        return ([(header::ALLOW, "GET,HEAD")], problem).into_response();
    }

    let etag = format!("\"{}\"", hex::encode(&file.metadata.sha256_hash()[..16]));
    let unchanged = list_items(&headers, header::IF_NONE_MATCH)
        .any(|tag| tag == "*" || tag.trim_start_matches("W/") == etag);
    let caching = [
        (header::ETAG, etag.as_str()),
        (header::CACHE_CONTROL, cache_control(name)),
        (header::VARY, "Accept-Encoding"),
    ];
    if unchanged {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let encoding = encoding.map(|encoding| [(header::CONTENT_ENCODING, encoding)]);
    let kind = [(header::CONTENT_TYPE, content_type(name))];
    (caching, kind, encoding, Body::from(file.data)).into_response()
}

/// Debug builds read the folder from disk, so no name may lead out of it.
fn file_name(path: &str) -> Option<&str> {
    let plain = |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains('\\');
    match path.strip_prefix('/')? {
        "" => Some("index.html"),
        name => name.split('/').all(plain).then_some(name),
    }
}

fn best_encoded<Files: RustEmbed>(
    name: &str,
    headers: &HeaderMap,
) -> Option<(EmbeddedFile, Option<&'static str>)> {
    ENCODINGS
        .into_iter()
        .filter(|(encoding, _)| accepts(headers, encoding))
        .find_map(|(encoding, suffix)| {
            Some((Files::get(&format!("{name}{suffix}"))?, Some(encoding)))
        })
        .or_else(|| Some((Files::get(name)?, None)))
}

fn accepts(headers: &HeaderMap, encoding: &str) -> bool {
    list_items(headers, header::ACCEPT_ENCODING).any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        let weight = weight.trim().trim_start_matches(['q', 'Q', '=']);
        name.trim().eq_ignore_ascii_case(encoding) && weight.parse().is_ok_and(|q: f32| q > 0.0)
    })
}

/// The items of a header that is a list with commas, over however many lines.
fn list_items(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    headers
        .get_all(name)
        .into_iter()
        .filter_map(|value| value.to_str().ok())
        .flat_map(|value| value.split(','))
        .map(str::trim)
}

fn cache_control(name: &str) -> &'static str {
    // The bundler puts a hash of the content in every name under `assets/`.
    if name.starts_with("assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    }
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "txt" | "md" | "tsv" => "text/plain; charset=utf-8",
        "json" | "map" => "application/json",
        "webmanifest" => "application/manifest+json",
        "wasm" => "application/wasm",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "webp" => "image/webp",
        "ico" => "image/x-icon",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}
