//! The account or the guest behind a request.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;

use super::AppState;
use super::client::Client;
use super::problem::Problem;
use crate::domain::account::Account;
use crate::domain::game::GameError;
use crate::domain::passkey::RelyingParty;
use crate::domain::player::Player;
use crate::services::ServiceError;

/// A handler that takes this answers 401 to everyone else.
pub struct SignedIn(pub Account);

impl SignedIn {
    /// A device says whose its data is, since another tab may have changed the cookie.
    pub fn if_meant(self, id: &str) -> Result<Account, ServiceError> {
        (self.0.id.to_string() == id)
            .then_some(self.0)
            .ok_or(ServiceError::WrongAccount)
    }
}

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

/// The origin at which the app is open: the public address, or else the one that was asked for.
pub struct Site(String);

impl Site {
    /// A forged `Host` gains nothing: an authenticator signs for the site that its key was made at.
    pub fn relying_party(&self) -> Result<RelyingParty, ServiceError> {
        Ok(RelyingParty::at(&self.0)?)
    }
}

impl FromRequestParts<Arc<AppState>> for Site {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        app: &Arc<AppState>,
    ) -> Result<Self, Infallible> {
        if let Some(url) = &app.services.config.public_url {
            return Ok(Self(url.origin().to_owned()));
        }
        let Ok(client) = Client::from_request_parts(parts, app).await;
        let scheme = if client.https { "https" } else { "http" };
        let host = parts
            .headers
            .get(header::HOST)
            .and_then(|host| host.to_str().ok());
        Ok(Self(format!("{scheme}://{}", host.unwrap_or_default())))
    }
}
