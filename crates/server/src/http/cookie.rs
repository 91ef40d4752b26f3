//! The session cookie.

use std::time::Duration;

use axum::http::{HeaderMap, header};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};

use super::client::Client;
use crate::domain::player::GUEST_LIFETIME;
use crate::domain::secrets::SessionToken;
use crate::domain::session::SESSION_LIFETIME;

/// Not through a [`CookieJar`], which drops the whole header if another program on this host has
/// set a cookie that is not ASCII.
pub fn session_token(headers: &HeaderMap, https: bool) -> Option<SessionToken> {
    let lines = headers.get_all(header::COOKIE).into_iter();
    lines
        .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
        .flatten()
        .find(|cookie| cookie.name() == name(https))
        .map(|cookie| SessionToken(cookie.value().to_owned()))
}

impl Client {
    pub fn set_session(self, token: SessionToken) -> CookieJar {
        session_cookie(token.0, SESSION_LIFETIME, self.https)
    }

    /// The same cookie as an account's, so that a device is one player at a time.
    pub fn set_guest(self, token: SessionToken) -> CookieJar {
        session_cookie(token.0, GUEST_LIFETIME, self.https)
    }

    pub fn clear_session(self) -> CookieJar {
        session_cookie(String::new(), Duration::ZERO, self.https)
    }
}

fn session_cookie(value: String, lifetime: Duration, https: bool) -> CookieJar {
    let cookie = Cookie::build((name(https), value))
        .path("/")
        .max_age(time::Duration::seconds(lifetime.as_secs().cast_signed()))
        .http_only(true)
        .same_site(SameSite::Strict)
        .secure(https);
    CookieJar::new().add(cookie)
}

/// No other host and no plain-HTTP page can plant a `__Host-` cookie, so under HTTPS it alone
/// is read.
fn name(https: bool) -> &'static str {
    if https {
        "__Host-merels_session"
    } else {
        "merels_session"
    }
}
