//! The routes under `/api/v1`.

mod about;
mod accounts;
mod leaderboard;
mod me;
pub mod openapi;
mod passwords;
mod players;
mod schemas;
mod sessions;
mod standing;
mod tablebase;
mod wins;

use std::sync::Arc;

use axum::Router;
use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::AppState;

pub fn router() -> Router<Arc<AppState>> {
    Router::from(described_routes()).route("/api/v1/openapi.json", get(openapi::serve))
}

/// Each handler's `#[utoipa::path]` gives its method and path, to the router and the description.
fn described_routes() -> OpenApiRouter<Arc<AppState>> {
    OpenApiRouter::with_openapi(openapi::base())
        .routes(routes!(about::about))
        .routes(routes!(accounts::sign_up))
        .routes(routes!(accounts::delete_account))
        .routes(routes!(leaderboard::leaderboard))
        .routes(routes!(me::me))
        .routes(routes!(me::export_account))
        .routes(routes!(passwords::change_password))
        .routes(routes!(passwords::renew_recovery_codes))
        .routes(routes!(passwords::recover))
        .routes(routes!(players::profile))
        .routes(routes!(sessions::sign_in))
        .routes(routes!(sessions::sign_out))
        .routes(routes!(sessions::sign_out_everywhere))
        .routes(routes!(tablebase::look_up))
        .routes(routes!(wins::claim_win))
}
