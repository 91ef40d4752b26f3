//! Tournaments.

pub mod entries;
pub mod files;
pub mod hosting;
pub mod rounds;
pub mod view;

use serde::Deserialize;
use utoipa::IntoParams;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct TournamentPath {
    #[param(example = "t4w8z1k7m2x9qerb")]
    id: String,
}
