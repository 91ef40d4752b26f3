//! The account behind a request.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::cookie::SessionCookie;
use crate::app::App;
use crate::http::problem::{Code, Problem};
use crate::store::accounts::Account;

/// A handler that takes this answers 401 to everyone else.
pub struct SignedIn(pub Account);

impl FromRequestParts<Arc<App>> for SignedIn {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let Ok(cookie) = SessionCookie::from_request_parts(parts, app).await;
        let token = cookie.token_hash.ok_or_else(not_signed_in)?;
        let account = app.database.signed_in(&token, app.now()).await?;
        account.map(Self).ok_or_else(not_signed_in)
    }
}

pub fn not_signed_in() -> Problem {
    Problem::new(Code::NotSignedIn, "Sign in first.")
}
