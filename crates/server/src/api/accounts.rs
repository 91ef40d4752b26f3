//! Making and deleting an account.

use std::time::Duration;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::auth::SignedIn;
use super::cookie::{SessionCookie, SetCookie};
use super::guess;
use super::me::Me;
use super::passwords::{Confirmation, RecoveryCodes};
use crate::app::Shared;
use crate::http::client::Client;
use crate::http::extract::Body;
use crate::http::problem::{Code, Problem};
use crate::name::{Name, NameError};
use crate::secrets::Password;
use crate::store::throttles::Limit;

/// Enough for a whole school behind one address.
const SIGN_UPS: Limit = Limit {
    name: "sign-ups from",
    burst: 1000,
    interval: Duration::from_secs(10),
};

#[derive(Deserialize, ToSchema)]
pub struct SignUp {
    /// Letters of any script, digits, `_` and `-`: 2 to 32 of them, after NFKC normalisation.
    #[schema(example = "Miller_9")]
    name: String,
    #[schema(min_length = 15, max_length = 256, format = Password)]
    password: String,
}

#[derive(Serialize, ToSchema)]
pub struct NewAccount {
    #[serde(flatten)]
    me: Me,
    #[serde(flatten)]
    codes: RecoveryCodes,
}

/// Make an account and sign in
#[utoipa::path(post, path = "/api/v1/accounts", request_body = SignUp, responses(
    (status = 201, description = "Signed in", body = NewAccount),
    (status = 409, description = "`name-taken`, in any letter case"),
    (status = 422, description = "`name-too-short`, `name-too-long`, `name-characters`, \
        `password-too-short`, `password-too-long`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn sign_up(
    State(app): Shared,
    Extension(client): Extension<Client>,
    cookie: SessionCookie,
    Body(form): Body<SignUp>,
) -> Result<(StatusCode, SetCookie, Json<NewAccount>), Problem> {
    let name = Name::new(&form.name)?;
    let password = Password::choose(&form.password)?;
    app.throttle(&[SIGN_UPS.on(client.network())]).await?;
    let password_hash = guess::hash(&app, password).await?;

    let (codes, code_hashes) = RecoveryCodes::random();
    let (session, set_cookie) = cookie.renew(app.now());
    let created = app
        .database
        .create_account(&name, password_hash, &code_hashes, &session);
    let account = created
        .await?
        .ok_or_else(|| Problem::new(Code::NameTaken, "That name is taken."))?;
    let me = Me::new(account, code_hashes.len());
    Ok((
        StatusCode::CREATED,
        set_cookie,
        Json(NewAccount { me, codes }),
    ))
}

/// Delete the account for good
///
/// Its name becomes free. The seeds of its wins stay spent.
#[utoipa::path(delete, path = "/api/v1/me", request_body = Confirmation, security(("session" = [])), responses(
    (status = 204, description = "Deleted"),
    (status = 403, description = "`wrong-password`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn delete_account(
    State(app): Shared,
    Extension(client): Extension<Client>,
    SignedIn(account): SignedIn,
    cookie: SessionCookie,
    Body(form): Body<Confirmation>,
) -> Result<(StatusCode, SetCookie), Problem> {
    let confirmed = guess::confirm(&app, client, account, &form.password).await?;
    confirmed.lock(&app).await?.delete().await?;
    Ok((StatusCode::NO_CONTENT, cookie.clear()))
}

impl From<NameError> for Problem {
    fn from(error: NameError) -> Self {
        let code = match error {
            NameError::TooShort => Code::NameTooShort,
            NameError::TooLong => Code::NameTooLong,
            NameError::Character(_) => Code::NameCharacters,
        };
        Self::new(code, error.to_string())
    }
}
