//! Session tokens and recovery codes. Only their hashes are ever stored.
//!
//! Neither type is `Debug`, so neither can slip into the log.

use sha2::{Digest, Sha256};

use super::name::normalize;

pub type Sha256Hash = [u8; 32];

/// 256 random bits, as the cookie spells them.
pub struct SessionToken(pub String);

impl SessionToken {
    pub fn random() -> Self {
        Self(hex::encode(random::<32>()))
    }

    pub fn hash(&self) -> Sha256Hash {
        Sha256::digest(&self.0).into()
    }
}

/// 120 random bits, too many to guess even from a fast hash, in six groups of four.
pub struct RecoveryCode(pub String);

impl RecoveryCode {
    /// Codes to show, and their hashes to store.
    pub fn random_set() -> (Vec<Self>, Vec<Sha256Hash>) {
        let codes: Vec<_> = (0..8).map(|_| Self::random()).collect();
        let hashes = codes.iter().map(Self::hash).collect();
        (codes, hashes)
    }

    pub fn random() -> Self {
        Self([(); 6].map(|()| random_symbols::<4>()).join("-"))
    }

    pub fn hash(&self) -> Sha256Hash {
        Sha256::digest(plain_code(&self.0)).into()
    }
}

/// Crockford's base 32, which has no I, L or O to misread.
pub const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

pub fn random_symbols<const COUNT: usize>() -> String {
    let symbol = |byte: u8| char::from(ALPHABET[usize::from(byte % 32)]);
    random::<COUNT>().map(symbol).iter().collect()
}

/// The same however a code was copied: in small letters, without hyphens, with O for 0.
pub fn plain_code(typed: &str) -> String {
    normalize(typed)
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .map(|symbol| match symbol.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        })
        .collect()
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
    fn a_recovery_code_survives_copying_by_hand() {
        let hash = |code: &str| RecoveryCode(code.into()).hash();
        assert_eq!(hash("01AB-CD11"), hash(" oiab cdl1\r\n"));
        assert_ne!(hash("01AB-CD11"), hash("01AB-CD12"));
    }
}
