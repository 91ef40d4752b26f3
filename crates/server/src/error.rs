//! What can go wrong outside a request.

use std::fmt::Display;

/// Why a database could not be opened or changed, or a setting could not be read.
///
/// The message names the cause, and is meant for the person who runs the server.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
}

impl Error {
    pub(crate) fn new(message: impl Display) -> Self {
        Self {
            message: message.to_string(),
        }
    }
}

/// Keeps other crates' error types out of this crate's public interface.
pub trait Context<T> {
    fn context(self, attempt: impl Display) -> Result<T, Error>;
}

impl<T, E: Display> Context<T> for Result<T, E> {
    fn context(self, attempt: impl Display) -> Result<T, Error> {
        self.map_err(|cause| Error::new(format_args!("{attempt}: {cause}")))
    }
}
