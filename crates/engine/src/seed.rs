//! What makes one game differ from the next.

use std::fmt;
use std::str::FromStr;

/// The source of all chance in one game. As text it is 16 hexadecimal digits.
///
/// ```
/// use merels_engine::Seed;
///
/// assert_eq!("00000000000000FF".parse(), Ok(Seed::new(255)));
/// assert_eq!(Seed::new(255).to_string(), "00000000000000ff");
/// assert!("ff".parse::<Seed>().is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seed(u64);

impl Seed {
    /// The seed with these bits.
    pub const fn new(bits: u64) -> Seed {
        Seed(bits)
    }

    /// The seed's bits.
    pub const fn bits(self) -> u64 {
        self.0
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Text that is not a [`Seed`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed is exactly 16 hexadecimal digits")]
#[non_exhaustive]
pub struct ParseSeedError;

impl FromStr for Seed {
    type Err = ParseSeedError;

    fn from_str(text: &str) -> Result<Seed, ParseSeedError> {
        let digits_only = text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let bits = u64::from_str_radix(text, 16).ok().filter(|_| digits_only);
        bits.map(Seed).ok_or(ParseSeedError)
    }
}
