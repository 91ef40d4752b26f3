//! The security headers that every answer carries.

use axum::http::{HeaderValue, header};
use axum::response::Response;

// No `upgrade-insecure-requests`: the game must load from a plain-HTTP address at home.
const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

const ALWAYS: [(&str, &str); 6] = [
    ("content-security-policy", CONTENT_SECURITY_POLICY),
    ("cross-origin-resource-policy", "same-origin"),
    (
        "permissions-policy",
        "camera=(), geolocation=(), microphone=()",
    ),
    // With `no-referrer`, browsers may send `Origin: null` on our own writes.
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
];

/// Over plain HTTP browsers ignore these, and complain of them.
const HTTPS_ONLY: [(&str, &str); 2] = [
    ("cross-origin-opener-policy", "same-origin"),
    ("strict-transport-security", "max-age=31536000"),
];

pub fn add_security_headers(response: &mut Response, https: bool) {
    let headers = response.headers_mut();
    for (name, value) in ALWAYS.iter().chain(HTTPS_ONLY.iter().filter(|_| https)) {
        headers.insert(*name, HeaderValue::from_static(value));
    }
    // Only the web app's files say how they may be kept.
    headers
        .entry(header::CACHE_CONTROL)
        .or_insert(HeaderValue::from_static("no-store"));
}
