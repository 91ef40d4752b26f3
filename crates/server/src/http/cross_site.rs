//! The check that keeps other sites from writing in a player's name.

use axum::http::{HeaderMap, header};

use crate::config::Config;

/// Whether a browser sent this on behalf of a page that is not ours.
pub fn is_cross_site(headers: &HeaderMap, config: &Config) -> bool {
    if let Some(site) = headers.get("sec-fetch-site") {
        return site != "same-origin" && site != "none";
    }
    // Over plain HTTP browsers send only `Origin`. A script sends neither.
    let Some(origin) = headers.get(header::ORIGIN) else {
        return false;
    };
    let origin = origin.to_str().unwrap_or_default();
    if config
        .public_url
        .as_ref()
        .is_some_and(|url| url.origin() == origin)
    {
        return false;
    }
    match (origin.split_once("://"), headers.get(header::HOST)) {
        (Some((_, theirs)), Some(ours)) => !theirs.as_bytes().eq_ignore_ascii_case(ours.as_bytes()),
        _ => true,
    }
}
