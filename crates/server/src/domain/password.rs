//! Passwords, and their hashes.

use argon2::Params;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{self, CustomizedPasswordHasher, PasswordVerifier};

use super::hasher::Hasher;
use super::name::normalize;
use super::secrets::random;

const MIN_LENGTH: usize = 15;
const MAX_LENGTH: usize = 256;
const HASH_MEMORY_KIB: u32 = 19 * 1024;
const HASH_PASSES: u32 = 2;

/// Normalised, since keyboards differ in how they spell one accented letter. Not `Debug`, so it
/// cannot slip into the log.
pub struct Password(String);

#[derive(Debug, thiserror::Error)]
pub enum PasswordError {
    #[error("A password needs at least {MIN_LENGTH} characters.")]
    TooShort,
    #[error("A password may have at most {MAX_LENGTH} characters.")]
    TooLong,
}

impl Password {
    /// One that is to be checked against a hash.
    pub fn attempt(typed: &str) -> Self {
        Self(normalize(typed))
    }

    /// One that an account is to have from now on.
    pub fn choose(typed: &str) -> Result<Self, PasswordError> {
        match typed.chars().count() {
            ..MIN_LENGTH => Err(PasswordError::TooShort),
            MIN_LENGTH..=MAX_LENGTH => Ok(Self::attempt(typed)),
            _ => Err(PasswordError::TooLong),
        }
    }

    /// Slow by design: call it off the request threads, like [`Self::matches`].
    pub fn hash(&self, hasher: &Hasher) -> password_hash::Result<String> {
        let params = Params::new(HASH_MEMORY_KIB, HASH_PASSES, 1, None)?;
        let salt = random::<{ argon2::RECOMMENDED_SALT_LEN }>();
        let hash = hasher.hash_password_with_params(self.0.as_bytes(), &salt, params)?;
        Ok(hash.to_string())
    }

    pub fn matches(&self, hash: &str, hasher: &Hasher) -> bool {
        PasswordHash::new(hash)
            .is_ok_and(|hash| hasher.verify_password(self.0.as_bytes(), &hash).is_ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn passwords_are_hashed_as_owasp_advises() {
        let hasher = Hasher::default();
        let hash = Password::attempt("die Mühle am Bach")
            .hash(&hasher)
            .unwrap();
        assert!(hash.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
        assert!(Password::attempt("die Mu\u{308}hle am Bach").matches(&hash, &hasher));
        assert!(!Password::attempt("die Muhle am Bach").matches(&hash, &hasher));
    }
}
