//! Tournaments.

pub mod entries;
pub mod files;
pub mod hosting;
pub mod rounds;
pub mod view;

use serde::Deserialize;
use utoipa::IntoParams;

use crate::domain::label::Label;
use crate::services::ServiceResult;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct TournamentPath {
    #[param(example = "t4w8z1k7m2x9qerb")]
    id: String,
}

/// Of a change that may leave the name as it is.
fn new_name(typed: Option<String>) -> ServiceResult<Option<Label>> {
    Ok(typed.as_deref().map(Label::new).transpose()?)
}
