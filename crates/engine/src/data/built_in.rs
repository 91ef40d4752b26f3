//! The files that come with this crate. Each is unpacked when it is first wanted.

use std::sync::LazyLock;

use merels_rules::Variant;

use super::MasterData;

pub(super) static STANDARD: LazyLock<MasterData> =
    LazyLock::new(|| read(include_bytes!("../../data/master.bin")));

static LASKER: LazyLock<MasterData> =
    LazyLock::new(|| read(include_bytes!("../../data/lasker.bin")));

static TWELVE: LazyLock<MasterData> =
    LazyLock::new(|| read(include_bytes!("../../data/twelve.bin")));

/// The data that was trained on `variant`.
pub(crate) fn trained_on(variant: Variant) -> Option<MasterData> {
    match variant {
        Variant::Standard => Some(STANDARD.clone()),
        Variant::Lasker => Some(LASKER.clone()),
        Variant::Twelve => Some(TWELVE.clone()),
        _ => None,
    }
}

fn read(file: &[u8]) -> MasterData {
    MasterData::from_bytes(file).expect("the built-in data is sound")
}
