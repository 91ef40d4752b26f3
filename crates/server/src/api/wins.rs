//! Claiming a win.

use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use merels_rules::Game;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::auth::{SignedIn, not_signed_in};
use crate::app::{App, Shared};
use crate::claim::{Claim, Level, Side};
use crate::http::extract::Body;
use crate::http::problem::{Code, Problem};
use crate::store::accounts::AccountId;
use crate::store::throttles::Limit;
use crate::store::wins::Obstacle;

/// A whole week's wins at the usual cap go up at once. A longer outbox only has to wait.
const CHECKS: Limit = Limit {
    name: "checks for",
    burst: 300,
    interval: Duration::from_secs(5),
};

/// A game against the computer, from the start position, that the person won.
#[derive(Deserialize, ToSchema)]
pub struct WinClaim {
    level: Level,
    /// The version of the level that played.
    #[schema(minimum = 1)]
    version: u32,
    side: Side,
    #[schema(pattern = "^[0-9a-fA-F]{16}$")]
    seed: String,
    /// Both sides' moves, each a whole turn, such as `d2`, `d2-d3` or `d2-d3xa1`.
    #[schema(max_items = 538)]
    moves: Vec<String>,
    /// The `id` of the account that the win is meant for. If another is signed in, as after a
    /// sign-in in another tab, the win is refused and stays unspent.
    account: Option<String>,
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
#[utoipa::path(post, path = "/api/v1/wins", request_body = WinClaim, security(("session" = [])), responses(
    (status = 201, description = "`credited`", body = WinReceipt),
    (status = 200, description = "This account has it already: `already-credited`, or with no \
        points `same-seed` or `same-game`", body = WinReceipt),
    (status = 403, description = "`wrong-account`"),
    (status = 409, description = "`seed-spent`"),
    (status = 422, description = "`unknown-version`, `illegal-move`, `unfinished`, `not-a-win`, \
        `wrong-computer-move`"),
    (status = 429, description = "`weekly-cap` (for this level, until Monday), `rate-limited`"),
))]
pub async fn claim_win(
    State(app): Shared,
    SignedIn(account): SignedIn,
    Body(form): Body<WinClaim>,
) -> Result<(StatusCode, Json<WinReceipt>), Problem> {
    if form
        .account
        .as_ref()
        .is_some_and(|meant| *meant != account.id.to_string())
    {
        let detail = "The win is meant for another account than the one that is signed in.";
        return Err(Problem::new(Code::WrongAccount, detail));
    }
    let claim = form.parse()?;
    let level = claim.level;
    let receipt = |status, outcome, points| Ok((status, Json(WinReceipt { outcome, points })));
    match check_and_credit(&app, account.id, claim).await? {
        Ok(()) => {
            app.metrics.count_win(level);
            receipt(StatusCode::CREATED, WinOutcome::Credited, level.points())
        }
        Err(Obstacle::AlreadyCredited) => {
            receipt(StatusCode::OK, WinOutcome::AlreadyCredited, level.points())
        }
        Err(Obstacle::SameSeed) => receipt(StatusCode::OK, WinOutcome::SameSeed, 0),
        Err(Obstacle::SameGame) => receipt(StatusCode::OK, WinOutcome::SameGame, 0),
        Err(Obstacle::SeedSpent) => Err(Problem::new(
            Code::SeedSpent,
            "This seed has scored for another account.",
        )),
        Err(Obstacle::WeeklyCap) => Err(weekly_cap(&app, level)),
    }
}

async fn check_and_credit(
    app: &App,
    id: AccountId,
    claim: Claim,
) -> Result<Result<(), Obstacle>, Problem> {
    let cap = app.config.weekly_cap;
    let first_look = app.database.obstacle(id, &claim, app.now(), cap).await?;
    let game = claim.replay();
    // These two need no search. A false claim that meets any other should hear that it is false.
    if let (Some(obstacle @ (Obstacle::AlreadyCredited | Obstacle::WeeklyCap)), Ok(_)) =
        (first_look, &game)
    {
        return Ok(Err(obstacle));
    }
    let throttles = [CHECKS.on(id)];
    app.throttle(&throttles).await?;
    let game = game?;
    let win = match app.checks.run(move || game.verify()).await {
        Ok(verdict) => verdict?,
        Err(busy) => {
            app.database.forgive(&throttles).await?;
            return Err(busy);
        }
    };
    let locked = app.database.lock(id).await?.ok_or_else(not_signed_in)?;
    Ok(locked.credit(&win, app.now(), cap).await?)
}

fn weekly_cap(app: &App, level: Level) -> Problem {
    let (cap, level, now) = (app.config.weekly_cap, level.name(), app.now());
    let detail =
        format!("This week's {cap} wins at {level} are credited. Send this one from Monday, UTC.");
    Problem::new(Code::WeeklyCap, detail).retry_after(now.until(now.next_monday()))
}

impl WinClaim {
    fn parse(self) -> Result<Claim, Problem> {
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
