//! Making and deleting an account.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum_extra::extract::CookieJar;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::confirmation::Confirmation;
use super::me::Me;
use super::passwords::RecoveryCodes;
use crate::http::Shared;
use crate::http::auth::{SignedIn, Site};
use crate::http::client::Client;
use crate::http::extract::Body;
use crate::http::problem::Problem;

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
#[utoipa::path(post, path = "/api/v1/accounts", tag = "accounts", request_body = SignUp, responses(
    (status = 201, description = "Signed in", body = NewAccount),
    (status = 409, description = "`name-taken`, in any letter case or in letters that look the same"),
    (status = 422, description = "`name-too-short`, `name-too-long`, `name-characters`, \
        `password-too-short`, `password-too-long`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn sign_up(
    State(app): Shared,
    client: Client,
    Body(form): Body<SignUp>,
) -> Result<(StatusCode, CookieJar, Json<NewAccount>), Problem> {
    let signed_up = app
        .services
        .sign_up(client.caller, &form.name, &form.password);
    let (token, summary, codes) = signed_up.await?;
    let account = NewAccount {
        me: summary.into(),
        codes: codes.into(),
    };
    Ok((
        StatusCode::CREATED,
        client.set_session(token),
        Json(account),
    ))
}

/// Delete the account for good
///
/// Its name becomes free. The seeds of its wins stay spent. It resigns its games, which its
/// opponents keep without its name.
#[utoipa::path(delete, path = "/api/v1/me", tag = "accounts", request_body = Confirmation, security(("session" = [])), responses(
    (status = 204, description = "Deleted"),
    (status = 403, description = "`wrong-password`, `stale-challenge`, `wrong-passkey`"),
    (status = 409, description = "`no-passkeys-here`"),
    (status = 429, description = "`rate-limited`"),
))]
pub async fn delete_account(
    State(app): Shared,
    client: Client,
    site: Site,
    SignedIn(account): SignedIn,
    Body(form): Body<Confirmation>,
) -> Result<(StatusCode, CookieJar), Problem> {
    let proof = form.proof(&site)?;
    (app.services.delete_account(client.caller, &account, &proof)).await?;
    Ok((StatusCode::NO_CONTENT, client.clear_session()))
}
