//! Argon2, with its working memory used again.
//!
//! Left to itself, Argon2 allocates 19 MiB for each hash. glibc keeps such blocks when they are
//! freed and often cannot use them for the next hash, so a burst of sign-ups would cost hundreds
//! of megabytes for good.

use std::sync::{Mutex, MutexGuard, PoisonError};

use argon2::password_hash::phc::{Output, PasswordHash, Salt};
use argon2::password_hash::{self, CustomizedPasswordHasher};
use argon2::{Algorithm, Argon2, Block, Params, Version};

/// Holds as many buffers as hashes have ever run at once.
#[derive(Default)]
pub struct Hasher {
    spare_buffers: Mutex<Vec<Vec<Block>>>,
}

impl Hasher {
    fn spare_buffers(&self) -> MutexGuard<'_, Vec<Vec<Block>>> {
        self.spare_buffers
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// This also makes it a `PasswordVerifier`.
impl CustomizedPasswordHasher<PasswordHash> for Hasher {
    type Params = Params;

    fn hash_password_customized(
        &self,
        password: &[u8],
        salt: &[u8],
        algorithm: Option<&str>,
        version: Option<u32>,
        params: Params,
    ) -> password_hash::Result<PasswordHash> {
        let algorithm = algorithm.map_or(Ok(Algorithm::Argon2id), Algorithm::try_from)?;
        let version = version.map_or(Ok(Version::V0x13), Version::try_from)?;
        let mut output = vec![0; params.output_len().unwrap_or(Params::DEFAULT_OUTPUT_LEN)];

        let mut buffer = self.spare_buffers().pop().unwrap_or_default();
        buffer.resize(params.block_count(), Block::default());
        let argon2 = Argon2::new(algorithm, version, params);
        let hashed =
            argon2.hash_password_into_with_memory(password, salt, &mut output, &mut buffer);
        self.spare_buffers().push(buffer);
        hashed?;

        Ok(PasswordHash {
            algorithm: algorithm.ident(),
            version: Some(version.into()),
            params: argon2.params().try_into()?,
            salt: Some(Salt::new(salt)?),
            hash: Some(Output::new(&output)?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_used_buffer_gives_the_library_s_own_hash() {
        let (hasher, salt) = (Hasher::default(), b"a pinch of salt");
        for (password, memory) in [(b"first", 64), (b"other", 64), (b"small", 32)] {
            let params = Params::new(memory, 2, 1, None).unwrap();
            assert_eq!(
                hasher.hash_password_with_params(password, salt, params.clone()),
                Argon2::default().hash_password_with_params(password, salt, params)
            );
        }
        assert_eq!(hasher.spare_buffers().len(), 1);
    }
}
