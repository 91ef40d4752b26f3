//! Where a database is.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use sqlx::ConnectOptions;
use sqlx::any::AnyConnectOptions;

use super::backend::Backend;
use super::postgres_url::PostgresUrl;
use crate::error::{Context, Error};

/// `sqlite:PATH` or `postgres://…`. It prints without its password.
#[derive(Clone, PartialEq, Eq)]
pub struct DatabaseUrl(Location);

#[derive(Clone, PartialEq, Eq)]
enum Location {
    Sqlite(PathBuf),
    Postgres(PostgresUrl),
}

impl DatabaseUrl {
    /// An SQLite file.
    pub fn sqlite(path: impl Into<PathBuf>) -> Self {
        Self(Location::Sqlite(path.into()))
    }

    pub(super) fn backend(&self) -> Backend {
        match self.0 {
            Location::Sqlite(_) => Backend::Sqlite,
            Location::Postgres(_) => Backend::Postgres,
        }
    }

    pub(super) fn sqlite_path(&self) -> Option<&Path> {
        match &self.0 {
            Location::Sqlite(path) => Some(path),
            Location::Postgres(_) => None,
        }
    }

    pub(super) fn postgres(&self) -> Option<&PostgresUrl> {
        match &self.0 {
            Location::Sqlite(_) => None,
            Location::Postgres(url) => Some(url),
        }
    }

    pub(super) fn options(&self) -> Result<AnyConnectOptions, Error> {
        self.options_with("")
    }

    /// `sqlite_query` begins with its question mark.
    pub(super) fn options_with(&self, sqlite_query: &str) -> Result<AnyConnectOptions, Error> {
        let options = match &self.0 {
            Location::Postgres(url) => AnyConnectOptions::from_url(&url.0),
            Location::Sqlite(path) => {
                // Whole and escaped, no path can be taken for options or for a special name.
                let path = std::path::absolute(path).context(self)?;
                let bytes = path.as_os_str().as_encoded_bytes();
                let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
                format!("sqlite:{escaped}{sqlite_query}").parse()
            }
        };
        Ok(options.context(self)?.disable_statement_logging())
    }
}

impl FromStr for DatabaseUrl {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().split_once(':') {
            Some(("sqlite", path)) => sqlite_path(path).map(Self::sqlite),
            Some(("postgres" | "postgresql", _)) => PostgresUrl::parse(text.trim())
                .map(Location::Postgres)
                .map(Self),
            // The text is not repeated, as it may hold a password.
            _ => Err(Error::new(
                "a database's URL is sqlite:PATH or postgres://…",
            )),
        }
    }
}

/// Also reads the spellings that other programs have taught people.
fn sqlite_path(text: &str) -> Result<PathBuf, Error> {
    let text = text.strip_prefix("//").unwrap_or(text);
    let text = text.strip_suffix("?mode=rwc").unwrap_or(text);
    if matches!(text, "" | ":memory:") {
        return Err(Error::new(
            "an SQLite database needs a file, as in sqlite:merels.sqlite",
        ));
    }
    // A shell does not expand a tilde in the middle of a word.
    Ok(match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    })
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Location::Sqlite(path) => write!(f, "sqlite:{}", path.display()),
            Location::Postgres(url) => url.fmt(f),
        }
    }
}

impl fmt::Debug for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str) -> String {
        text.parse::<DatabaseUrl>()
            .map_or_else(|error| error.to_string(), |url| url.to_string())
    }

    #[test]
    fn sqlite_paths_are_read_as_people_type_them() {
        assert_eq!(shown("sqlite:a b.db"), "sqlite:a b.db");
        assert_eq!(shown("sqlite:///var/m.db?mode=rwc\n"), "sqlite:/var/m.db");
        assert!(shown("sqlite::memory:").contains("needs a file"));
        assert!(shown("merels.db").contains("sqlite:PATH"));
    }

    #[test]
    fn a_password_is_never_shown() {
        assert_eq!(
            shown("postgres://ann:secret@db:5433/m?password=secret"),
            "postgres://db:5433/m"
        );
        assert!(!shown("mysql://ann:secret@db/m").contains("secret"));
        assert!(!shown("postgres://ann:secret@db:port/m").contains("secret"));
    }
}
