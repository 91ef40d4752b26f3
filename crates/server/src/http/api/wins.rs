//! Claiming a win.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use merels_engine::RankedLevel;
use merels_rules::{Game, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{rules, schemas};
use crate::domain::claim::Claim;
use crate::http::Shared;
use crate::http::auth::SignedIn;
use crate::http::extract::Body;
use crate::http::problem::{Code, Problem};
use crate::services::wins::Credit;

/// A game against the computer, from the start position, that the person won.
#[derive(Deserialize, ToSchema)]
pub struct WinClaim {
    #[schema(value_type = schemas::Level)]
    level: RankedLevel,
    /// The version of the level that played.
    #[schema(minimum = 1)]
    version: u32,
    #[schema(value_type = schemas::Side)]
    side: Side,
    #[schema(pattern = "^[0-9a-fA-F]{16}$")]
    seed: String,
    /// Both sides' moves, each a whole turn, such as `d2`, `d2-d3` or `d2-d3xa1`.
    #[schema(max_items = 538)]
    moves: Vec<String>,
    /// The `id` of the account that the win is meant for. If another is signed in, as after a
    /// sign-in in another tab, the win is refused and stays unspent.
    account: Option<String>,
    /// Any but `standard` are refused.
    rules: Option<String>,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum WinOutcome {
    /// It has scored now.
    Credited,
    /// This very win scored for this account before.
    AlreadyCredited,
    /// No points: another game with this seed has scored for this account.
    SameSeed,
    /// No points: these moves, or a mirror image of them, have scored for this account.
    SameGame,
}

/// A win that need not be sent again.
#[derive(Serialize, ToSchema)]
pub struct WinReceipt {
    outcome: WinOutcome,
    /// What the account has for this win: 0 after `same-seed` and `same-game`.
    points: i64,
}

/// Claim a win
///
/// The server plays the computer's moves again, and credits the win if all of them match.
/// Sending a win again is harmless. After 401, 403, 429 or a 5xx, keep it and send it later; so
/// too after `unknown-version`, which an upgrade of the server cures.
#[utoipa::path(post, path = "/api/v1/wins", tag = "wins", request_body = WinClaim, security(("session" = [])), responses(
    (status = 201, description = "`credited`", body = WinReceipt),
    (status = 200, description = "This account has it already: `already-credited`, or with no \
        points `same-seed` or `same-game`", body = WinReceipt),
    (status = 403, description = "`wrong-account`"),
    (status = 409, description = "`seed-spent`"),
    (status = 422, description = "`unknown-version`, `illegal-move`, `unfinished`, `not-a-win`, \
        `wrong-computer-move`, `unknown-rules`, `unsuitable-rules`"),
    (status = 429, description = "`weekly-cap` (for this level, until Monday), `rate-limited`"),
))]
pub async fn claim_win(
    State(app): Shared,
    signed_in: SignedIn,
    Body(form): Body<WinClaim>,
) -> Result<(StatusCode, Json<WinReceipt>), Problem> {
    let account = match &form.account {
        Some(meant) => signed_in.if_meant(meant)?,
        None => signed_in.0,
    };
    let claim = form.parse()?;
    let (level, points) = (claim.level, claim.points());
    let (status, outcome, points) = match app.services.claim_win(account.id, claim).await? {
        Credit::New => {
            app.metrics.count_win(level);
            (StatusCode::CREATED, WinOutcome::Credited, points)
        }
        Credit::Already => (StatusCode::OK, WinOutcome::AlreadyCredited, points),
        Credit::SameSeed => (StatusCode::OK, WinOutcome::SameSeed, 0),
        Credit::SameGame => (StatusCode::OK, WinOutcome::SameGame, 0),
    };
    Ok((status, Json(WinReceipt { outcome, points })))
}

impl WinClaim {
    fn parse(self) -> Result<Claim, Problem> {
        rules::ensure_standard(self.rules.as_deref(), "Only the standard game earns points")?;
        let invalid = |detail| Problem::new(Code::InvalidField, detail);
        if self.moves.len() > Game::MAX_MOVES {
            return Err(invalid(format!(
                "No game has more than {} moves.",
                Game::MAX_MOVES
            )));
        }
        let seed = self
            .seed
            .parse()
            .map_err(|_| invalid("A seed is 16 hexadecimal digits.".into()))?;
        let moves = (1..).zip(&self.moves).map(|(number, text)| {
            text.parse().map_err(|reason| {
                invalid(format!("Move {number} cannot be read: {reason}.")).at_move(number)
            })
        });
        Ok(Claim {
            level: self.level,
            version: self.version,
            side: self.side,
            seed,
            moves: moves.collect::<Result<_, _>>()?,
        })
    }
}
