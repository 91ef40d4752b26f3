//! The routes under `/api/v1`.

mod about;
mod accounts;
mod blocks;
mod confirmation;
mod device_links;
mod games;
mod guests;
mod leaderboard;
mod me;
pub mod openapi;
mod passkeys;
mod passwords;
mod players;
mod ratings;
mod records;
mod rules;
mod schemas;
mod sessions;
mod standing;
mod tablebase;
mod tournaments;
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
        .routes(routes!(blocks::blocks))
        .routes(routes!(blocks::block))
        .routes(routes!(blocks::unblock))
        .routes(routes!(device_links::offer_link))
        .routes(routes!(device_links::offered_link))
        .routes(routes!(device_links::approve_link))
        .routes(routes!(device_links::withdraw_link))
        .routes(routes!(device_links::follow_link))
        .routes(routes!(games::events::game_events))
        .routes(routes!(games::events::own_events))
        .routes(routes!(games::invitations::create_game))
        .routes(routes!(games::invitations::join_game))
        .routes(routes!(games::invitations::pair))
        .routes(routes!(games::invitations::invited_game))
        .routes(routes!(games::lists::game))
        .routes(routes!(games::lists::picture))
        .routes(routes!(games::lists::open_games))
        .routes(routes!(games::lists::finished_games))
        .routes(routes!(games::lists::lobby))
        .routes(routes!(games::play::make_move))
        .routes(routes!(games::play::resign))
        .routes(routes!(games::play::abort))
        .routes(routes!(games::play::offer))
        .routes(routes!(games::play::claim_game))
        .routes(routes!(games::play::say))
        .routes(routes!(guests::admit_guest))
        .routes(routes!(leaderboard::leaderboard))
        .routes(routes!(me::me))
        .routes(routes!(me::export_account))
        .routes(routes!(passkeys::begin_passkey_sign_up))
        .routes(routes!(passkeys::sign_up_with_passkey))
        .routes(routes!(passkeys::begin_passkey_proof))
        .routes(routes!(passkeys::sign_in_with_passkey))
        .routes(routes!(passkeys::passkeys))
        .routes(routes!(passkeys::begin_adding_passkey))
        .routes(routes!(passkeys::add_passkey))
        .routes(routes!(passkeys::remove_passkey))
        .routes(routes!(passwords::change_password))
        .routes(routes!(passwords::renew_recovery_codes))
        .routes(routes!(passwords::recover))
        .routes(routes!(players::profile))
        .routes(routes!(ratings::ratings))
        .routes(routes!(records::sync))
        .routes(routes!(sessions::sign_in))
        .routes(routes!(sessions::sign_out))
        .routes(routes!(sessions::sign_out_everywhere))
        .routes(routes!(tablebase::look_up))
        .routes(routes!(tournaments::entries::admission))
        .routes(routes!(tournaments::entries::join_tournament))
        .routes(routes!(tournaments::entries::attend))
        .routes(routes!(tournaments::entries::enter))
        .routes(routes!(tournaments::entries::change_entrant))
        .routes(routes!(tournaments::entries::remove_entrant))
        .routes(routes!(tournaments::entries::offer_handover))
        .routes(routes!(tournaments::files::standings_csv))
        .routes(routes!(tournaments::files::games_pgn))
        .routes(routes!(tournaments::hosting::create_tournament))
        .routes(routes!(tournaments::hosting::tournaments))
        .routes(routes!(tournaments::hosting::tournament))
        .routes(routes!(tournaments::hosting::change_tournament))
        .routes(routes!(tournaments::hosting::delete_tournament))
        .routes(routes!(tournaments::rounds::pair_round))
        .routes(routes!(tournaments::rounds::round))
        .routes(routes!(tournaments::rounds::remove_round))
        .routes(routes!(tournaments::rounds::set_result))
        .routes(routes!(tournaments::rounds::live_games))
        .routes(routes!(wins::claim_win))
}
