//! The session cookie.

use std::convert::Infallible;
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderName, header};

use crate::http::client::Client;
use crate::secrets::{Hash, SessionToken};
use crate::store::sessions::NewSession;
use crate::time::Moment;

const SESSION_TIME: Duration = Duration::from_secs(90 * 24 * 60 * 60);

pub type SetCookie = [(HeaderName, String); 1];

/// The cookie that a request came with, if any, and the way to replace it.
pub struct SessionCookie {
    pub token_hash: Option<Hash>,
    https: bool,
}

impl SessionCookie {
    /// A session to store, and the header that gives it to the browser.
    pub fn renew(&self, now: Moment) -> (NewSession, SetCookie) {
        let token = SessionToken::random();
        let session = NewSession {
            token_hash: token.hash(),
            created_at: now,
            expires_at: now + SESSION_TIME,
            replaces: self.token_hash,
        };
        (session, self.set(&token.0, SESSION_TIME))
    }

    pub fn clear(&self) -> SetCookie {
        self.set("", Duration::ZERO)
    }

    fn set(&self, value: &str, lifetime: Duration) -> SetCookie {
        let (name, seconds) = (name(self.https), lifetime.as_secs());
        let secure = if self.https { "; Secure" } else { "" };
        let cookie =
            format!("{name}={value}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}");
        [(header::SET_COOKIE, cookie)]
    }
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

impl<S: Sync> FromRequestParts<S> for SessionCookie {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let https = parts
            .extensions
            .get()
            .is_some_and(|client: &Client| client.https);
        // Split as bytes: other programs on this host may have set cookies that are not text.
        let lines = parts.headers.get_all(header::COOKIE).into_iter();
        let token_hash = lines
            .flat_map(|line| line.as_bytes().split(|&byte| byte == b';'))
            .filter_map(|pair| str::from_utf8(pair).ok()?.trim().split_once('='))
            .find(|&(found, _)| found == name(https))
            .map(|(_, token)| SessionToken(token.to_owned()).hash());
        Ok(Self { token_hash, https })
    }
}
