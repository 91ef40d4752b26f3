//! Passwords, session tokens and recovery codes. Only their hashes are ever stored.
//!
//! None of these types is `Debug`, so none can slip into the log.

use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{self, PasswordHasher, PasswordVerifier};
use argon2::{Algorithm, Argon2, Params, Version};
use sha2::{Digest, Sha256};

use crate::http::problem::{Code, Problem};
use crate::name::normalize;

pub type Hash = [u8; 32];

const SHORTEST_PASSWORD: usize = 15;
const LONGEST_PASSWORD: usize = 256;
const HASH_MEMORY_KIB: u32 = 19 * 1024;
const HASH_PASSES: u32 = 2;

/// Normalised, since keyboards differ in how they spell one accented letter.
pub struct Password(String);

impl Password {
    /// One that is to be checked against a hash.
    pub fn attempt(typed: &str) -> Self {
        Self(normalize(typed))
    }

    /// One that an account is to have from now on.
    pub fn choose(typed: &str) -> Result<Self, Problem> {
        match typed.chars().count() {
            ..SHORTEST_PASSWORD => Err(Problem::new(
                Code::PasswordTooShort,
                format!("A password needs at least {SHORTEST_PASSWORD} characters."),
            )),
            SHORTEST_PASSWORD..=LONGEST_PASSWORD => Ok(Self::attempt(typed)),
            _ => Err(Problem::new(
                Code::PasswordTooLong,
                format!("A password may have at most {LONGEST_PASSWORD} characters."),
            )),
        }
    }

    /// Slow by design: call it off the request threads, like [`Self::matches`].
    pub fn hash(&self) -> password_hash::Result<String> {
        let params = Params::new(HASH_MEMORY_KIB, HASH_PASSES, 1, None)?;
        let hasher = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
        Ok(hasher.hash_password(self.0.as_bytes())?.to_string())
    }

    pub fn matches(&self, hash: &str) -> bool {
        PasswordHash::new(hash).is_ok_and(|hash| {
            Argon2::default()
                .verify_password(self.0.as_bytes(), &hash)
                .is_ok()
        })
    }
}

/// 256 random bits, as the cookie spells them.
pub struct SessionToken(pub String);

impl SessionToken {
    pub fn random() -> Self {
        Self(hex::encode(random::<32>()))
    }

    pub fn hash(&self) -> Hash {
        Sha256::digest(&self.0).into()
    }
}

/// 120 random bits, too many to guess even from a fast hash, in six groups of four.
pub struct RecoveryCode(pub String);

impl RecoveryCode {
    pub fn random_set() -> Vec<Self> {
        (0..8).map(|_| Self::random()).collect()
    }

    fn random() -> Self {
        // Crockford's base 32, which has no I, L or O to misread.
        const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
        let symbol = |byte: u8| char::from(ALPHABET[usize::from(byte % 32)]);
        let group = |_| random::<4>().map(symbol).iter().collect::<String>();
        Self([(); 6].map(group).join("-"))
    }

    /// The same however the code was copied: in small letters, without hyphens, with O for 0.
    pub fn hash(&self) -> Hash {
        let plain: String = normalize(&self.0)
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .map(|symbol| match symbol.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            })
            .collect();
        Sha256::digest(plain).into()
    }
}

pub fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the operating system has a source of randomness");
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn passwords_are_hashed_as_owasp_advises() {
        let hash = Password::attempt("die Mühle am Bach").hash().unwrap();
        assert!(hash.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
        assert!(Password::attempt("die Mu\u{308}hle am Bach").matches(&hash));
        assert!(!Password::attempt("die Muhle am Bach").matches(&hash));
    }

    #[test]
    fn a_recovery_code_survives_copying_by_hand() {
        let hash = |code: &str| RecoveryCode(code.into()).hash();
        assert_eq!(hash("01AB-CD11"), hash(" oiab cdl1\r\n"));
        assert_ne!(hash("01AB-CD11"), hash("01AB-CD12"));
    }
}
