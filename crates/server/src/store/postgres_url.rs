//! A PostgreSQL URL, read as libpq reads it where sqlx would fail or say nothing.

use std::fmt;
use std::fs::File;

use url::{ParseError, Position, Url};

use crate::error::{Context, Error};

const SSL_MODE: [&str; 2] = ["sslmode", "ssl-mode"];
const OLD_SPELLINGS: [&str; 2] = ["ssl", "requiressl"];
const ROOT_CERTIFICATE: [&str; 3] = ["sslrootcert", "ssl-root-cert", "ssl-ca"];
const CLIENT_FILES: [&str; 4] = ["sslcert", "ssl-cert", "sslkey", "ssl-key"];
/// The rest of what sqlx reads, but for `options[NAME]`.
const OTHER_PARAMETERS: [&str; 9] = [
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "statement-cache-capacity",
    "user",
];
/// libpq has these, so they are no slips, but sqlx does not.
const UNSUPPORTED_TLS: [&str; 10] = [
    "ssl_max_protocol_version",
    "ssl_min_protocol_version",
    "sslcertmode",
    "sslcompression",
    "sslcrl",
    "sslcrldir",
    "sslkeylogfile",
    "sslnegotiation",
    "sslpassword",
    "sslsni",
];

#[derive(Clone, PartialEq, Eq)]
pub struct PostgresUrl(pub Url);

impl PostgresUrl {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let url = match Url::parse(text) {
            Err(ParseError::EmptyHost) => Url::parse(&with_localhost(text)),
            parsed => parsed,
        };
        let mut url = Self(url.context("the PostgreSQL URL is malformed")?);
        url.read_old_spellings();
        url.refuse_mistyped_tls()?;
        if url.value(&ROOT_CERTIFICATE).as_deref() == Some("system") {
            url.use_system_roots()?;
        }
        Ok(url)
    }

    /// libpq still takes `ssl=true` and `requiressl=1` for `sslmode=require`. Any `sslmode` prevails.
    fn read_old_spellings(&mut self) {
        let requires = |name: &str, value| self.value(&[name]).as_deref() == Some(value);
        let has_mode = self.value(&SSL_MODE).is_some()
            || self.value(&ROOT_CERTIFICATE).as_deref() == Some("system")
            || std::env::var_os("PGSSLMODE").is_some();
        if !has_mode && (requires("ssl", "true") || requires("requiressl", "1")) {
            self.remove(&OLD_SPELLINGS);
            self.0.query_pairs_mut().append_pair("sslmode", "require");
        }
    }

    fn remove(&mut self, names: &[&str]) {
        let mut kept: Vec<_> = self.0.query_pairs().into_owned().collect();
        kept.retain(|(name, _)| !names.contains(&name.as_str()));
        self.0.query_pairs_mut().clear().extend_pairs(kept);
    }

    /// Passed over, such a parameter would leave the connection unverified.
    fn refuse_mistyped_tls(&self) -> Result<(), Error> {
        let is_for_tls = |name: &str, value: &str| {
            let name = name.to_lowercase();
            let is_near = |known| strsim::damerau_levenshtein(&name, known) <= 2;
            name.contains("ssl")
                || name.contains("tls")
                || value.starts_with("verify-")
                || ["sslmode", "sslrootcert"].into_iter().any(is_near)
        };
        let mistyped = self.0.query_pairs().find(|(name, value)| {
            let is_known = UNSUPPORTED_TLS.contains(&&**name) || OLD_SPELLINGS.contains(&&**name);
            !is_supported(name) && !is_known && is_for_tls(name, value)
        });
        mistyped.map_or(Ok(()), |(name, _)| {
            Err(Error::new(format_args!(
                "a PostgreSQL URL has no parameter {name:?}: TLS is set with sslmode, \
                 sslrootcert, sslcert and sslkey"
            )))
        })
    }

    /// sqlx trusts the system's roots anyway, and would take the word for a file's name.
    fn use_system_roots(&mut self) -> Result<(), Error> {
        // Anyone can get a certificate from those roots, so the host's name must be checked.
        if self
            .value(&SSL_MODE)
            .is_some_and(|mode| mode != "verify-full")
        {
            return Err(Error::new("sslrootcert=system needs sslmode=verify-full"));
        }
        self.remove(&ROOT_CERTIFICATE);
        self.0
            .query_pairs_mut()
            .append_pair("sslmode", "verify-full");
        Ok(())
    }

    /// Names only: a value may be a secret.
    pub fn warn_of_ignored_parameters(&self) {
        for (name, _) in self.0.query_pairs().filter(|(name, _)| !is_supported(name)) {
            tracing::warn!("the database's URL has the parameter {name:?}, which is ignored");
        }
        let mode = self
            .value(&SSL_MODE)
            .or_else(|| std::env::var("PGSSLMODE").ok());
        let verifies = mode.is_some_and(|mode| mode.to_lowercase().starts_with("verify-"));
        if self.value(&ROOT_CERTIFICATE).is_some() && !verifies {
            tracing::warn!("sslrootcert is ignored without sslmode=verify-full or verify-ca");
        }
    }

    /// sqlx would not say which file it cannot read.
    pub fn check_files(&self) -> Result<(), Error> {
        for (name, value) in self.0.query_pairs() {
            let names_file = ROOT_CERTIFICATE.contains(&&*name) || CLIENT_FILES.contains(&&*name);
            if names_file && !value.contains("-----BEGIN") {
                File::open(&*value).context(format_args!("cannot read the file in {name}"))?;
            }
        }
        Ok(())
    }

    /// Of several, the last counts.
    fn value(&self, names: &[&str]) -> Option<String> {
        let given = self
            .0
            .query_pairs()
            .filter(|(name, _)| names.contains(&&**name));
        given.last().map(|(_, value)| value.into_owned())
    }
}

fn is_supported(name: &str) -> bool {
    let lists = [
        &SSL_MODE[..],
        &ROOT_CERTIFICATE,
        &CLIENT_FILES,
        &OTHER_PARAMETERS,
    ];
    lists.iter().any(|list| list.contains(&name))
        || (name.starts_with("options[") && name.ends_with(']'))
}

/// libpq lets a user or a port stand with no host, as in `postgres://ann@/db?host=/run/postgresql`.
fn with_localhost(text: &str) -> String {
    let start = text.find("//").map_or(0, |slashes| slashes + 2);
    let authority = text[start..].split(['/', '?']).next().unwrap_or_default();
    let (before, after) = text.split_at(start + authority.rfind('@').map_or(0, |at| at + 1));
    format!("{before}localhost{after}")
}

/// Without the user and the password.
impl fmt::Display for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "postgres://{}",
            &self.0[Position::BeforeHost..Position::AfterPath]
        )?;
        self.value(&["host"])
            .map_or(Ok(()), |host| write!(f, "?host={host}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(rest: &str) -> Result<String, String> {
        let url = PostgresUrl::parse(&format!("postgres://{rest}"));
        url.map(|url| url.0.into())
            .map_err(|error| error.to_string())
    }

    #[test]
    fn a_mistyped_parameter_for_tls_is_refused_and_others_pass() {
        for query in [
            "ssl_mode=require",
            "SSLMODE=require",
            "slmode=require",
            "mode=verify-full",
            "tls=1",
        ] {
            let name = query.split('=').next().unwrap();
            assert!(read(&format!("db/m?{query}")).unwrap_err().contains(name));
        }
        for query in [
            "ssl-mode=require",
            "sslsni=1",
            "connect_timeout=5",
            "options[ssl]=on",
        ] {
            assert!(read(&format!("db/m?{query}")).is_ok(), "{query}");
        }
    }

    #[test]
    fn libpq_s_old_spellings_require_tls_and_weaken_no_mode() {
        for (given, read_as) in [
            ("ssl=true", "sslmode=require"),
            ("requiressl=1&port=1", "port=1&sslmode=require"),
            (
                "sslmode=verify-full&ssl=true",
                "sslmode=verify-full&ssl=true",
            ),
            ("ssl=false", "ssl=false"),
        ] {
            assert_eq!(
                read(&format!("db/m?{given}")),
                Ok(format!("postgres://db/m?{read_as}"))
            );
        }
    }

    #[test]
    fn the_system_s_roots_imply_full_verification() {
        assert_eq!(
            read("db/m?sslrootcert=system&port=1").unwrap(),
            "postgres://db/m?port=1&sslmode=verify-full"
        );
        let weaker = read("db/m?sslrootcert=system&sslmode=require");
        assert!(weaker.unwrap_err().contains("verify-full"));
    }

    #[test]
    fn the_host_may_be_left_out() {
        for (given, read_as) in [
            (
                "ann:secret@/m?host=/run/a@b",
                "ann:secret@localhost/m?host=/run/a@b",
            ),
            (":5433/m?host=/run", "localhost:5433/m?host=/run"),
        ] {
            assert_eq!(read(given), Ok(format!("postgres://{read_as}")));
        }
    }
}
