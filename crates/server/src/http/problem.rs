//! Refusals, as RFC 9457 problem documents.

use std::fmt::Display;
use std::time::Duration;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

pub const CONTENT_TYPE: &str = "application/problem+json";

/// The cause of a refusal, for programs. Later releases may add codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = ProblemCode)]
pub enum Code {
    MalformedRequest,
    InvalidField,
    NotFound,
    MethodNotAllowed,
    RequestTooSlow,
    RequestTooLarge,
    NotJson,
    CrossSite,

    NotSignedIn,
    WrongCredentials,
    WrongPassword,
    #[expect(
        clippy::enum_variant_names,
        reason = "a recovery code is another kind of code"
    )]
    WrongRecoveryCode,
    NameTooShort,
    NameTooLong,
    NameCharacters,
    NameTaken,
    PasswordTooShort,
    PasswordTooLong,
    NoSuchPlayer,

    NoPasskeysHere,
    StaleChallenge,
    WrongPasskey,
    NoSuchPasskey,
    TooManyPasskeys,
    LastWayIn,
    NoSuchLink,

    WrongAccount,
    UnknownVersion,
    IllegalMove,
    Unfinished,
    NotAWin,
    WrongComputerMove,
    SeedSpent,
    WeeklyCap,

    AlreadySignedIn,
    NoSuchGame,
    NotAPlayer,
    NotInvited,
    Blocked,
    AccountNeeded,
    SeatsTaken,
    NotStarted,
    GameOver,
    OutOfTurn,
    WrongPly,
    NotAllowed,
    UnknownRules,
    UnsuitableRules,
    TooManyGames,
    TooManyBlocks,
    TooManySockets,

    NoSuchTournament,
    NoSuchBoard,
    NotTheOrganiser,
    EntriesClosed,
    TournamentFull,
    TournamentOver,
    ResultMissing,
    TooFewPlayers,
    WrongRound,
    TooManyTournaments,
    DeviceInUse,

    InvalidPosition,
    NoTables,

    RateLimited,
    Busy,
    Unavailable,
    Internal,
}

impl Code {
    pub fn status(self) -> StatusCode {
        use Code::*;
        match self {
            MalformedRequest => StatusCode::BAD_REQUEST,
            NotSignedIn | WrongCredentials | WrongRecoveryCode => StatusCode::UNAUTHORIZED,
            CrossSite | WrongPassword | WrongAccount | NotAPlayer | NotInvited | Blocked
            | AccountNeeded | NotTheOrganiser | StaleChallenge | WrongPasskey => {
                StatusCode::FORBIDDEN
            }
            NotFound | NoSuchPlayer | NoSuchGame | NoSuchTournament | NoSuchBoard | NoTables
            | NoSuchPasskey | NoSuchLink => StatusCode::NOT_FOUND,
            MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            RequestTooSlow => StatusCode::REQUEST_TIMEOUT,
            NameTaken | SeedSpent | AlreadySignedIn | SeatsTaken | NotStarted | GameOver
            | OutOfTurn | WrongPly | NotAllowed | TooManyGames | TooManyBlocks | EntriesClosed
            | TournamentFull | TournamentOver | ResultMissing | TooFewPlayers | WrongRound
            | TooManyTournaments | DeviceInUse | NoPasskeysHere | TooManyPasskeys | LastWayIn => {
                StatusCode::CONFLICT
            }
            RequestTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            NotJson => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            InvalidField | NameTooShort | NameTooLong | NameCharacters | PasswordTooShort
            | PasswordTooLong | UnknownVersion | IllegalMove | Unfinished | NotAWin
            | WrongComputerMove | InvalidPosition | UnknownRules | UnsuitableRules => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            WeeklyCap | RateLimited | TooManySockets => StatusCode::TOO_MANY_REQUESTS,
            Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Busy | Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

/// Why a request was refused (RFC 9457).
#[derive(Debug, Serialize, ToSchema)]
pub struct Problem {
    /// Always `about:blank`: `code` tells the problems apart.
    r#type: &'static str,
    /// The name of the HTTP status.
    title: &'static str,
    status: u16,
    pub code: Code,
    /// The cause, in English.
    pub detail: String,
    /// The move at fault, counting both sides' moves from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    move_number: Option<usize>,
    /// Seconds to wait before sending the request again, as in the `Retry-After` header.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    retry_after: Option<u64>,
}

impl Problem {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        let status = code.status();
        Self {
            r#type: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            code,
            detail: detail.into(),
            move_number: None,
            retry_after: None,
        }
    }

    /// A fault of the server's own. The cause goes to the log and never to the client.
    pub fn internal(cause: impl Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Self::new(Code::Internal, "The server failed; its log has the cause.")
    }

    pub fn at_move(mut self, number: usize) -> Self {
        self.move_number = Some(number);
        self
    }

    pub fn retry_after(mut self, wait: Duration) -> Self {
        let seconds = wait.as_secs() + u64::from(wait.subsec_nanos() > 0);
        self.retry_after = Some(seconds.max(1));
        self
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let mut response = (self.code.status(), Json(&self)).into_response();
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(CONTENT_TYPE));
        if let Some(seconds) = self.retry_after {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        // For the request's line in the log.
        response.extensions_mut().insert(self.code);
        response
    }
}
