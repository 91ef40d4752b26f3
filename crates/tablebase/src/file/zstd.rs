//! Zstandard, with one context for each thread.

use std::cell::RefCell;

use zstd::bulk::Decompressor;

/// How hard to look for runs of bytes that came before.
#[cfg(feature = "solver")]
#[derive(Clone, Copy)]
pub(super) enum MatchSearch {
    /// Short matches cost time, and more room than they save.
    LongMatches,
    /// Hardly at all, which leaves the Huffman code.
    Skim,
}

/// `prefix`, and then a frame for each part that is not empty.
#[cfg(feature = "solver")]
pub(super) fn pack(prefix: &[u8], parts: &[&[u8]], search: MatchSearch) -> Vec<u8> {
    use zstd::bulk::Compressor;
    use zstd::zstd_safe::{CParameter, ParamSwitch};
    thread_local! {
        static COMPRESSOR: RefCell<Compressor<'static>> = RefCell::default();
    }
    let settings = [
        CParameter::CompressionLevel(1),
        CParameter::MinMatch(7),
        CParameter::LiteralCompressionMode(ParamSwitch::Enable),
        CParameter::TargetLength(match search {
            MatchSearch::LongMatches => 0,
            MatchSearch::Skim => 1000,
        }),
    ];
    COMPRESSOR.with_borrow_mut(|zstd| {
        for setting in settings {
            zstd.set_parameter(setting)
                .expect("these are settings of zstd");
        }
        let mut block = prefix.to_vec();
        for part in parts.iter().filter(|part| !part.is_empty()) {
            block.extend(zstd.compress(part).expect("any bytes can be compressed"));
        }
        block
    })
}

/// The contents of the frames, one after the other, if they are sound and fit in `most` bytes.
pub(super) fn unpack(frames: &[u8], most: usize) -> Option<Vec<u8>> {
    thread_local! {
        static DECOMPRESSOR: RefCell<Decompressor<'static>> = RefCell::default();
    }
    let mut bytes = Vec::with_capacity(most);
    DECOMPRESSOR
        .with_borrow_mut(|zstd| zstd.decompress_to_buffer(frames, &mut bytes))
        .ok()?;
    Some(bytes)
}
