//! Checking a password or a recovery code, no faster than guessing can be allowed.

use std::time::Duration;

use super::auth::not_signed_in;
use crate::app::App;
use crate::http::client::Client;
use crate::http::problem::{Code, Problem};
use crate::name::NameKey;
use crate::secrets::{Password, RecoveryCode};
use crate::store::accounts::{Account, Locked};
use crate::store::throttles::{Limit, Throttle};

/// Generous, since a whole school may share an address.
const BY_ADDRESS: Limit = Limit {
    name: "guesses from",
    burst: 40,
    interval: Duration::from_secs(15),
};
const SIGN_IN: Limit = Limit {
    name: "sign-in to",
    burst: 10,
    interval: Duration::from_secs(60),
};
/// These two are counted apart, so that a stranger's guesses at signing in stop neither.
const RECOVERY: Limit = Limit {
    name: "recovery of",
    ..SIGN_IN
};
const CONFIRMATION: Limit = Limit {
    name: "confirmation by",
    ..SIGN_IN
};

/// The account, if this is its name and password.
pub async fn password(
    app: &App,
    client: Client,
    name: &str,
    typed: &str,
) -> Result<Option<Account>, Problem> {
    let key = NameKey::new(name);
    throttled(app, client, SIGN_IN.on(key.as_str()), async {
        let Some(account) = app.database.account_named(&key).await? else {
            // A name that nobody has takes as long as a wrong password.
            return hash(app, Password::attempt(typed)).await.map(|_| None);
        };
        Ok(matches(app, &account, typed).await?.then_some(account))
    })
    .await
}

/// The account, if this is its name and one of its unspent codes.
pub async fn recovery_code(
    app: &App,
    client: Client,
    name: &str,
    code: &RecoveryCode,
) -> Result<Option<Account>, Problem> {
    let key = NameKey::new(name);
    throttled(app, client, RECOVERY.on(key.as_str()), async {
        let Some(account) = app.database.account_named(&key).await? else {
            return Ok(None);
        };
        let codes = app.database.recovery_codes(account.id).await?;
        Ok(codes.contains(&code.hash().to_vec()).then_some(account))
    })
    .await
}

/// An account whose owner has just given its password again.
pub struct Confirmed(Account);

impl Confirmed {
    pub async fn lock(&self, app: &App) -> Result<Locked, Problem> {
        app.database
            .lock_unchanged(&self.0)
            .await?
            .ok_or_else(not_signed_in)
    }
}

/// A cookie alone, perhaps on a borrowed device, must not be enough to take over an account.
pub async fn confirm(
    app: &App,
    client: Client,
    account: Account,
    typed: &str,
) -> Result<Confirmed, Problem> {
    throttled(app, client, CONFIRMATION.on(account.id), async {
        Ok(matches(app, &account, typed)
            .await?
            .then_some(Confirmed(account)))
    })
    .await?
    .ok_or_else(|| Problem::new(Code::WrongPassword, "The password is wrong."))
}

pub async fn hash(app: &App, password: Password) -> Result<String, Problem> {
    app.hashes
        .run(move || password.hash())
        .await?
        .map_err(Problem::internal)
}

async fn matches(app: &App, account: &Account, typed: &str) -> Result<bool, Problem> {
    let (password, hash) = (Password::attempt(typed), account.password_hash.clone());
    app.hashes.run(move || password.matches(&hash)).await
}

/// Counts the guess before it is checked, so that many at once gain nothing, and takes it back
/// unless it was wrong.
async fn throttled<T>(
    app: &App,
    client: Client,
    by_account: Throttle,
    check: impl Future<Output = Result<Option<T>, Problem>>,
) -> Result<Option<T>, Problem> {
    // Few are counted at a time, or a crowd of right passwords would use up the limit.
    let _turn = app.guesses.turn().await?;
    let throttles = [BY_ADDRESS.on(client.network()), by_account];
    app.throttle(&throttles).await?;
    let verdict = check.await;
    if !matches!(verdict, Ok(None)) {
        app.database.forgive(&throttles).await?;
    }
    verdict
}
