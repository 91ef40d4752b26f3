//! Games between people.

pub mod events;
pub mod invitations;
pub mod lists;
pub mod play;
pub mod terms;
pub mod view;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use utoipa::IntoParams;

use crate::domain::game::{GameError, GameId};
use crate::http::extract::PathParameter;
use crate::http::problem::Problem;
use crate::services::ServiceError;

/// The game that a route's path names.
#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
pub struct GamePath {
    #[param(value_type = String, example = "k7m2x9qe4t8w1zrb")]
    id: GameId,
}

impl<S: Send + Sync> FromRequestParts<S> for GamePath {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let PathParameter(text) = <PathParameter>::from_request_parts(parts, state).await?;
        game_id(&text).map(|id| Self { id })
    }
}

fn game_id(text: &str) -> Result<GameId, Problem> {
    GameId::parse(text).ok_or_else(|| ServiceError::from(GameError::NoSuchGame).into())
}
