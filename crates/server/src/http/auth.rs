//! The account or the guest behind a request.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::AppState;
use super::client::Client;
use super::problem::Problem;
use crate::domain::account::Account;
use crate::domain::game::GameError;
use crate::domain::player::Player;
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

/// An account or a guest. A handler that takes this answers 401 to everyone else.
pub struct AnyPlayer(pub Player);

impl FromRequestParts<Arc<AppState>> for AnyPlayer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<AppState>) -> Result<Self, Problem> {
        let Ok(client) = Client::from_request_parts(parts, app).await;
        let player = app.services.player(client.caller).await?;
        Ok(Self(player.ok_or(ServiceError::from(GameError::Nobody))?))
    }
}
