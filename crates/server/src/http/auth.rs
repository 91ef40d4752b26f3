//! The account behind a request.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::AppState;
use super::client::Client;
use super::problem::Problem;
use crate::domain::account::Account;
use crate::services::ServiceError;

/// A handler that takes this answers 401 to everyone else.
pub struct SignedIn(pub Account);

impl FromRequestParts<Arc<AppState>> for SignedIn {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<AppState>) -> Result<Self, Problem> {
        let Ok(client) = Client::from_request_parts(parts, app).await;
        let account = app.services.authenticate(client.caller).await?;
        Ok(Self(account.ok_or(ServiceError::NotSignedIn)?))
    }
}
