//! What the host can choose.

use std::num::NonZeroU32;
use std::str::FromStr;
use std::sync::Arc;

use merels_tablebase::Tablebase;
use url::Url;

use crate::error::{Context, Error};

/// The settings of a server. Begin with [`Config::default`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The most wins at one level that an account is credited in a week.
    pub weekly_cap: NonZeroU32,
    /// Whether to believe `X-Forwarded-For` and `X-Forwarded-Proto`. Right only if every
    /// request comes through a proxy that sets them.
    pub trust_proxy: bool,
    /// Where players reach the server, if that is through a proxy.
    pub public_url: Option<PublicUrl>,
    /// The tables that `GET /api/v1/tablebase` answers from.
    pub tables: Option<Arc<Tablebase>>,
    /// Whether `GET /metrics` is answered.
    pub metrics: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            weekly_cap: const { NonZeroU32::new(100).unwrap() },
            trust_proxy: false,
            public_url: None,
            tables: None,
            metrics: true,
        }
    }
}

/// The address that players see, such as `https://merels.example`.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    origin: String,
}

impl PublicUrl {
    pub(crate) fn origin(&self) -> &str {
        &self.origin
    }

    pub(crate) fn is_https(&self) -> bool {
        self.origin.starts_with("https:")
    }
}

impl FromStr for PublicUrl {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        const EXPECTED: &str = "expected an address such as https://merels.example";
        let url = Url::parse(text).context(EXPECTED)?;
        if !matches!(url.scheme(), "http" | "https") {
            return Err(Error::new(EXPECTED));
        }
        let origin = url.origin().ascii_serialization();
        Ok(Self { origin })
    }
}
