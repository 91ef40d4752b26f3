//! The one place where the services' errors become HTTP.

use std::time::Duration;

use super::problem::{Code, Problem};
use crate::domain::claim::ClaimError;
use crate::domain::name::NameError;
use crate::domain::password::PasswordError;
use crate::services::ServiceError;

const BUSY_RETRY: Duration = Duration::from_secs(5);
const DATABASE_RETRY: Duration = Duration::from_secs(2);

impl From<ServiceError> for Problem {
    fn from(error: ServiceError) -> Self {
        use ServiceError::*;
        let problem = |code| Self::new(code, error.to_string());
        match &error {
            Name(NameError::TooShort) => problem(Code::NameTooShort),
            Name(NameError::TooLong) => problem(Code::NameTooLong),
            Name(NameError::Character(_)) => problem(Code::NameCharacters),
            NameTaken(_) => problem(Code::NameTaken),
            Password(PasswordError::TooShort) => problem(Code::PasswordTooShort),
            Password(PasswordError::TooLong) => problem(Code::PasswordTooLong),
            NotSignedIn => problem(Code::NotSignedIn),
            WrongCredentials => problem(Code::WrongCredentials),
            WrongPassword => problem(Code::WrongPassword),
            WrongRecoveryCode => problem(Code::WrongRecoveryCode),
            NoSuchPlayer => problem(Code::NoSuchPlayer),

            Claim(ClaimError::UnknownVersion(_)) => problem(Code::UnknownVersion),
            Claim(ClaimError::IllegalMove { number, .. }) => {
                problem(Code::IllegalMove).at_move(*number)
            }
            Claim(ClaimError::Unfinished) => problem(Code::Unfinished),
            Claim(ClaimError::NotAWin { .. }) => problem(Code::NotAWin),
            Claim(ClaimError::WrongComputerMove { number, .. }) => {
                problem(Code::WrongComputerMove).at_move(*number)
            }
            SeedSpent => problem(Code::SeedSpent),
            WeeklyCap { wait, .. } => problem(Code::WeeklyCap).retry_after(*wait),

            NoTables => problem(Code::NoTables),
            InvalidPosition(_) => problem(Code::InvalidPosition),

            RateLimited { wait } => problem(Code::RateLimited).retry_after(*wait),
            Busy => problem(Code::Busy).retry_after(BUSY_RETRY),
            Unhealthy(_) => problem(Code::Unavailable).retry_after(DATABASE_RETRY),
            Store(cause) if cause.is_transient() => {
                tracing::warn!(%cause, "the database is unavailable");
                Self::new(
                    Code::Unavailable,
                    "The server cannot use its database just now.",
                )
                .retry_after(DATABASE_RETRY)
            }
            Store(_) | Internal(_) => Self::internal(&error),
        }
    }
}
