//! What a change to an account takes beside its session.

use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::http::auth::Site;
use crate::http::problem::{Code, Problem};
use crate::services::Proof;

/// One of the two.
#[derive(Deserialize, ToSchema)]
pub struct Confirmation {
    /// The account's present password.
    #[schema(format = Password, nullable = false)]
    password: Option<String>,
    /// WebAuthn's `AuthenticationResponseJSON`, for a challenge from `/session/passkey/challenge`.
    passkey: Option<Value>,
}

impl Confirmation {
    pub fn proof(self, site: &Site) -> Result<Proof, Problem> {
        match (self.password, self.passkey) {
            (Some(password), _) => Ok(Proof::Password(password)),
            (None, Some(assertion)) => Ok(Proof::Passkey(site.relying_party()?, assertion)),
            (None, None) => Err(Problem::new(
                Code::InvalidField,
                "The body does not fit: it needs `password` or `passkey`.",
            )),
        }
    }
}
