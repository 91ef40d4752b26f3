//! The routes under `/api/v1`.

mod about;
mod accounts;
mod auth;
mod cookie;
mod guess;
mod leaderboard;
mod me;
pub mod openapi;
mod passwords;
mod players;
mod sessions;
mod tablebase;
mod wins;

use std::sync::Arc;

use axum::Router;
use axum::routing::{delete, get, post, put};

use crate::app::App;

pub fn routes() -> Router<Arc<App>> {
    let v1 = Router::new()
        .route("/about", get(about::about))
        .route("/accounts", post(accounts::sign_up))
        .route("/leaderboard", get(leaderboard::leaderboard))
        .route("/me", get(me::me).delete(accounts::delete_account))
        .route("/me/export", get(me::export_account))
        .route("/me/password", put(passwords::change_password))
        .route("/me/recovery-codes", post(passwords::renew_recovery_codes))
        .route("/openapi.json", get(openapi::serve))
        .route("/players/{name}", get(players::profile))
        .route("/recovery", post(passwords::recover))
        .route(
            "/session",
            post(sessions::sign_in).delete(sessions::sign_out),
        )
        .route("/sessions", delete(sessions::sign_out_everywhere))
        .route("/tablebase", get(tablebase::look_up))
        .route("/wins", post(wins::claim_win));
    Router::new().nest("/api/v1", v1)
}
